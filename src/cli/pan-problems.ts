import { basename, resolve } from 'node:path';
import type { Compute } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { listFiles } from '../corpus/disk.ts';
import { readingNotes } from '../corpus/load.ts';
import { foldersOf, stemOf } from '../corpus/paths.ts';
import { readSources } from '../corpus/read.ts';
import { compareStrings, groupBy } from '../math/lists.ts';
import { scoringOptions } from '../methods/verification/options.ts';
import type { Result } from '../studies/result.ts';
import { verifyProblems } from '../studies/verification/pan.ts';
import type { PanProblem } from '../validation/verification/pan.ts';

/** Only files with these names are opened, so no truth file is read. */
const STEM = /^(known|unknown)[-_ ]?\d*$/i;

const roleOf = (path: string): string | undefined => STEM.exec(stemOf(path))?.[1].toLowerCase();

/** Answers the verification problems under a folder, which has a folder for each as in PAN 2013 to 2015. */
export async function verifyPan(folder: string, options: unknown, compute: Compute): Promise<Result> {
  const files = listFiles(folder).files.filter(({ path }) => roleOf(path));
  if (!files.some(({ path }) => roleOf(path) === 'unknown')) {
    throw new Problem(
      `"${folder}" holds no verification problem. Give a folder with a folder for each problem, holding known01.txt and unknown.txt.`,
    );
  }
  const outcomes = await readSources(files, compute);
  const texts = new Map(
    outcomes.readings.map(({ path, extracts }) => [path, extracts.map(({ prose }) => prose)]),
  );
  const problems = [...groupBy(files, ({ path }) => foldersOf(path).join('/'))]
    .map(([name, own]): PanProblem => {
      const [known, unknown] = ['known', 'unknown'].map((role) =>
        own.flatMap(({ path }) => (roleOf(path) === role ? (texts.get(path) ?? []) : [])),
      );
      return { name: name || basename(resolve(folder)), known, unknown };
    })
    .sort((a, b) => compareStrings(a.name, b.name));
  const result = await verifyProblems(problems, scoringOptions.parse(options), compute);
  return { ...result, warnings: [...readingNotes(outcomes), ...result.warnings] };
}
