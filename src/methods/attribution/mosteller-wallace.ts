import { z } from 'zod';
import type { Counts } from '../../features/counts.ts';
import { denseRow } from '../../math/sparse.ts';
import { sum } from '../../math/statistics.ts';
import { classSizes } from '../../representation/dataset.ts';
import { chosenSpace, vectorise, type View } from '../../representation/view.ts';
import type { Method } from './method.ts';
import { MISFIT, storedLayers, storedView } from './stored.ts';
import { USUAL_MARKERS, chooseMarkers, logChance, type Marker } from './word-rates.ts';

interface Markers {
  readonly view: View;
  readonly markers: readonly Omit<Marker, 'contrast'>[];
}

interface Model {
  readonly layers: readonly Markers[];
  readonly bias: Float64Array;
}

function sizesIn(counts: readonly Counts[], { feature }: View): Float64Array {
  return (counts.find((own) => own.feature === feature) as Counts).sizes;
}

function lengthOf(counts: readonly Counts[], row: number): number {
  return Math.max(1, sum(counts.map(({ sizes }) => sizes[row])));
}

/**
 * Mosteller and Wallace (1964): each marker's count is negative binomial at the author's own rate. A score is the log
 * likelihood, less that at the text's own rates, divided by its length so that one calibration serves every length.
 */
export const mostellerWallace: Method<Markers, Model> = {
  id: 'mosteller-wallace',
  label: 'Mosteller and Wallace',
  help: 'Picks the words whose rates differ most between the authors, and adds up the odds that each one gives.',
  defaults: { features: ['lexical.words'], values: 'counts', top: 2000 },
  longestRow: 10_000,

  prepare(counts, training) {
    const settings = { ...training.settings, values: 'counts' as const };
    const { view, vectors } = chosenSpace(counts, { ...training, settings }, {});
    const labelled = { ...training, table: vectors.sparse, sizes: counts.sizes };
    return { view, markers: chooseMarkers(labelled, USUAL_MARKERS) };
  },

  fit(layers, training) {
    const isLevel = training.settings.prior === 'equal';
    const prior = (size: number): number => (isLevel ? 0 : Math.log(size / training.classes.length));
    return { layers, bias: Float64Array.from(classSizes(training), prior) };
  },

  stored(frame) {
    const rates = z.array(z.number().positive()).length(frame.classCount);
    const marker = z.object({ column: z.int().min(0), rates, dispersion: z.number().min(0) });
    const layer = z
      .object({ view: storedView(frame), markers: z.array(marker) })
      .refine(({ view, markers }) => markers.every(({ column }) => column < view.scale.length), MISFIT);
    return storedLayers(frame, layer);
  },

  score({ layers, bias }, counts) {
    const tables = layers.map(({ view }) => vectorise(view, counts).sparse);
    return Array.from(counts[0].sizes, (_, row) => {
      const scores = bias.slice();
      layers.forEach(({ view, markers }, number) => {
        const [found, size] = [denseRow(tables[number], row), Math.max(sizesIn(counts, view)[row], 1)];
        for (const { column, rates, dispersion } of markers) {
          const best = logChance(found[column], found[column], dispersion);
          rates.forEach(
            (rate, own) => (scores[own] += logChance(found[column], rate * size, dispersion) - best),
          );
        }
      });
      return scores.map((score) => score / lengthOf(counts, row));
    });
  },

  explain({ layers, bias }, counts, a, b) {
    const length = lengthOf(counts, 0);
    const shares = layers.map(({ view, markers }) => {
      const found = denseRow(vectorise(view, counts).sparse, 0);
      const size = Math.max(sizesIn(counts, view)[0], 1);
      const amounts = new Float64Array(found.length);
      for (const { column, rates, dispersion } of markers) {
        const under = (own: number): number => logChance(found[column], rates[own] * size, dispersion);
        amounts[column] = (under(a) - under(b)) / length;
      }
      return { view, amounts };
    });
    return { shares, constant: (bias[a] - bias[b]) / length };
  },
};
