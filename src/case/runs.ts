import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { Problem } from '../core/problem.ts';
import type { Result } from '../studies/result.ts';
import { ensureFolder, namesIn, saving, unlessMissing } from './disk.ts';
import { upToDate } from './earlier-runs.ts';
import { VERSION, damaged, moment, parseSealed, sealed, sha256, type Case } from './format.ts';
import { isStale, runInputs } from './inputs.ts';
import { commit } from './lock.ts';

const cells = z.record(z.string(), z.unknown());
const runId = z.int().min(1);

const storedRun = z.object({
  sha256,
  version: z.literal(VERSION),
  id: runId,
  study: z.string(),
  started: moment,
  seconds: z.number(),
  /** The version of Publius. */
  program: z.string(),
  /** With every default filled in. */
  options: cells,
  seed: z.number().nullable(),
  inputs: runInputs,
  /** The run that this one repeated on the same texts, and whether the numbers came out the same. */
  repeats: z.object({ id: runId, identical: z.boolean() }).optional(),
  /** Names the build that made it. */
  build: z.string().optional(),
  /** The run whose result this one took, since the build, the texts and the options were the same. */
  takenFrom: runId.optional(),
  result: z.object({
    headline: z.string(),
    summary: cells,
    tables: z.array(z.object({ id: z.string(), columns: z.array(cells), rows: z.custom(Array.isArray) })),
    charts: z.array(cells),
    warnings: z.array(z.string()),
  }),
});

export type Run = Readonly<Omit<z.infer<typeof storedRun>, 'result'> & { result: Result }>;
export type NewRun = Omit<Run, 'sha256' | 'version' | 'id'>;
export type RunHead = Omit<Run, 'result'> & { readonly headline: string };

/** Reading more would cost what it might save. */
const MOST_SEARCHED = 20;

export const runFile = (id: number): string => `runs/${id}.json`;

/** Runs are numbered from 1 without gaps, so that a missing one shows. */
export async function runIds(folder: string): Promise<number[]> {
  const names = (await namesIn(join(folder, 'runs'))).filter((name) => /^[1-9]\d{0,5}\.json$/.test(name));
  return names.map((name) => parseInt(name)).sort((a, b) => a - b);
}

export async function saveRun(folder: string, made: NewRun): Promise<Run> {
  let run: Run | undefined;
  await saving(folder, () =>
    commit(folder, async () => {
      await ensureFolder(join(folder, 'runs'));
      const rest = { version: VERSION, id: ((await runIds(folder)).at(-1) ?? 0) + 1, ...made } as const;
      const { sha256, bytes } = sealed([`${JSON.stringify(rest).slice(1)}\n`]);
      run = { sha256, ...rest };
      return { file: join(folder, runFile(run.id)), content: bytes };
    }),
  );
  return run as Run;
}

export async function readRun(folder: string, id: number): Promise<Run> {
  const file = join(folder, runFile(id));
  const bytes = await readFile(file).catch(unlessMissing);
  if (!bytes) throw new Problem(`This case has no run ${id}. See its list of runs.`);
  const { value: run, found } = parseSealed(storedRun, bytes, file);
  if (run.id !== id || run.sha256 !== found) throw damaged(file, 'it was altered');
  return upToDate(run as unknown as Run);
}

/** By file and time of writing. A result may be large, and the list wants only its headline. */
const heads = new Map<string, RunHead>();

async function headOf(folder: string, id: number): Promise<RunHead> {
  const file = join(folder, runFile(id));
  const key = `${file} ${(await stat(file)).ctimeMs}`;
  if (!heads.has(key)) {
    const { result, ...head } = await readRun(folder, id);
    heads.set(key, { ...head, headline: result.headline });
  }
  return heads.get(key) as RunHead;
}

/** The last sound run that asked just the same of the same build. */
export async function sameRun(
  folder: string,
  asked: Pick<Run, 'study' | 'options' | 'inputs' | 'build'>,
): Promise<Run | undefined> {
  const keyOf = ({ study, options, inputs, build }: typeof asked): string =>
    JSON.stringify([study, options, inputs, build]);
  for (const id of (await runIds(folder)).reverse().slice(0, MOST_SEARCHED)) {
    const head = await headOf(folder, id).catch((error: unknown) =>
      error instanceof Problem ? undefined : Promise.reject(error as Error),
    );
    if (head && keyOf(head) === keyOf(asked)) return readRun(folder, id);
  }
  return undefined;
}

export interface RunList {
  /** The oldest first. */
  readonly runs: readonly (RunHead & { readonly stale: boolean })[];
  /** Why each of the others cannot be read. */
  readonly faults: readonly string[];
}

export async function listRuns(folder: string, content: Case): Promise<RunList> {
  const runs = [];
  const faults = [];
  for (const id of await runIds(folder)) {
    try {
      const head = await headOf(folder, id);
      runs.push({ ...head, stale: await isStale(folder, head.inputs, content) });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      faults.push(`Run ${id}: ${error.message}`);
    }
  }
  return { runs, faults };
}
