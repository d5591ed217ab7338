import { range } from '../../math/lists.ts';
import { mean } from '../../math/statistics.ts';
import type { Inputs } from '../open-set/inputs.ts';
import { outputsOf } from '../open-set/network.ts';
import { logistic, type ChangeModel, type Length } from './model.ts';

// A place is what lies between two paragraphs of prose. Each list here has an entry for each place.

export interface Seams {
  /** The probability that the writer changes at the place. */
  readonly exact: readonly number[];
  /** The same for that place and its two neighbours together. */
  readonly nearby: readonly number[];
  /** The places at which the stretch that stands out most starts and ends. One of them may be the document's edge. */
  readonly edges: readonly number[];
  /** The log odds that the writer changes at one of those. */
  readonly evidence: number;
}

export const lengthOf = (words: number): Length => (words < 2000 ? 'short' : 'long');

/** In a document with a change, another is claimed from this probability of one within a paragraph. */
const FURTHER = 0.75;

export function outstanding(inputs: readonly Inputs[]): { edges: number[]; inputs: Inputs } {
  const highest = Math.max(...inputs.map(({ stretch }) => stretch));
  const edges = range(inputs.length)
    .filter((place) => inputs[place].stretch === highest)
    .slice(0, 2);
  const means = Object.keys(inputs[0]).map(
    (name) => [name, mean(edges.map((place) => inputs[place][name]))] as const,
  );
  return { edges, inputs: Object.fromEntries(means) };
}

export function seamsIn(
  inputs: readonly Inputs[],
  length: Length,
  model: Omit<ChangeModel, 'toClaim'>,
): Seams {
  const outputs = inputs.map((own) => outputsOf(model.seam, own).map(logistic));
  const stretch = outstanding(inputs);
  return {
    exact: outputs.map(([own]) => own),
    nearby: outputs.map(([exact, own]) => Math.max(exact, own)),
    edges: stretch.edges,
    evidence: outputsOf(model.stretch[length], stretch.inputs)[0],
  };
}

/**
 * The places at which a change is claimed: none unless a stretch stands out by so much, and otherwise its edges and
 * any other probable place. A claim's neighbours share in its probability, so they need more of their own.
 */
export function claimsIn({ exact, nearby, edges, evidence }: Seams, leastEvidence: number): number[] {
  if (evidence < leastEvidence) return [];
  const claims = [...edges];
  for (const place of range(exact.length).sort((a, b) => exact[b] - exact[a])) {
    const isAlone = claims.every((other) => Math.abs(other - place) > 2);
    if (isAlone ? nearby[place] >= FURTHER && exact[place] >= FURTHER / 2 : exact[place] >= FURTHER)
      claims.push(place);
  }
  return [...new Set(claims)].sort((a, b) => a - b);
}
