import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export function hasDisplay(): boolean {
  const { platform, env } = process;
  return platform === 'win32' || platform === 'darwin' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** The npm package, which holds a downloader. Only a checkout has it. */
export function electronPackage(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

/** The runtime, if it is already here. Importing `electron` to ask would start its download. */
export function electronRuntime(folder = electronPackage()): string | undefined {
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined;
  const runtime = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
  return existsSync(runtime) ? runtime : undefined;
}
