import { range } from '../../math/lists.ts';
import { mean } from '../../math/statistics.ts';
import { UNMASKING } from '../../methods/verification/unmasking.ts';
import type { Cap } from '../../validation/verdict.ts';
import { INCONCLUSIVE } from '../../validation/verification/scale.ts';
import { LEAST_CURVES, type Comparison, type Curve } from '../../validation/verification/unmasking.ts';
import { FILE, integer, nominal, outOf, share } from '../common/columns.ts';
import { tableOf, type Table } from '../result.ts';

/** The curves whose answers are known. */
export type Known = Readonly<Record<'same' | 'different', readonly Curve[]>>;

export interface Answer extends Comparison {
  /** Neither is given where there is too little text. */
  readonly curve?: Curve;
  readonly known?: Known;
  readonly cap?: Cap;
}

export const LIKE_ONE = 'degrades as for one author';
export const UNTESTED = 'too few curves to compare with';
const SIDES = { same: 'One author', different: 'Two authors' };
const CANDIDATE = nominal('author', 'Candidate');
const MEAN = share(
  'accuracy',
  'Mean accuracy',
  'Over all rounds. The lower, the more the two sides are alike.',
);

export function verdictOf({ curve, known, cap }: Answer): { verdict: string; note: string | null } {
  const inconclusive = (note: string | null): ReturnType<typeof verdictOf> => ({
    verdict: INCONCLUSIVE,
    note,
  });
  if (!curve || !known) return inconclusive('too little text');
  if (cap) return inconclusive(cap.soleCause ?? cap.cause);
  if (known.different.length < LEAST_CURVES.different) return inconclusive(UNTESTED);
  if (known.different.every((own) => curve.mean < own.mean)) return { verdict: LIKE_ONE, note: null };
  const isAbove = known.same.length >= LEAST_CURVES.same && known.same.every((own) => curve.mean > own.mean);
  return isAbove ? { verdict: 'holds up as for two authors', note: null } : inconclusive(null);
}

export function answersTable(answers: readonly Answer[]): Table {
  return tableOf('answers', 'Unmasking', {
    columns: [
      FILE,
      CANDIDATE,
      MEAN,
      nominal('verdict', 'Verdict'),
      nominal(
        'different_as_low',
        'Two authors as low',
        'Of the curves between different authors in this case.',
      ),
      nominal('same_as_high', 'One author as high', 'Of the curves between one author’s works.'),
      integer('chunks', 'Chunks a side'),
      nominal('note', 'Note'),
    ],
    rows: answers.map((answer) => {
      const { work, author, curve, known: { same, different } = { same: [], different: [] } } = answer;
      return {
        document: work.id,
        file: work.name,
        author,
        accuracy: curve?.mean ?? null,
        ...verdictOf(answer),
        different_as_low: outOf(different.filter((own) => own.mean <= curve!.mean).length, different.length),
        same_as_high: outOf(same.filter((own) => own.mean >= curve!.mean).length, same.length),
        chunks: curve?.size ?? null,
      };
    }),
  });
}

/** @param answers Those of one text that have a curve. */
export function curvesTable(answers: readonly Answer[], number: number): Table {
  const [{ work, known }] = answers;
  const usual = (['different', 'same'] as const).flatMap((side) =>
    answers.every((own) => own.known === known) && known![side].length
      ? {
          curve: `${SIDES[side]}, on average`,
          unlabelled: 1,
          accuracies: range(UNMASKING.rounds).map((round) =>
            mean(known![side].map((own) => own.accuracies[round])),
          ),
        }
      : [],
  );
  const all = [
    ...answers.map(({ author, curve }) => ({ curve: author, unlabelled: 0, accuracies: curve!.accuracies })),
    ...usual,
  ];
  return tableOf(`curves-${number + 1}`, `Degradation curves of ${work.name}`, {
    note: 'How well the text is told from each candidate’s writing, as the words that tell them apart best are removed.',
    columns: [
      nominal('curve', 'Against'),
      integer('removed', 'Words removed'),
      share('accuracy', 'Accuracy'),
    ],
    rows: all.flatMap(({ accuracies, ...own }) =>
      accuracies.map((accuracy, round) => ({
        ...own,
        document: work.id,
        removed: 2 * UNMASKING.removed * round,
        accuracy,
      })),
    ),
    charts: [{ kind: 'lines', x: 'removed', y: 'accuracy', series: 'curve' }],
  });
}

export function meansTable(answers: readonly Answer[]): Table {
  const curves = [...new Set(answers.flatMap(({ known }) => known ?? []))].flatMap((known) =>
    (['same', 'different'] as const).flatMap((side) => known[side].map((curve) => ({ side, curve }))),
  );
  return tableOf('known', 'Curves whose answers are known', {
    note: 'Each work was unmasked against another author’s writing, or the rest of its own author’s.',
    columns: [
      FILE,
      nominal('author', 'Against'),
      nominal('truth', 'In truth'),
      MEAN,
      integer('chunks', 'Chunks a side'),
    ],
    rows: curves
      .sort((a, b) => a.curve.mean - b.curve.mean)
      .map(({ side, curve: { work, author, mean: accuracy, size } }) => ({
        document: work.id,
        file: work.name,
        author,
        truth: SIDES[side],
        accuracy,
        chunks: size,
      })),
  });
}
