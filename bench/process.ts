import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import Papa from 'papaparse';

/** A whole process, from its start to its end. */
export interface Run {
  readonly output: string;
  readonly seconds: number;
  /** Its most resident memory. Only Linux tells; elsewhere it is 0. */
  readonly peakBytes: number;
}

const POLL_MILLISECONDS = 50;

async function highWaterMark(pid: number | undefined): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '');
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0);
}

async function run(command: string, args: readonly string[]): Promise<Run> {
  const start = performance.now();
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  let peakBytes = 0;
  const poll = setInterval(
    () => void highWaterMark(child.pid).then((bytes) => (peakBytes = Math.max(peakBytes, bytes))),
    POLL_MILLISECONDS,
  ).unref();
  const [output, errors] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  clearInterval(poll);
  if (child.exitCode !== 0) throw new Error(`${[command, ...args].join(' ')} failed:\n${errors}`);
  return { output, seconds: (performance.now() - start) / 1000, peakBytes };
}

export function publius(...args: string[]): Promise<Run> {
  return run(process.execPath, ['dist/node/cli.js', ...args]);
}

/** The variable PYTHON names an interpreter that has scikit-learn. */
export function python(...args: string[]): Promise<Run> {
  return run(process.env.PYTHON ?? 'python3', args);
}

/** The top-level figures of a command's JSON output. */
export async function summaryOf(...args: string[]): Promise<Record<string, number>> {
  return JSON.parse((await publius(...args, '--format', 'json')).output) as Record<string, number>;
}

export function rowsOf(csv: string): Record<string, string>[] {
  return Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
}

/** Runs the contestants in turn, several times over, and gives each one's run of median time. */
export async function race(rounds: number, ...contestants: (() => Promise<Run>)[]): Promise<Run[]> {
  const runs = contestants.map((): Run[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [number, contestant] of contestants.entries()) runs[number].push(await contestant());
  }
  return runs.map((own) => own.sort((a, b) => a.seconds - b.seconds)[Math.floor(rounds / 2)]);
}

/** Such as "4.2 s, 0.61 GB". */
export function cost({ seconds, peakBytes }: Run): string {
  return `${seconds.toFixed(1)} s${peakBytes > 0 ? `, ${(peakBytes / 1e9).toFixed(2)} GB` : ''}`;
}
