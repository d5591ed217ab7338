import type { Cell } from '../../core/cell.ts';
import { counted, percent } from '../../core/wording.ts';
import { groupBy, range } from '../../math/lists.ts';
import { argMax } from '../../math/statistics.ts';
import { adjustedRand, cutTree, silhouette, type Merge } from '../../methods/unsupervised/clustering.ts';
import type { Material } from './material.ts';
import type { Subject } from './subjects.ts';

type Square = readonly Float64Array[];

/** How far a picture agrees with the labels. Empty where the labels cannot tell. */
export interface Agreement {
  readonly sentence: string;
  readonly summary: Readonly<Record<string, Cell>>;
}

export const NO_AGREEMENT: Agreement = { sentence: '', summary: {} };
const MOST_GUESSED_CLUSTERS = 12;

/** The subjects with a label, unless all have the same or no two do. */
export function labelled(subjects: readonly Subject[]): number[] {
  const all = range(subjects.length).filter((at) => subjects[at].label !== '');
  const { size } = new Set(all.map((at) => subjects[at].label));
  return size > 1 && size < all.length ? all : [];
}

/** The nearest of some subjects to one, among those from other texts: samples of one text are bound to be near. */
export function nearestTo(
  own: number,
  among: readonly number[],
  subjects: readonly Subject[],
  distances: Square,
): number | undefined {
  let best: number | undefined;
  for (const other of among) {
    if (subjects[other].origin === subjects[own].origin) continue;
    if (best === undefined || distances[own][other] < distances[own][best]) best = other;
  }
  return best;
}

export function neighbourAgreement(
  { subjects, noun }: Material,
  distances: Square,
  colourBy: string,
): Agreement {
  const all = labelled(subjects);
  const tested = [...groupBy(all, (at) => subjects[at].label).values()]
    .filter((own) => own.some((at) => subjects[at].origin !== subjects[own[0]].origin))
    .flat();
  if (tested.length === 0) return NO_AGREEMENT;
  const right = tested.filter(
    (at) => subjects[nearestTo(at, all, subjects, distances)!].label === subjects[at].label,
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
  subjects: readonly Subject[],
  merges: readonly Merge[],
  distances: Square,
): number {
  const all = labelled(subjects);
  if (all.length === 0) {
    const counts = range(Math.min(MOST_GUESSED_CLUSTERS, subjects.length - 1) - 1).map((at) => at + 2);
    return counts[argMax(counts.map((count) => silhouette(distances, cutTree(merges, count))))] ?? 1;
  }
  const hasLabel = subjects.map(({ label }) => label !== '');
  const partings = merges.flatMap(({ left, right }, step) => {
    hasLabel.push(hasLabel[left] || hasLabel[right]);
    return hasLabel[left] && hasLabel[right] ? step : [];
  });
  return subjects.length - partings.slice(1 - new Set(all.map((at) => subjects[at].label)).size)[0];
}

export function clusterAgreement(
  subjects: readonly Subject[],
  clusters: readonly number[],
  colourBy: string,
): Agreement {
  const all = labelled(subjects);
  if (all.length === 0) return NO_AGREEMENT;
  const index = adjustedRand(
    all.map((at) => subjects[at].label),
    all.map((at) => clusters[at]),
  );
  return {
    sentence: `Their agreement with the ${colourBy} labels is ${index.toFixed(2)}, where 1 is perfect and 0 is chance.`,
    summary: { adjustedRand: index },
  };
}

export const sentences = (...all: string[]): string => all.filter(Boolean).join(' ');
