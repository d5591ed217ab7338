import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { listed } from '../../core/wording.ts';
import { OUTSIDER, type Document } from '../../corpus/document.ts';
import { groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { allBut, groupsByClass, stratifiedFolds } from '../../models/dataset.ts';
import { KNOWN, withRole, type Input } from '../study.ts';
import type { Material } from './material.ts';

export const EVALUATION_INPUTS: readonly Input[] = [
  KNOWN,
  {
    flag: 'test',
    role: 'questioned',
    help: 'texts to test on, with their authors; without it, the known texts are held out in turn',
    optional: true,
    needsAuthors: true,
  },
];

export const USUAL_FOLDS = 10;
const FOLDS_ADVICE = 'give a whole number from 2 up, or loo';

export const schemeOptions = {
  folds: z
    .union([z.int().min(2, FOLDS_ADVICE), z.literal('loo')], FOLDS_ADVICE)
    .optional()
    .meta({
      title: 'Folds',
      description: `Cross-validate in this many stratified folds (${USUAL_FOLDS} unless there are test texts), or “loo” to leave one out.`,
    }),
  split: z
    .array(z.number().min(0))
    .length(3, 'give three shares, such as 60,20,20')
    .refine(([train, , test]) => train > 0 && test > 0, 'the training and test shares must be above 0')
    .optional()
    .meta({
      title: 'Split',
      description: 'Shares for training, development and test, such as 60,20,20, in place of folds.',
    }),
};
export type SchemeOptions = z.infer<z.ZodObject<typeof schemeOptions>> & { readonly seed: number };

/** The test texts with their authors, or nothing if the known texts are to be held out. */
export function testTexts(
  documents: readonly Document[],
  { folds, split }: SchemeOptions,
): Document[] | undefined {
  if (folds !== undefined && split !== undefined) throw new Problem('Choose folds or a split, not both.');
  const texts = withRole(documents, 'questioned');
  const unnamed = texts.filter(({ author }) => author === '');
  if (folds !== undefined || split !== undefined || unnamed.length === texts.length) return undefined;
  if (unnamed.length > 0) {
    throw new Problem(
      `A test text needs its true author, and ${listed(unnamed.map(({ name }) => name))} has none. Name the author, leave the text out, or test on the known texts alone (--folds).`,
    );
  }
  return texts;
}

/** Warns of test texts that could never come out right. */
export function testWarnings(tests: readonly Document[] = [], authors: readonly string[]): string[] {
  const strangers = [...new Set(tests.map(({ author }) => author))].filter(
    (author) => author !== OUTSIDER && !authors.includes(author),
  );
  return strangers.length > 0
    ? [
        `The test texts of ${listed(strangers)} have no known texts to match. Check the spelling of the names.`,
      ]
    : [];
}

/** One round of learning and testing. Each tested text is given as its rows. */
export interface Round {
  readonly train: readonly number[];
  readonly test: readonly (readonly number[])[];
  readonly development: readonly (readonly number[])[];
}

/** The samples of a text are tested as one, unless they had to be parted. */
function wholeTexts({ items }: Material, rows: readonly number[]): number[][] {
  return [...groupBy(rows, (row) => `${items[row].document} ${items[row].group}`).values()];
}

function splitRound(material: Material, shares: readonly number[], seed: number): Round {
  const parts: number[][] = [[], [], []];
  for (const groups of groupsByClass(material.dataset, seed)) {
    const wanted = (part: number): number => Math.round((groups.length * shares[part]) / sum(shares));
    const tested = Math.min(groups.length - 1, Math.max(1, wanted(2)));
    const held = Math.min(groups.length - 1, tested + wanted(1));
    groups.forEach((rows, turn) => parts[turn < tested ? 2 : turn < held ? 1 : 0].push(...rows));
  }
  const [train, development, test] = parts.map((rows) => rows.sort((a, b) => a - b));
  return { train, development: wholeTexts(material, development), test: wholeTexts(material, test) };
}

export function roundsOf(
  material: Material,
  { folds = USUAL_FOLDS, split, seed }: SchemeOptions,
): { rounds: Round[]; scheme: string } {
  const rounds = split
    ? [splitRound(material, split, seed)]
    : stratifiedFolds(material.dataset, folds === 'loo' ? Infinity : folds, seed).map((fold) => ({
        train: allBut(material.items.length, fold),
        test: wholeTexts(material, fold),
        development: [],
      }));
  if (rounds.some(({ train, test }) => train.length === 0 || test.length === 0)) {
    throw new Problem(
      'There are too few different known texts to hold any out. Add more texts for each author.',
    );
  }
  const scheme = split
    ? `a ${split.join('/')} split`
    : folds === 'loo'
      ? 'leave-one-out'
      : `${rounds.length}-fold cross-validation`;
  return { rounds, scheme };
}
