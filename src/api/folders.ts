import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Folders } from '../case/recent.ts';

function settingsFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

/**
 * Both hosts keep their things in the same places, so that either opens the other's recent cases. Cases lie in the home
 * folder itself, since OneDrive and iCloud copy Documents and the desktop to their servers.
 */
export function hostFolders(documents?: string): Folders {
  const home = process.env.PUBLIUS_HOME;
  if (home) return { dataFolder: resolve(home, 'data'), casesFolder: resolve(home, 'cases') };
  return {
    dataFolder: join(settingsFolder(), 'Publius'),
    casesFolder: join(homedir(), 'Publius Cases'),
    otherCaseFolders: [join(homedir(), 'Documents'), documents ?? []]
      .flat()
      .map((parent) => join(parent, 'Publius')),
  };
}
