import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { worksOf, type Works } from '../../corpus/works.ts';
import { groupBy, allBut } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { stratifiedFolds, groupsByClass, joinedGroups } from '../folds.ts';
import type { KnownSet } from './known-set.ts';

export const USUAL_FOLDS = 10;

export interface SchemeOptions {
  readonly folds?: number | 'loo';
  /** The shares for training, development and test. */
  readonly split?: readonly number[];
  /** A column of metadata, or "none". */
  readonly groupBy?: string;
  readonly seed: number;
}

/** One round of learning and testing. Each tested text is given as its rows. */
export interface Round {
  readonly train: readonly number[];
  readonly test: readonly (readonly number[])[];
  readonly development: readonly (readonly number[])[];
}

/** The samples of a text are tested as one, unless they had to be parted. */
function wholeTexts({ items }: KnownSet, rows: readonly number[]): number[][] {
  return [...groupBy(rows, (row) => `${items[row].document} ${items[row].group}`).values()];
}

function splitRound(knownSet: KnownSet, all: Int32Array, shares: readonly number[], seed: number): Round {
  const parts: number[][] = [[], [], []];
  for (const groups of groupsByClass({ ...knownSet.dataset, groups: all }, seed)) {
    const wanted = (part: number): number => Math.round((groups.length * shares[part]) / sum(shares));
    const tested = Math.min(groups.length - 1, Math.max(1, wanted(2)));
    const held = Math.min(groups.length - 1, tested + wanted(1));
    groups.forEach((rows, turn) => parts[turn < tested ? 2 : turn < held ? 1 : 0].push(...rows));
  }
  const [train, development, test] = parts.map((rows) => rows.sort((a, b) => a - b));
  return { train, development: wholeTexts(knownSet, development), test: wholeTexts(knownSet, test) };
}

function roundsAmong(
  knownSet: KnownSet,
  groups: Int32Array,
  { folds = USUAL_FOLDS, split, seed }: SchemeOptions,
): Round[] {
  if (split) return [splitRound(knownSet, groups, split, seed)];
  return stratifiedFolds({ ...knownSet.dataset, groups }, folds === 'loo' ? Infinity : folds, seed).map(
    (fold) => ({
      train: allBut(knownSet.items.length, fold),
      test: wholeTexts(knownSet, fold),
      development: [],
    }),
  );
}

/** An author who would have nothing left to learn from stays a rival, and is not tested. */
function withEveryAuthor({ items }: KnownSet, { train, test, development }: Round): Round {
  const learned = new Set(train.map((row) => items[row].author));
  const isTestable = ([row]: readonly number[]): boolean => learned.has(items[row].author);
  const kept = [...test, ...development].filter((rows) => !isTestable(rows)).flat();
  return {
    train: [...train, ...kept].sort((a, b) => a - b),
    test: test.filter(isTestable),
    development: development.filter(isTestable),
  };
}

export interface Rounds {
  readonly rounds: readonly Round[];
  readonly scheme: string;
  readonly warnings: readonly string[];
}

export function schemeOf(
  { folds, split }: SchemeOptions,
  { length }: readonly unknown[],
  unit?: string,
): string {
  if (folds === 'loo') return unit ? `leave-one-${unit}-out` : 'leave-one-out';
  return `${split ? `a ${split.join('/')} split` : `${length}-fold cross-validation`}${unit ? ` by ${unit}` : ''}`;
}

export const unitOf = ({ column }: Works): string => column ?? 'work';

function roundsByWork(knownSet: KnownSet, works: Works, options: SchemeOptions): Rounds | undefined {
  const { items, authors, dataset } = knownSet;
  const groups = joinedGroups(
    dataset.groups,
    items.map(({ document }) => works.keys[document] ?? document),
  );
  const rounds = roundsAmong(knownSet, groups, options)
    .map((round) => withEveryAuthor(knownSet, round))
    .filter(({ test }) => test.length > 0);
  if (rounds.length === 0) return undefined;
  const tested = new Set(rounds.flatMap(({ test }) => test.map(([row]) => items[row].author)));
  const untested = authors.filter((_, author) => !tested.has(author));
  const warnings = [
    options.groupBy === undefined &&
      `The texts’ ${works.column ? `column “${works.column}” shows` : 'names show'} that some are parts of one work, so each of the ${counted(new Set(groups).size, 'work')} was held out whole. Parts of one work on both sides would inflate the accuracy.`,
    untested.length > 0 &&
      `${listed(untested)} could not be tested with a whole ${unitOf(works)} held out, and served only as ${untested.length > 1 ? 'rivals' : 'a rival'}.`,
  ];
  return {
    rounds,
    scheme: schemeOf(options, rounds, unitOf(works)),
    warnings: warnings.filter((own) => own !== false),
  };
}

/** @param known The texts that the set was made from. */
export function roundsOf(knownSet: KnownSet, known: readonly Document[], options: SchemeOptions): Rounds {
  const works = worksOf(known, options.groupBy);
  const byWork = works && roundsByWork(knownSet, works, options);
  if (byWork) return byWork;
  if (works && options.groupBy !== undefined)
    throw new Problem(
      `No author has texts of more than one ${unitOf(works)}, so none can be held out. Add texts, or group by another column.`,
      '--group-by',
    );
  const rounds = roundsAmong(knownSet, knownSet.dataset.groups, options);
  if (rounds.some(({ train, test }) => train.length === 0 || test.length === 0)) {
    throw new Problem(
      'There are too few different known texts to hold any out. Add more texts for each author.',
    );
  }
  const warnings = works
    ? [
        'Each author’s texts seem to be parts of one work, so this measures how well the works are told apart, which overstates the accuracy. Add a second work by each author.',
      ]
    : [];
  return { rounds, scheme: schemeOf(options, rounds), warnings };
}
