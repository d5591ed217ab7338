import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { sandboxObstacle } from '../../src/cli/sandbox.ts';
import { openPool } from '../../src/jobs/pool.ts';
import { folderWith } from '../folders.ts';
import { BUILT_CLI, NETWORK_WATCH, startPublius } from './start.ts';

const DISPLAY = { DISPLAY: ':mock' };
let home;
beforeEach(() => void (home = mkdtempSync(join(tmpdir(), 'publius é '))));
afterEach(() => rmSync(home, { recursive: true }));

/** A copy of the build whose `electron` package is a mock with this installer, so that nothing is downloaded. */
function withMockInstaller(installer) {
  const copy = join(home, 'copy');
  const electron = join(copy, 'node_modules', 'electron');
  for (const part of ['dist/node', 'package.json']) cpSync(part, join(copy, part), { recursive: true });
  mkdirSync(electron, { recursive: true });
  for (const name of readdirSync('node_modules').filter((name) => !/^(\.|electron$)/.test(name)))
    symlinkSync(resolve('node_modules', name), join(copy, 'node_modules', name), 'junction');
  writeFileSync(join(electron, 'package.json'), '{}');
  const preamble = "const fs = require('fs'); process.chdir(__dirname); fs.writeFileSync('asked', '');";
  writeFileSync(join(electron, 'install.js'), preamble + installer);
  return { cli: join(copy, 'dist/node/cli.js'), wasAsked: () => existsSync(join(electron, 'asked')) };
}

const installing = (script) =>
  `fs.mkdirSync('dist'); fs.writeFileSync('path.txt', 'mock');
   fs.writeFileSync('dist/mock', ${JSON.stringify(`#!/bin/sh\n${script}`)}, { mode: 0o755 });`;

async function saidOnFallingBack(options) {
  const running = await startPublius(home, options);
  expect((await fetch(running.address, { redirect: 'manual' })).status).toBe(303);
  return (await running.stop()).said;
}

test('--browser prints its address, and stops cleanly', async () => {
  const running = await startPublius(home);
  expect((await fetch(running.address, { redirect: 'manual' })).status).toBe(303);
  const { code } = await running.stop();
  // Windows has no signals: it ends the process outright.
  if (process.platform !== 'win32') expect(code).toBe(0);
});

test.runIf(process.platform === 'linux')(
  'with no display, nothing is fetched and the browser host starts',
  async () => {
    const { cli, wasAsked } = withMockInstaller('');
    const env = { DISPLAY: '', WAYLAND_DISPLAY: '' };
    const said = await saidOnFallingBack({ cli, flags: ['--fetch-runtime'], env });
    expect(said).toMatch(/^There is no display, so Publius starts its browser host\.\n/);
    expect(wasAsked()).toBe(false);
  },
);

test('the plain command never fetches the runtime', async () => {
  const { cli, wasAsked } = withMockInstaller('');
  expect(await saidOnFallingBack({ cli, flags: [], env: DISPLAY })).toContain('runtime is not installed, so');
  expect(wasAsked()).toBe(false);
});

test('a failed download is one line, and the browser host starts', async () => {
  const { cli, wasAsked } = withMockInstaller("throw new Error('no network');");
  const said = await saidOnFallingBack({ cli, flags: ['--fetch-runtime'], env: DISPLAY });
  expect(said).toContain("Electron's runtime could not be fetched, so Publius starts its browser host.\n");
  expect(said).not.toContain('no network');
  expect(wasAsked()).toBe(true);
});

test.skipIf(process.platform === 'win32')(
  'a runtime that cannot run gives way to the browser host',
  async () => {
    const { cli } = withMockInstaller(installing('exit 127'));
    expect(await saidOnFallingBack({ cli, flags: ['--fetch-runtime'], env: DISPLAY })).toContain(
      'could not run, so',
    );
  },
);

test.skipIf(process.platform === 'win32')('a fetched runtime is started on the app, and not as Node', () => {
  const { cli } = withMockInstaller(
    installing('echo "${ELECTRON_RUN_AS_NODE-unset}"; cat "$1/package.json"'),
  );
  const env = { ...process.env, ...DISPLAY, ELECTRON_RUN_AS_NODE: '1' };
  const { status, stdout } = spawnSync(process.execPath, [cli, '--fetch-runtime', '--no-open'], {
    env,
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect([status, stdout]).toEqual([0, `unset\n${readFileSync('package.json', 'utf8')}`]);
});

test('the watch that every flow runs under sees a request from a worker', async () => {
  const running = await startPublius(home);
  const script = join(home, 'asks.mjs');
  writeFileSync(
    script,
    `import { Worker, isMainThread } from 'node:worker_threads';
     if (isMainThread) new Worker(new URL(import.meta.url));
     else await fetch('${running.origin}').catch(() => {});`,
  );
  const { stderr } = spawnSync(process.execPath, [NETWORK_WATCH, script], { encoding: 'utf8' });
  await running.stop();
  expect(stderr).toContain('Network attempt');
});

test('a mistyped command is wrong usage, and opens nothing', () => {
  const { status, stderr } = spawnSync(process.execPath, [BUILT_CLI, 'atribute'], {
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect(status).toBe(2);
  expect(stderr).toContain("unknown command 'atribute'");
});

test('a download shows its progress, and may use a proxy', async () => {
  const { cli } = withMockInstaller(
    "if (process.env.ELECTRON_GET_USE_PROXY) fs.writeFileSync(require('os').tmpdir() + '/part', Buffer.alloc(3e6)); setTimeout(() => {}, 2000);",
  );
  expect(await saidOnFallingBack({ cli, flags: ['--fetch-runtime'], env: DISPLAY })).toContain(
    '3 MB fetched',
  );
});

test('where the sandbox cannot start, the reason is given', () => {
  const obstacleWith = (files) => sandboxObstacle(join(folderWith(home, files), 'electron'), home);
  expect(
    obstacleWith({ 'chrome-sandbox': '', 'kernel/apparmor_restrict_unprivileged_userns': '0\n' }),
  ).toBeUndefined();
  expect(obstacleWith({ 'kernel/apparmor_restrict_unprivileged_userns': '1\n' })).toMatch(
    /^AppArmor denies .* not set-uid root/,
  );
});

test('under Electron, a job may use 6 GB at most', () => {
  Object.defineProperty(process.versions, 'electron', { value: '45.0.0', configurable: true });
  const { memory } = openPool();
  delete process.versions.electron;
  expect(memory).toBe(Math.min(6e9, openPool().memory));
});

test('every package supports the versions of Node.js that are named', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const { satisfies, minVersion } = createRequire(import.meta.url)('semver');
  // Electron's downloader and rebuilder ask for 22, as every maintained Electron does.
  const isElectrons = (path) => /node_modules\/(?:@electron(?:-internal)?\/|electron$|node-abi$)/.test(path);
  const unfit = packages[''].engines.node
    .split('||')
    .flatMap((own) =>
      Object.keys(packages).filter(
        (path) => !isElectrons(path) && !satisfies(minVersion(own), packages[path].engines?.node ?? '*'),
      ),
    );
  expect(unfit).toEqual([]);
});
