import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { defineTask } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { counted, listed } from '../core/wording.ts';
import { range, runsOfSize } from '../math/lists.ts';
import type { Result } from '../studies/result.ts';
import { codeOf } from './disk.ts';
import { CHANGED_OUTSIDE, hashOf, type Case, type StoredText } from './format.ts';
import { readList } from './inputs.ts';
import { readRun, runFile, runIds } from './runs.ts';
import { CASE_FILE, readCase } from './store.ts';

type Fault = { readonly what: string; readonly state: string; readonly file: string };

const FILES_A_BATCH = 200;

/** What is wrong with each file, which is named by its hash; empty where nothing is. */
export const checkFiles = defineTask(
  'case.hashes',
  async ({ folder, files }: { folder: string; files: string[] }) => {
    const states: string[] = [];
    for (const file of files) {
      const state = await readFile(join(folder, file)).then(
        (bytes) => (file.endsWith(hashOf(bytes)) ? '' : 'altered'),
        (error) => (codeOf(error) === 'ENOENT' ? 'missing' : 'unreadable'),
      );
      states.push(state);
    }
    return states;
  },
);

/** Checks the runs, and gives their seals and their lists of texts, by hash. */
async function checkRuns(
  folder: string,
): Promise<{ seals: string[]; lists: Map<string, StoredText[]>; faults: Fault[] }> {
  const ids = new Set(await runIds(folder));
  const lists = new Map<string, StoredText[]>();
  const seals: string[] = [];
  const faults: Fault[] = [];
  for (const id of range([...ids].at(-1) ?? 0).map((index) => index + 1)) {
    let fault = { what: `Run ${id}`, state: ids.has(id) ? 'altered' : 'missing', file: runFile(id) };
    try {
      const { inputs, sha256: seal } = await readRun(folder, id);
      seals.push(seal);
      for (const hash of Object.values(inputs).flatMap((list) => list?.sha256 ?? [])) {
        fault = {
          what: `The list of texts of run ${id}`,
          state: 'missing or altered',
          file: `inputs/${hash}`,
        };
        if (!lists.has(hash)) lists.set(hash, await readList(folder, hash));
      }
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      faults.push(fault);
    }
  }
  return { seals, lists, faults };
}

/** The exhibits and stored words of some texts, each with the names that the user knows it by. */
function ownersOf(texts: readonly StoredText[]): Map<string, Set<string>> {
  const owners = new Map<string, Set<string>>();
  const note = (file: string, name: string): unknown =>
    owners.set(file, (owners.get(file) ?? new Set()).add(name));
  for (const { exhibit, name, original, analysed } of texts) {
    note(`exhibits/${exhibit.sha256}`, exhibit.path);
    for (const [pack] of [original, analysed.at]) note(`texts/${pack}`, name);
  }
  return owners;
}

const reconciliationsOf = ({ imports = [] }: Case): string[] =>
  imports.map(({ sha256 }) => `inputs/${sha256}`);

/** The files that a case and its runs rely on. Gives nothing while a run cannot be read, since it may need any. */
export async function filesInUse(folder: string, content: Case): Promise<Set<string> | undefined> {
  const { lists, faults } = await checkRuns(folder);
  if (faults.length) return undefined;
  return new Set([
    ...(await runIds(folder)).map(runFile),
    ...[...lists.keys()].map((hash) => `inputs/${hash}`),
    ...reconciliationsOf(content),
    ...ownersOf([content.documents, ...lists.values()].flat()).keys(),
  ]);
}

/** Hashes everything that the case or one of its runs relies on. */
export const checkIntegrity = defineTask(
  'case.integrity',
  async (folder: string, compute): Promise<Result> => {
    const { content } = await readCase(folder);
    const { seals, lists, faults: runFaults } = await checkRuns(folder);
    const owners = ownersOf([content.documents, ...lists.values()].flat());
    const accounts = reconciliationsOf(content);
    const files = [...owners.keys(), ...new Set(accounts)].sort();
    const batches = runsOfSize(files, () => 1, FILES_A_BATCH).map((files) => ({ folder, files }));
    const states = (await compute.map(checkFiles, batches, 'Checking files')).flat();
    const isExhibit = (file: string): boolean => file.startsWith('exhibits/');
    const fileFaults = files.flatMap((file, at): Fault[] => {
      if (!states[at]) return [];
      if (accounts.includes(file))
        return [
          { what: `The reconciliation of import ${accounts.indexOf(file) + 1}`, state: states[at], file },
        ];
      const names = listed([...(owners.get(file) ?? [])]);
      return [{ what: isExhibit(file) ? names : `The stored words of ${names}`, state: states[at], file }];
    });
    const listFaults = content.log.some(({ did }) => did === CHANGED_OUTSIDE)
      ? [{ what: 'The list of texts', state: 'changed outside Publius', file: CASE_FILE }]
      : [];
    const faults = [...listFaults, ...fileFaults, ...runFaults];
    const runs = seals.length;
    // Whoever alters a file can seal it again, or delete the last run. Only a value kept elsewhere shows that.
    const fingerprint = faults.length ? null : hashOf([content.sha256, ...seals, ''].join('\n'));
    const exhibits = files.filter(isExhibit).length;
    return {
      headline: faults.length
        ? `The case is not intact: ${listed(faults.map(({ what, state }) => `${what} (${state})`))}. Restore what is named from a backup, or add the original file again.`
        : `The case is intact: everything matches its SHA-256 hash (${counted(exhibits, 'exhibit')}, ${counted(runs, 'run')}).`,
      summary: { faults: faults.length, exhibits, runs, fingerprint },
      tables: [
        {
          id: 'faults',
          title: 'What is wrong',
          columns: [
            { key: 'what', label: 'What' },
            { key: 'state', label: 'State' },
            { key: 'file', label: 'File in the case' },
          ],
          rows: faults,
        },
      ],
      charts: [],
      warnings: [],
    };
  },
);
