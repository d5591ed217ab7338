import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sum } from '../math/statistics.ts';

const TICK_MS = 1000;

function bytesUnder(folder: string): number {
  try {
    return sum(
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
        (name) => statSync(join(folder, name)).size,
      ),
    );
  } catch {
    // The download has just been moved away.
    return 0;
  }
}

/**
 * Runs the installer of Electron's package for as long as it takes: it gives up by itself on a dead connection. It is silent for
 * its first 30 seconds, so the progress is read from the size of its temporary folder.
 */
export async function downloadRuntime(electron: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'publius-runtime-'));
  // With this set, it heeds HTTPS_PROXY, HTTP_PROXY and NO_PROXY.
  const env = { ELECTRON_GET_USE_PROXY: 'true', ...process.env, TMPDIR: folder, TEMP: folder, TMP: folder };
  let shown = 0;
  const timer = setInterval(() => {
    const megabytes = Math.floor(bytesUnder(folder) / 1e6);
    if (megabytes > shown)
      process.stderr.write(`${(shown = megabytes)} MB fetched${process.stderr.isTTY ? '\r' : '\n'}`);
  }, TICK_MS);
  try {
    await once(spawn(process.execPath, [join(electron, 'install.js')], { stdio: 'ignore', env }), 'close');
  } finally {
    clearInterval(timer);
    rmSync(folder, { recursive: true, force: true });
  }
}
