import type { Network } from './network.ts';
import weights from './weights.json' with { type: 'json' };

/** What cases drawn from public corpora taught about answers. `npm run bench -- fit-open-set` makes `weights.json`. */
export interface OpenSetModel {
  /** Gives the logits of the power to which a closed set's probabilities are raised, and of their lapse rate. */
  readonly drift: Network;
  /** Gives the logits of the nearest candidate, another candidate and an outsider. */
  readonly outsider: Network;
  /** The least probabilities at which a candidate is named, with few or many peers, and at which all are ruled out. */
  readonly thresholds: { readonly fewPeers: number; readonly manyPeers: number; readonly outsider: number };
}

export const OPEN_SET: OpenSetModel = weights;
