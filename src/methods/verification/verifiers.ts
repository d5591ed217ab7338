import { defineTask, type Compute } from '../../core/compute.ts';
import { cosineDelta } from './cosine-delta.ts';
import { generalImpostors, rankImpostors } from './impostors.ts';
import { lambdaG } from './lambda-g.ts';
import { partialDelta } from './partial-delta.ts';
import { tracing } from './tracing.ts';
import { trigrams } from './trigrams.ts';
import type { Comparison, Verifier } from './verifier.ts';

export const VERIFIERS: readonly Verifier[] = [
  lambdaG,
  generalImpostors,
  rankImpostors,
  tracing,
  cosineDelta,
  partialDelta,
  trigrams,
];
const FUSED: readonly Verifier[] = [cosineDelta, partialDelta, trigrams];

/** The verifiers behind a method: one, or those that `auto` fuses. */
export function verifiersOf(method: string): readonly Verifier[] {
  return method === 'auto' ? FUSED : VERIFIERS.filter(({ id }) => id === method);
}

export const scoreTrials = defineTask('verification.score', (order: { id: string; comparison: Comparison }) =>
  verifiersOf(order.id)[0].score(order.comparison),
);

/** For each trial, the score of each of the method's verifiers. */
export async function scoresOf(
  method: string,
  comparison: Comparison,
  compute: Compute,
  stage: string,
): Promise<number[][]> {
  const orders = verifiersOf(method).map(({ id }) => ({ id, comparison }));
  const columns = await compute.map(scoreTrials, orders, stage);
  return comparison.trials.map((_, trial) => columns.map((scores) => scores[trial]));
}
