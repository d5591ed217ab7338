import { range } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { CLUES, type Candidate, type Clue } from './clues.ts';

/** Naive Bayes as log odds that a sentence belongs in the summary: the prior, and what each feature's value adds. */
export interface Weights {
  readonly prior: number;
  readonly clues: Readonly<Record<Clue, Readonly<Record<string, number>>>>;
}

export interface Example {
  readonly candidates: readonly Candidate[];
  /** The places of the sentences that match the written summary. */
  readonly matched: ReadonlySet<number>;
}

export const ALL_CLUES = Object.keys(CLUES) as Clue[];
/** Weights are kept to this many decimals, so that they read well and are the same on every machine. */
const rounded = (value: number): number => Number(value.toFixed(4));

/** A value's weight is ln P(value | in the summary) - ln P(value | not), each count with 1 added. */
export function fitWeights(examples: readonly Example[]): Weights {
  const [chosen, others] = [true, false].map((side) =>
    examples.flatMap(({ candidates, matched }) => candidates.filter((_, at) => matched.has(at) === side)),
  );
  const clues = ALL_CLUES.map((clue) => {
    const share = (side: readonly Candidate[], value: string): number =>
      (side.filter(({ values }) => values[clue] === value).length + 1) / (side.length + CLUES[clue].length);
    return [
      clue,
      Object.fromEntries(
        CLUES[clue].map((value) => [value, rounded(Math.log(share(chosen, value) / share(others, value)))]),
      ),
    ];
  });
  return {
    prior: rounded(Math.log((chosen.length + 1) / (others.length + 1))),
    clues: Object.fromEntries(clues) as Weights['clues'],
  };
}

export function logOdds(
  { prior, clues }: Weights,
  { values }: Candidate,
  used: readonly Clue[] = ALL_CLUES,
): number {
  return prior + sum(used.map((clue) => clues[clue][values[clue]]));
}

/** The places of the best sentences, in their order. A tie goes to the earlier, and a repeated sentence is passed over. */
export function extract(
  weights: Weights,
  candidates: readonly Candidate[],
  count: number,
  used: readonly Clue[] = ALL_CLUES,
): number[] {
  const scores = candidates.map((candidate) => logOdds(weights, candidate, used));
  const chosen = new Map<string, number>();
  for (const at of range(scores.length).sort((a, b) => scores[b] - scores[a] || a - b)) {
    const wording = candidates[at].words.join(' ');
    if (chosen.size < count && !chosen.has(wording)) chosen.set(wording, at);
  }
  return [...chosen.values()].sort((a, b) => a - b);
}
