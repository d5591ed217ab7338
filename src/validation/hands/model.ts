import type { Network } from '../open-set/network.ts';

// What piles and spliced documents from public corpora taught. Each network gives logits.

export interface LinkModel {
  /** That two texts of a pile share a writer, if any do. */
  readonly pair: Network;
  /** That no two texts of a pile do. */
  readonly strangers: Network;
  /** That two texts do, from the size of the pile alone. */
  readonly prior: Network;
}

export type Length = 'short' | 'long';

export interface ChangeModel {
  /** That the writer changes before a paragraph, and within one paragraph of that place. */
  readonly seam: Network;
  /** That the stretch which stands out most starts or ends at a change, in a short document and in a long one. */
  readonly stretch: Readonly<Record<Length, Network>>;
  /** The least evidence on which a change is claimed. */
  readonly toClaim: Readonly<Record<Length, number>>;
}

export const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));
export const logit = (probability: number): number => Math.log(probability / (1 - probability));
