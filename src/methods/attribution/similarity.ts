import { z } from 'zod';
import type { Counts } from '../../features/counts.ts';
import { isWellFormed } from '../../math/sparse.ts';
import { sum } from '../../math/statistics.ts';
import { denseVector, inverseLengths, vectorsOf } from '../../representation/vectors.ts';
import { vectorise, type Space } from '../../representation/view.ts';
import type { Explanation, Frame, Training } from './method.ts';
import { DOUBLES, INTEGERS, MISFIT, SINGLES, rebuilt, storedView } from './stored.ts';

/** The model of a method that compares a text with each known text. */
export interface Memory<Own = unknown> {
  readonly spaces: readonly Space[];
  readonly training: Omit<Training<Own>, 'groups'>;
}

export const memorise = <Own>(spaces: readonly Space[], training: Training<Own>): Memory<Own> => ({
  spaces,
  training,
});

export function storedMemory<Own>(frame: Frame<Own>): z.ZodType<Memory<Own>> {
  const space = rebuilt(
    z
      .object({
        view: storedView(frame),
        offsets: INTEGERS,
        indices: INTEGERS,
        values: SINGLES,
        shifts: DOUBLES,
      })
      .refine(
        (own) => isWellFormed({ ...own, rows: own.shifts.length, columns: own.view.scale.length }),
        MISFIT,
      ),
    ({ view, shifts, ...rows }): Space => ({ view, vectors: vectorsOf(view, rows, shifts) }),
    ({ view, vectors }) => ({ view, ...vectors.sparse, shifts: vectors.shifts }),
  );
  const classes = INTEGERS.refine(
    (all) => new Set(all).size === frame.classCount && all.every((own) => own >= 0 && own < frame.classCount),
    MISFIT,
  );
  return rebuilt(
    z
      .object({ layers: z.array(space).min(1), classes })
      .refine((own) => own.layers.every(({ vectors }) => vectors.sparse.rows === own.classes.length), MISFIT),
    (own): Memory<Own> => ({ spaces: own.layers, training: { ...frame, classes: own.classes } }),
    ({ spaces, training }) => ({ layers: [...spaces], classes: training.classes }),
  );
}

/** Splits a weighted sum of one text's cosines with known texts among the columns. */
export function explainCosines(
  { spaces }: Memory,
  counts: readonly Counts[],
  terms: readonly (readonly [row: number, weight: number])[],
): Explanation {
  const texts = spaces.map(({ view }) => vectorise(view, counts));
  const [own] = inverseLengths(texts);
  const known = inverseLengths(spaces.map(({ vectors }) => vectors));
  const shares = spaces.map(({ view, vectors }, number) => {
    const others = terms.map(([row, weight]) =>
      denseVector(view, vectors, row).map((value) => value * weight * known[row]),
    );
    const amounts = denseVector(view, texts[number], 0).map(
      (value, column) => value * own * sum(others.map((other) => other[column])),
    );
    return { view, amounts };
  });
  return { shares, constant: 0 };
}
