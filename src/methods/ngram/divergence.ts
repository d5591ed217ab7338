import { range } from '../../math/lists.ts';
import { END } from './kneser-ney.ts';
import { distributionAfter, historyAt, predictor, type LanguageModel } from './language-model.ts';

/** A model with the stream that it learned from. */
export interface Source {
  readonly model: LanguageModel;
  readonly stream: Int32Array;
}

export const MOST_CONTEXTS = 400;

const cost = (p: number, q: number): number => (p === 0 ? 0 : -p * Math.log2(q));

/** The tokens that have followed each token. Only these can have followed a context that ends in it. */
function followersOf({ model, stream }: Source): Map<number, Set<number>> {
  const followers = new Map<number, Set<number>>();
  if (model.counts.order === 1) return followers;
  stream.forEach((token, place) => {
    const last = place === 0 ? END : stream[place - 1];
    followers.set(last, (followers.get(last) ?? new Set<number>()).add(token));
  });
  return followers;
}

/**
 * For each model q, the mean over the contexts h of one source p of `-sum p(w|h) log2 q(w|h)`. For p itself that is its
 * entropy, and any other's exceeds it by D(p||q). A long stream gives {@link MOST_CONTEXTS} contexts, evenly spaced.
 *
 * The sum is over the whole vocabulary. A token that never followed the context has its probability after an unseen
 * context, times one factor for all such tokens, so these are summed at once.
 */
export function crossEntropiesFrom(sources: readonly Source[], from: number): number[] {
  const own = sources[from];
  const { order, vocabulary: never } = own.model.counts;
  const count = Math.min(MOST_CONTEXTS, own.stream.length);
  const histories = range(count).map((turn) =>
    historyAt(own.stream, Math.floor((turn * own.stream.length) / count), order),
  );
  const [ownBase, ownFollowers] = [distributionAfter(own.model, [never]), followersOf(own)];
  return sources.map((other) => {
    const [base, followers] = [distributionAfter(other.model, [never]), followersOf(other)];
    const ofBases = ownBase.reduce((bits, p, token) => bits + cost(p, base[token]), 0);
    if (order === 1) return ofBases;
    const [ownFloor, floor] = [own, other].map(({ model }) => predictor(model, [never])(never));
    let total = 0;
    for (const history of histories) {
      const [p, q] = [own, other].map(({ model }) => predictor(model, history));
      const last = history.at(-1) ?? END;
      const seen = new Set([...(ownFollowers.get(last) ?? []), ...(followers.get(last) ?? [])]);
      let [restMass, restBits] = [1, ofBases];
      for (const token of seen) {
        total += cost(p(token), q(token));
        restMass -= ownBase[token];
        restBits -= cost(ownBase[token], base[token]);
      }
      const factor = p(never) / ownFloor;
      if (seen.size < never) total += factor * restBits + cost(factor * restMass, q(never) / floor);
    }
    return total / count;
  });
}
