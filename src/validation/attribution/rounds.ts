import { Problem } from '../../core/problem.ts';
import { groupBy, allBut } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { stratifiedFolds, groupsByClass } from '../folds.ts';
import type { KnownSet } from './known-set.ts';

export const USUAL_FOLDS = 10;

export interface SchemeOptions {
  readonly folds?: number | 'loo';
  /** The shares for training, development and test. */
  readonly split?: readonly number[];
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

function splitRound(knownSet: KnownSet, shares: readonly number[], seed: number): Round {
  const parts: number[][] = [[], [], []];
  for (const groups of groupsByClass(knownSet.dataset, seed)) {
    const wanted = (part: number): number => Math.round((groups.length * shares[part]) / sum(shares));
    const tested = Math.min(groups.length - 1, Math.max(1, wanted(2)));
    const held = Math.min(groups.length - 1, tested + wanted(1));
    groups.forEach((rows, turn) => parts[turn < tested ? 2 : turn < held ? 1 : 0].push(...rows));
  }
  const [train, development, test] = parts.map((rows) => rows.sort((a, b) => a - b));
  return { train, development: wholeTexts(knownSet, development), test: wholeTexts(knownSet, test) };
}

export function roundsOf(
  knownSet: KnownSet,
  { folds = USUAL_FOLDS, split, seed }: SchemeOptions,
): { rounds: Round[]; scheme: string } {
  const rounds = split
    ? [splitRound(knownSet, split, seed)]
    : stratifiedFolds(knownSet.dataset, folds === 'loo' ? Infinity : folds, seed).map((fold) => ({
        train: allBut(knownSet.items.length, fold),
        test: wholeTexts(knownSet, fold),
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
