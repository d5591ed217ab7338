import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const BUILT_CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

export const NETWORK_WATCH = `--import=${new URL('network-watch.js', import.meta.url)}`;

export const ONE_CORE = `--import=${new URL('one-core.js', import.meta.url)}`;

/** Starts the built program with its folders under `home`, and waits for the address that it prints. */
export async function startPublius(
  home,
  { cli = BUILT_CLI, flags = ['--browser'], env = {}, node = [] } = {},
) {
  const child = spawn(process.execPath, [NETWORK_WATCH, ...node, cli, ...flags, '--no-open'], {
    env: { ...process.env, PUBLIUS_HOME: home, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let said = '';
  child.stderr.on('data', (chunk) => (said += chunk));
  const closed = once(child, 'close');
  const [address] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    closed.then(() => Promise.reject(new Error(`Publius ended before it gave an address: ${said}`))),
  ]);
  return {
    address: address as string,
    origin: new URL(address).origin,
    /** Gives the exit code and all of standard error. Throws if the program tried to reach a network. */
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      const [code] = await closed;
      if (said.includes('Network attempt')) throw new Error(said);
      return { code, said };
    },
  };
}
