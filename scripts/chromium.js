import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell comes first, as it is the quickest. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'chromium-browser',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/**
 * An installed Chrome, Chromium or Edge for the tests. `PUBLIUS_TEST_BROWSER` names one that lies elsewhere.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined}
 */
export function installedChromium(env = process.env) {
  if (env.PUBLIUS_TEST_BROWSER) return env.PUBLIUS_TEST_BROWSER;
  const onPath = env.PATH?.split(delimiter) ?? [];
  const programFolders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((command) => onPath.map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_PROGRAMS.flatMap((file) =>
      programFolders.flatMap((folder) => (folder ? join(folder, file) : [])),
    ),
  ].find((file) => existsSync(file));
}
