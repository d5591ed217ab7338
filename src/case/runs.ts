import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { Problem } from '../core/problem.ts';
import type { Role } from '../corpus/document.ts';
import type { Result } from '../studies/result.ts';
import { ensureFolder, namesIn, saving, unlessMissing } from './disk.ts';
import { VERSION, damaged, hashOf, moment, parseStored, sha256, type Case } from './format.ts';
import { roleFingerprint, runInputs } from './inputs.ts';
import { commit } from './lock.ts';

const cells = z.record(z.string(), z.unknown());
const runId = z.int().min(1);

const storedRun = z.object({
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
  resultSha256: sha256,
  result: z.object({
    headline: z.string(),
    summary: cells,
    tables: z.array(z.object({ id: z.string(), columns: z.array(cells), rows: z.custom(Array.isArray) })),
    charts: z.array(cells),
    warnings: z.array(z.string()),
  }),
});

export type Run = Readonly<Omit<z.infer<typeof storedRun>, 'result'> & { result: Result }>;
export type RunHead = Omit<Run, 'result'> & { readonly headline: string };

export const runFile = (id: number): string => `runs/${id}.json`;

/** Runs are numbered from 1 without gaps, so that a missing one shows. */
export async function runIds(folder: string): Promise<number[]> {
  const names = (await namesIn(join(folder, 'runs'))).filter((name) => /^[1-9]\d{0,5}\.json$/.test(name));
  return names.map((name) => parseInt(name)).sort((a, b) => a - b);
}

export async function saveRun(folder: string, made: Omit<Run, 'id' | 'version'>): Promise<Run> {
  let run: Run | undefined;
  await saving(folder, () =>
    commit(folder, async () => {
      await ensureFolder(join(folder, 'runs'));
      run = { version: VERSION, id: ((await runIds(folder)).at(-1) ?? 0) + 1, ...made };
      return { file: join(folder, runFile(run.id)), content: `${JSON.stringify(run)}\n` };
    }),
  );
  return run as Run;
}

export async function readRun(folder: string, id: number): Promise<Run> {
  const file = join(folder, runFile(id));
  const json = await readFile(file, 'utf8').catch(unlessMissing);
  if (json === undefined) throw new Problem(`This case has no run ${id}. See its list of runs.`);
  const run = parseStored(storedRun, json, file) as unknown as Run;
  if (run.id !== id || hashOf(JSON.stringify(run.result)) !== run.resultSha256)
    throw damaged(file, 'it was altered');
  return run;
}

/** Whether the case's texts are no longer those that a run was given. */
export async function isStale({ inputs }: Pick<Run, 'inputs'>, { documents }: Case): Promise<boolean> {
  for (const [role, { sha256 }] of Object.entries(inputs))
    if ((await roleFingerprint(documents, role as Role)) !== sha256) return true;
  return false;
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
      runs.push({ ...head, stale: await isStale(head, content) });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      faults.push(error.message);
    }
  }
  return { runs, faults };
}
