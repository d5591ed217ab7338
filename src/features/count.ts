import { tokenise, type Span, type Text, type Writing } from '../text/text.ts';
import { countNgrams } from './counter.ts';
import type { Counts } from './counts.ts';
import { featureById } from './families.ts';
import type { FeatureChoice } from './feature.ts';
import { extendHigh, extendLow, keyText, positionsIn, unite } from './keys.ts';
import { Tally, type Mentions } from './tally.ts';

function ngramRange({ options }: FeatureChoice): [shortest: number, longest: number] {
  return [Number(options.shortest ?? 1), Number(options.longest ?? 1)];
}

/** Counts one feature. The terms of text t end in the tally before `ends[t]`. */
export function countFeature(
  texts: readonly Text[],
  choice: FeatureChoice,
  tally: Tally,
): { counts: Counts; ends: number[] } {
  const feature = featureById(choice.id);
  tally.clear();
  const ends = texts.map((text) => {
    feature.count(text, tally, choice.options);
    return tally.length;
  });
  const { ngrams, keys, table } = countNgrams(tally, ends, ...ngramRange(choice));
  const sizes = feature.per === 'word' ? Float64Array.from(texts, (text) => text.wordCount) : ngrams;
  const counts = { feature: choice.id, sizes, keys, table };
  if (!choice.isSequence) return { counts, ends };
  const indices = positionsIn(unite([keys]).index, tally.keys.subarray(0, 2 * tally.length));
  const values = new Float32Array(indices.length).fill(1);
  const sequence = { ...table, offsets: Int32Array.from([0, ...ends]), indices, values };
  return { counts: { ...counts, sequence }, ends };
}

const reused = new Tally();

/** Counts each chosen feature in each of the normalised texts. */
export function countFeatures(values: readonly Writing[], choices: readonly FeatureChoice[]): Counts[] {
  const texts = values.map(tokenise);
  return choices.map((choice) => countFeature(texts, choice, reused).counts);
}

/** Visits each n-gram among the mentions from `from` up to `to`, with its key and its first and last term. */
export function forEachNgram(
  { terms }: Mentions,
  [from, to]: readonly number[],
  choice: FeatureChoice,
  visit: (high: number, low: number, first: number, last: number) => void,
): void {
  const [shortest, longest] = ngramRange(choice);
  for (let first = from; first < to; first++) {
    let high = 0;
    let low = 0;
    for (let last = first; last < to && last < first + longest; last++) {
      high = extendHigh(high, terms[last].high);
      low = extendLow(low, terms[last].low);
      if (last - first + 1 >= shortest) visit(high, low, first, last);
    }
  }
}

export function ngramName({ terms }: Mentions, { id }: FeatureChoice, first: number, last: number): string {
  if (first === last) return terms[first].name;
  const names = terms.slice(first, last + 1).map(({ name }) => name);
  return names.join(featureById(id).joiner ?? ' ');
}

/** An item of a feature in one text. A measure of the whole text has no places. */
export interface Occurrences {
  readonly name: string;
  readonly places: Span[];
}

/** The items that counting finds in a text, by {@link keyText}, with their names and places. */
export function locate(
  text: Text,
  choice: FeatureChoice,
  isWanted: (high: number, low: number) => boolean = () => true,
): Map<string, Occurrences> {
  const mentions: Mentions = { terms: [], starts: [], ends: [] };
  featureById(choice.id).count(text, new Tally(mentions), choice.options);
  const found = new Map<string, Occurrences>();
  forEachNgram(mentions, [0, mentions.terms.length], choice, (high, low, first, last) => {
    if (!isWanted(high, low)) return;
    const [key, start] = [keyText(high, low), mentions.starts[first]];
    if (!found.has(key)) found.set(key, { name: ngramName(mentions, choice, first, last), places: [] });
    if (start >= 0) found.get(key)!.places.push({ start, end: mentions.ends[last] });
  });
  return found;
}
