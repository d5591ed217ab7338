import { groupBy } from '../../math/lists.ts';
import { argMax } from '../../math/statistics.ts';

type Words = readonly string[];

/** A sentence of the text stands for one of the summary only if they overlap at least this much. */
const LEAST_MATCH = 0.25;

const runsOf = (words: Words, length: number): Map<string, string[]> =>
  groupBy(
    words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(' ')),
    String,
  );

/** ROUGE-N as F1 (Lin 2004): shared n-grams, each counted at most as often as either side has it. No stemming. */
export function rouge(candidate: Words, reference: Words, length: number): number {
  const theirs = runsOf(reference, length);
  let shared = 0;
  for (const [run, uses] of runsOf(candidate, length))
    shared += Math.min(uses.length, theirs.get(run)?.length ?? 0);
  return shared && (2 * shared) / (candidate.length + reference.length - 2 * (length - 1));
}

/** Labels sentences automatically: for each of the summary's, the text's with the best mean of ROUGE-1 and ROUGE-2. */
export function align(sentences: readonly Words[], summary: readonly Words[]): Set<number> {
  const matched = new Set<number>();
  for (const wanted of summary) {
    const overlaps = sentences.map((words) => (rouge(words, wanted, 1) + rouge(words, wanted, 2)) / 2);
    if (overlaps[argMax(overlaps)] >= LEAST_MATCH) matched.add(argMax(overlaps));
  }
  return matched;
}
