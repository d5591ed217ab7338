import type { Cell } from '../../core/cell.ts';
import { counted, percent } from '../../core/wording.ts';
import { groupBy, range } from '../../math/lists.ts';
import { argMax } from '../../math/statistics.ts';
import { adjustedRand, cutTree, silhouette, type Merge } from '../../methods/unsupervised/clustering.ts';
import type { Corpus } from './corpus.ts';
import type { Sample } from './samples.ts';

type Square = readonly Float64Array[];

/** How far a picture agrees with the labels. Empty where the labels cannot tell. */
export interface Agreement {
  readonly sentence: string;
  readonly summary: Readonly<Record<string, Cell>>;
}

export const NO_AGREEMENT: Agreement = { sentence: '', summary: {} };
const MOST_GUESSED_CLUSTERS = 12;

/** The samples with a label, unless all have the same or no two do. */
export function labelled(samples: readonly Sample[]): number[] {
  const all = range(samples.length).filter((at) => samples[at].label !== '');
  const { size } = new Set(all.map((at) => samples[at].label));
  return size > 1 && size < all.length ? all : [];
}

/** The nearest of some samples to one, among those from other texts: samples of one text are bound to be near. */
export function nearestTo(
  own: number,
  among: readonly number[],
  samples: readonly Sample[],
  distances: Square,
): number | undefined {
  let best: number | undefined;
  for (const other of among) {
    if (samples[other].origin === samples[own].origin) continue;
    if (best === undefined || distances[own][other] < distances[own][best]) best = other;
  }
  return best;
}

export function neighbourAgreement(
  { samples, noun }: Corpus,
  distances: Square,
  colourBy: string,
): Agreement {
  const all = labelled(samples);
  const tested = [...groupBy(all, (at) => samples[at].label).values()]
    .filter((own) => own.some((at) => samples[at].origin !== samples[own[0]].origin))
    .flat();
  if (tested.length === 0) return NO_AGREEMENT;
  const right = tested.filter(
    (at) => samples[nearestTo(at, all, samples, distances)!].label === samples[at].label,
  );
  const share = right.length / tested.length;
  const nearest = noun === 'sample' ? 'nearest labelled sample of another text' : 'nearest labelled text';
  return {
    sentence: `The ${nearest} has the same ${colourBy} for ${right.length.toLocaleString('en')} of ${counted(tested.length, noun)} (${percent(share, 0)}).`,
    summary: { neighbourAgreement: share },
  };
}

/** As many clusters as part the labelled texts into one for each label or, without labels, those that stand apart best. */
export function clusterCount(
  samples: readonly Sample[],
  merges: readonly Merge[],
  distances: Square,
): number {
  const all = labelled(samples);
  if (all.length === 0) {
    const counts = range(Math.min(MOST_GUESSED_CLUSTERS, samples.length - 1) - 1).map((at) => at + 2);
    return counts[argMax(counts.map((count) => silhouette(distances, cutTree(merges, count))))] ?? 1;
  }
  const hasLabel = samples.map(({ label }) => label !== '');
  const partings = merges.flatMap(({ left, right }, step) => {
    hasLabel.push(hasLabel[left] || hasLabel[right]);
    return hasLabel[left] && hasLabel[right] ? step : [];
  });
  return samples.length - partings.slice(1 - new Set(all.map((at) => samples[at].label)).size)[0];
}

export function clusterAgreement(
  samples: readonly Sample[],
  clusters: readonly number[],
  colourBy: string,
): Agreement {
  const all = labelled(samples);
  if (all.length === 0) return NO_AGREEMENT;
  const index = adjustedRand(
    all.map((at) => samples[at].label),
    all.map((at) => clusters[at]),
  );
  return {
    sentence: `Their agreement with the ${colourBy} labels is ${index.toFixed(2)}, where 1 is perfect and 0 is chance.`,
    summary: { adjustedRand: index },
  };
}

export const sentences = (...all: string[]): string => all.filter(Boolean).join(' ');
