import { z } from 'zod';
import type { Counts } from '../../features/counts.ts';
import { touched } from '../../math/lists.ts';
import { denseRow, type Sparse } from '../../math/sparse.ts';
import { sum } from '../../math/statistics.ts';
import { classSizes } from '../../representation/dataset.ts';
import { chosenSpace, vectorise, type View } from '../../representation/view.ts';
import type { Chosen, Method, Training } from './method.ts';
import { DOUBLES, MISFIT, storedLayers, storedView } from './stored.ts';

const options = {
  alpha: z
    .number()
    .positive()
    .default(0.01)
    .meta({ title: 'Smoothing', description: 'What Naive Bayes adds to every count.' }),
};
type Own = Chosen<typeof options>;

/** Log probabilities, column by column and within a column class by class. */
interface LogProbabilities {
  readonly view: View;
  /** What each occurrence adds. */
  readonly present: Float64Array;
  /** What a column adds whether it occurs or not; the multinomial model has none. */
  readonly always?: Float64Array;
}

interface Model {
  readonly layers: readonly LogProbabilities[];
  readonly bias: Float64Array;
}

/** The sum of each column's values within each class. */
function classTotals(counts: Counts, training: Training<Own>): { view: View; totals: Float64Array } {
  const { view, vectors } = chosenSpace(counts, training, {});
  const { columns, offsets, indices, values } = vectors.sparse;
  const { classes, classCount } = training;
  const totals = touched(new Float64Array(columns * classCount));
  classes.forEach((own, row) => {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      totals[indices[entry] * classCount + own] += values[entry];
    }
  });
  return { view, totals };
}

function sumByClass(cells: Float64Array, classCount: number): Float64Array {
  const sums = new Float64Array(classCount);
  for (let start = 0; start < cells.length; start += classCount) {
    for (let own = 0; own < classCount; own++) sums[own] += cells[start + own];
  }
  return sums;
}

/** Adds a row's values times their cells. Four at a time let the processor fetch their cells together. */
function addRow(
  scores: Float64Array,
  { offsets, indices, values }: Sparse,
  row: number,
  cells: Float64Array,
): void {
  const classes = scores.length;
  const end = offsets[row + 1];
  let entry = offsets[row];
  for (; entry + 4 <= end; entry += 4) {
    const a = indices[entry] * classes;
    const b = indices[entry + 1] * classes;
    const c = indices[entry + 2] * classes;
    const d = indices[entry + 3] * classes;
    const timesA = values[entry];
    const timesB = values[entry + 1];
    const timesC = values[entry + 2];
    const timesD = values[entry + 3];
    for (let own = 0; own < classes; own++)
      scores[own] +=
        timesA * cells[a + own] + timesB * cells[b + own] + timesC * cells[c + own] + timesD * cells[d + own];
  }
  for (; entry < end; entry++)
    for (let own = 0; own < classes; own++)
      scores[own] += values[entry] * cells[indices[entry] * classes + own];
}

/** How many terms a text's log probability is the sum of. */
function termCount({ view, always }: LogProbabilities, values: Float32Array): number {
  return always ? view.scale.length : sum(values);
}

/**
 * A score is the log of prior times likelihood, divided by its number of terms. The features are far from
 * independent, so the raw posterior would claim certainty; dividing lets one calibration serve every length.
 */
const bayes: Pick<Method<LogProbabilities, Model, Own>, 'fit' | 'stored' | 'score' | 'explain'> = {
  fit(layers, training) {
    const { classes, classCount, settings } = training;
    const share = (size: number): number =>
      settings.prior === 'equal' ? 1 / classCount : size / classes.length;
    return { layers, bias: Float64Array.from(classSizes(training), (size) => Math.log(share(size))) };
  },

  stored: (frame) =>
    storedLayers(
      frame,
      z
        .object({ view: storedView(frame), present: DOUBLES, always: DOUBLES.optional() })
        .refine(
          ({ view, present, always = present }) =>
            [present, always].every(({ length }) => length === view.scale.length * frame.classCount),
          MISFIT,
        ),
    ),

  score({ layers, bias }, counts) {
    const tables = layers.map(({ view }) => vectorise(view, counts).sparse);
    const classCount = bias.length;
    const fixed = layers.map(({ always = new Float64Array() }) => sumByClass(always, classCount));
    return Array.from(counts[0].sizes, (_, row) => {
      const scores = bias.slice();
      let terms = 0;
      layers.forEach((part, number) => {
        const { offsets, values } = tables[number];
        addRow(scores, tables[number], row, part.present);
        for (let own = 0; own < classCount; own++) scores[own] += fixed[number][own];
        terms += termCount(part, values.subarray(offsets[row], offsets[row + 1]));
      });
      return scores.map((score) => score / Math.max(terms, 1));
    });
  },

  explain({ layers, bias }, counts, a, b) {
    const tables = layers.map(({ view }) => vectorise(view, counts).sparse);
    const terms = Math.max(sum(layers.map((part, number) => termCount(part, tables[number].values))), 1);
    const lead = (cells: Float64Array | undefined, column: number): number =>
      cells ? cells[column * bias.length + a] - cells[column * bias.length + b] : 0;
    const shares = layers.map(({ view, present, always }, number) => ({
      view,
      amounts: denseRow(tables[number], 0).map(
        (value, column) => (value * lead(present, column) + lead(always, column)) / terms,
      ),
    }));
    return { shares, constant: (bias[a] - bias[b]) / terms };
  },
};

/** P(w|y) = (count + alpha) / (tokens in y + alpha V). Items that no known text has are ignored. */
export const naiveBayes: Method<LogProbabilities, Model, Own> = {
  ...bayes,
  id: 'naive-bayes',
  label: 'Naive Bayes',
  help: 'Asks under which author’s word frequencies the text is likeliest.',
  options,
  defaults: { features: ['lexical.words'], values: 'counts' },
  prepare(counts, training) {
    const { classCount, settings } = training;
    const { view, totals } = classTotals(counts, training);
    const sizes = sumByClass(totals, classCount).map((size) =>
      Math.log(size + settings.alpha * view.scale.length),
    );
    const unseen = Math.log(settings.alpha);
    const present = totals;
    for (let cell = 0; cell < totals.length;) {
      for (let own = 0; own < classCount; own++, cell++)
        present[cell] = (totals[cell] ? Math.log(totals[cell] + settings.alpha) : unseen) - sizes[own];
    }
    return { view, present };
  },
};

/** P(w present|y) = (texts of y with w + alpha) / (texts of y + 2 alpha). An absence counts as evidence too. */
export const booleanBayes: Method<LogProbabilities, Model, Own> = {
  ...bayes,
  id: 'boolean-bayes',
  label: 'Boolean Naive Bayes',
  help: 'Naive Bayes on whether each word is present or absent, however often it occurs.',
  options,
  defaults: { features: ['lexical.words'], values: 'boolean', top: 2000 },
  prepare(counts, training) {
    const { classCount, settings } = training;
    const { view, totals } = classTotals(counts, {
      ...training,
      settings: { ...settings, values: 'boolean' },
    });
    const sizes = classSizes(training);
    const chances = totals.map(
      (total, cell) => (total + settings.alpha) / (sizes[cell % classCount] + 2 * settings.alpha),
    );
    const always = chances.map((chance) => Math.log1p(-chance));
    const present = chances.map((chance, cell) => Math.log(chance) - always[cell]);
    return { view, present, always };
  },
};
