import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import open from 'open';
import { hostFolders } from '../api/folders.ts';
import { openSite } from '../api/site.ts';
import { openBrowserHost } from './browser-host.ts';
import { electronPackage, electronRuntime, hasDisplay } from './desktop.ts';
import { downloadRuntime } from './runtime-download.ts';
import { sandboxObstacle } from './sandbox.ts';

export interface LaunchOptions {
  readonly browser?: boolean;
  readonly open: boolean;
  /** Download Electron's runtime if it is missing. Only `npm start` asks for this. */
  readonly fetchRuntime?: boolean;
}

/** Two folders up both from this file and from its place in the build. */
const ROOT = join(fileURLToPath(import.meta.url), '..', '..', '..');

const say = (line: string): void => void process.stderr.write(`${line}\n`);

async function fetchedRuntime(): Promise<string | undefined> {
  const folder = electronPackage();
  if (!folder) return undefined;
  say("Fetching Electron's runtime, which is needed once. To do without it: npm start -- --browser");
  await downloadRuntime(folder);
  return electronRuntime();
}

/** Returns once the window has been closed, or at once with the reason why there can be none. */
async function runWindow({ fetchRuntime }: LaunchOptions): Promise<string | undefined> {
  if (!hasDisplay()) return 'There is no display';
  const runtime = electronRuntime() ?? (fetchRuntime ? await fetchedRuntime() : undefined);
  if (!runtime) return `Electron's runtime ${fetchRuntime ? 'could not be fetched' : 'is not installed'}`;
  const obstacle = sandboxObstacle(runtime);
  if (obstacle) return obstacle;
  // Editors built on Electron leave this set in their terminals, which would make the runtime act as Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const { status, signal } = spawnSync(runtime, [ROOT], { stdio: 'inherit', env });
  return status === 0 || signal === 'SIGINT' || signal === 'SIGTERM' ? undefined : 'Electron could not run';
}

async function runInBrowser(options: LaunchOptions): Promise<void> {
  const site = openSite(hostFolders(), join(ROOT, 'dist', 'renderer'));
  const host = await openBrowserHost(site);
  const stopped = Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)));
  say('Publius is at this address, on this computer only. Press Ctrl+C to stop it.');
  process.stdout.write(`${host.address}\n`);
  if (options.open && hasDisplay())
    await open(host.address).catch(() => say('No browser could be started. Open the address yourself.'));
  await stopped;
  await host.close();
}

/** Opens the app in its own window where that can be done, and otherwise in a browser. */
export async function launch(options: LaunchOptions): Promise<void> {
  if (!options.browser) {
    const obstacle = await runWindow(options);
    if (!obstacle) return;
    say(`${obstacle}, so Publius starts its browser host.`);
  }
  await runInBrowser(options);
}
