import type { Sparse } from '../math/sparse.ts';
import { tokenise, type Span, type Text, type Writing } from '../text/text.ts';
import { countRuns } from './counter.ts';
import type { Counts } from './counts.ts';
import { featureById } from './families.ts';
import type { FeatureChoice } from './feature.ts';
import { extendHigh, extendLow, keyText, positionsIn, unite } from './keys.ts';
import { Tally, type Mention } from './tally.ts';

function runLengths({ options }: FeatureChoice): [shortest: number, longest: number] {
  return [Number(options.shortest ?? 1), Number(options.longest ?? 1)];
}

const tally = new Tally();

function sequenceOf({ keys, table }: Counts, ends: readonly number[]): Sparse {
  const indices = positionsIn(unite([keys]).index, tally.keys.subarray(0, 2 * tally.length));
  return {
    ...table,
    offsets: Int32Array.from([0, ...ends]),
    indices,
    values: new Float32Array(indices.length).fill(1),
  };
}

/** Counts each chosen feature in each of the normalised texts. */
export function countFeatures(values: readonly Writing[], choices: readonly FeatureChoice[]): Counts[] {
  const texts = values.map(tokenise);
  return choices.map((choice) => {
    const feature = featureById(choice.id);
    tally.clear();
    const ends = texts.map((text) => {
      feature.count(text, tally, choice.options);
      return tally.length;
    });
    const { runs, ...table } = countRuns(tally, ends, ...runLengths(choice));
    const sizes = feature.per === 'word' ? Float64Array.from(texts, (text) => text.wordCount) : runs;
    const counts = { feature: choice.id, sizes, ...table };
    return choice.isSequence ? { ...counts, sequence: sequenceOf(counts, ends) } : counts;
  });
}

/** An item of a feature in one text. A measure of the whole text has no places. */
export interface Sighting {
  readonly name: string;
  readonly places: Span[];
}

/** The items that counting finds in a text, by {@link keyText}, with their names and places. */
export function locate(
  text: Text,
  choice: FeatureChoice,
  isWanted: (high: number, low: number) => boolean = () => true,
): Map<string, Sighting> {
  const feature = featureById(choice.id);
  const [shortest, longest] = runLengths(choice);
  const mentions: Mention[] = [];
  const own = new Tally(mentions);
  feature.count(text, own, choice.options);
  const found = new Map<string, Sighting>();
  for (let first = 0; first < mentions.length; first++) {
    let [high, low] = [0, 0];
    for (let last = first; last < Math.min(mentions.length, first + longest); last++) {
      high = extendHigh(high, mentions[last].term.high);
      low = extendLow(low, mentions[last].term.low);
      if (last - first + 1 < shortest || !isWanted(high, low)) continue;
      const key = keyText(high, low);
      let sighting = found.get(key);
      if (!sighting) {
        const names = mentions.slice(first, last + 1).map((mention) => mention.term.name);
        found.set(key, (sighting = { name: names.join(feature.joiner ?? ' '), places: [] }));
      }
      sighting.places.push({ start: mentions[first].start, end: mentions[last].end });
    }
  }
  for (const { term } of own.measures) {
    if (isWanted(term.high, term.low))
      found.set(keyText(term.high, term.low), { name: term.name, places: [] });
  }
  return found;
}
