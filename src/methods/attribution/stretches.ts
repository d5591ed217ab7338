import { range } from '../../math/lists.ts';
import { argMax } from '../../math/statistics.ts';

/** Words from one number up to another. */
export interface Extent {
  readonly from: number;
  readonly to: number;
}

/** What a change of hand costs, in natural log odds. */
const CHANGE_COST = 0.75;
/** No window rules an author out, so that a single odd one cannot force a change. */
const LEAST_PROBABILITY = 1e-3;

/** Evenly spaced windows, of which the first begins the text and the last ends it. */
export function windowsOf(words: number, size: number, step: number): Extent[] {
  const steps = Math.ceil((words - size) / step);
  return range(steps + 1).map((at) => {
    const from = steps && Math.round((at * (words - size)) / steps);
    return { from, to: from + size };
  });
}

export const middleOf = ({ from, to }: Extent): number => Math.round((from + to) / 2);

/**
 * Parts a text into stretches of one hand: the likeliest path through the windows' probabilities (Viterbi), where each
 * change has a cost. Overlapping windows share their words, so each weighs only as much as is its own.
 */
export function stretchesOf(
  windows: readonly Extent[],
  probabilities: readonly Float64Array[],
): (Extent & { readonly author: number })[] {
  const middles = windows.map(middleOf);
  const words = windows[windows.length - 1].to;
  const edges = [0, ...middles.slice(1).map((middle, at) => Math.round((middles[at] + middle) / 2)), words];
  let totals = new Float64Array(probabilities[0].length);
  const origins = windows.map(({ from, to }, at) => {
    const best = argMax(totals);
    const weight = Math.min(1, (edges[at + 1] - edges[at]) / (to - from));
    const origin = Array.from(totals, (total, own) => (total >= totals[best] - CHANGE_COST ? own : best));
    totals = totals.map(
      (total, own, before) =>
        Math.max(total, before[best] - CHANGE_COST) +
        weight * Math.log(probabilities[at][own] + LEAST_PROBABILITY),
    );
    return origin;
  });
  const stretches = [];
  let [author, to] = [argMax(totals), words];
  for (let at = windows.length - 1; at >= 0; at--) {
    if (at > 0 && origins[at][author] === author) continue;
    stretches.unshift({ from: edges[at], to, author });
    [author, to] = [origins[at][author], edges[at]];
  }
  return stretches;
}
