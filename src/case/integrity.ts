import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { defineTask } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { counted, listed } from '../core/wording.ts';
import { range, runsOfSize } from '../math/lists.ts';
import type { Result } from '../studies/result.ts';
import { codeOf } from './disk.ts';
import { hashOf, type StoredText } from './format.ts';
import { readInputs } from './inputs.ts';
import { readRun, runFile, runIds } from './runs.ts';
import { readCase } from './store.ts';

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

/** Checks the runs, and gives the texts that they used. */
async function checkRuns(folder: string): Promise<{ runs: number; texts: StoredText[][]; faults: Fault[] }> {
  const ids = new Set(await runIds(folder));
  const lists = new Map<string, StoredText[]>();
  const faults: Fault[] = [];
  for (const id of range([...ids].at(-1) ?? 0).map((index) => index + 1)) {
    let state = ids.has(id) ? 'altered' : 'missing';
    try {
      const { inputs } = await readRun(folder, id);
      state = 'its list of texts is missing or altered';
      for (const [role, list] of Object.entries(inputs))
        if (!lists.has(list.sha256)) lists.set(list.sha256, await readInputs(folder, { [role]: list }));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      faults.push({ what: `Run ${id}`, state, file: runFile(id) });
    }
  }
  return { runs: ids.size, texts: [...lists.values()], faults };
}

/** Hashes everything that the case or one of its runs relies on. */
export const checkIntegrity = defineTask(
  'case.integrity',
  async (folder: string, compute): Promise<Result> => {
    const { content } = await readCase(folder);
    const { runs, texts, faults: runFaults } = await checkRuns(folder);
    const owners = new Map<string, Set<string>>();
    const note = (file: string, name: string): unknown =>
      owners.set(file, (owners.get(file) ?? new Set()).add(name));
    for (const { exhibit, name, original, analysed } of [content.documents, ...texts].flat()) {
      note(`exhibits/${exhibit.sha256}`, exhibit.path);
      for (const [pack] of [original, analysed.at]) note(`texts/${pack}`, name);
    }
    const files = [...owners.keys()].sort();
    const batches = runsOfSize(files, () => 1, FILES_A_BATCH).map((files) => ({ folder, files }));
    const states = (await compute.map(checkFiles, batches, 'Checking files')).flat();
    const isExhibit = (file: string): boolean => file.startsWith('exhibits/');
    const fileFaults = files.flatMap((file, at): Fault[] => {
      if (!states[at]) return [];
      const names = listed([...(owners.get(file) ?? [])]);
      return [{ what: isExhibit(file) ? names : `The stored words of ${names}`, state: states[at], file }];
    });
    const faults = [...fileFaults, ...runFaults];
    const exhibits = files.filter(isExhibit).length;
    return {
      headline: faults.length
        ? `The case is not intact: ${listed(faults.map(({ what, state }) => `${what} (${state})`))}. Restore what is named from a backup, or add the original file again.`
        : `The case is intact: ${counted(exhibits, 'exhibit')}, the texts read from them and ${counted(runs, 'run')} match their SHA-256 hashes.`,
      summary: { faults: faults.length, exhibits, runs },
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
