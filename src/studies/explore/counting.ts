import { defineTask } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { featureById } from '../../features/families.ts';
import type { FeatureChoice } from '../../features/feature.ts';
import { Tally } from '../../features/tally.ts';
import { range } from '../../math/lists.ts';
import { seeded, shuffled } from '../../math/random.ts';
import { listedLanguage } from '../../text/function-words.ts';
import { baseOf } from '../../text/language/tags.ts';
import { scan } from '../../text/scanner.ts';
import { scanStylo } from '../../text/stylo.ts';
import { tagsOf } from '../../text/tags.ts';
import type { Term } from '../../text/term.ts';
import { tokenise, type Text } from '../../text/text.ts';
import { perToken, tokenAt } from '../../text/token.ts';
import type { TableOptions } from './options.ts';

// A table names every item and ranks ties by name, so it is counted by name and not by key as a classifier's is.

export type Counting = Pick<
  TableOptions,
  'tokeniser' | 'lemmas' | 'sampling' | 'sampleSize' | 'samples' | 'seed'
> & {
  readonly feature: FeatureChoice;
  /** Words from the start of one sample to the start of the next. */
  readonly stride: number;
};

/** A text to count. Its `key` is a hash of its words. */
interface Counted {
  readonly text: string;
  readonly language: string;
  readonly key: string;
}

/** The items of one text or sample, and what their rates are a share of. */
export interface Bag {
  readonly items: Int32Array;
  readonly counts: Float64Array;
  readonly size: number;
}

/** The features whose words another tokeniser, or lemmas, can stand in for. */
export const isOfWords = (feature: string): boolean => ['lexical.words', 'lexical.ngrams'].includes(feature);

class Vocabulary {
  readonly id = Symbol();
  readonly names: string[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(name: string): number {
    let number = this.numbers.get(name);
    if (number === undefined) this.numbers.set(name, (number = this.names.push(name) - 1));
    return number;
  }
}

/** A text's terms in order, each with the place where it starts. */
class Stream extends Tally {
  readonly terms: number[] = [];
  readonly starts: number[] = [];

  constructor(readonly vocabulary: Vocabulary) {
    super();
  }

  push(name: string, start: number): void {
    this.terms.push(this.vocabulary.numberOf(name));
    this.starts.push(start);
  }

  override add({ name }: Term, start: number): void {
    this.push(name, start);
  }

  override addAt({ name }: Term, text: Text, token: number): void {
    this.push(name, text.starts[token]);
  }
}

/** A spelling's number in the vocabulary that last met it, which spares a look-up for each word. */
const lastNumber = perToken((): { owner?: symbol; number: number } => ({ number: 0 }));

/** Reads what `lexical.words` counts, without first making a list of all the tokens. */
function readWords({ text, language }: Counted, stream: Stream): void {
  const { vocabulary, terms, starts } = stream;
  scan(
    text,
    (kind, start, end) => {
      if (kind !== 'word') return;
      const token = tokenAt(kind, text, start, end);
      const last = lastNumber(token);
      if (last.owner !== vocabulary.id)
        [last.owner, last.number] = [vocabulary.id, vocabulary.numberOf(token.lower.name)];
      terms.push(last.number);
      starts.push(start);
    },
    baseOf(language),
  );
}

/** Fills the stream, and gives the places of the words, by which rates and samples are measured. */
function read(writing: Counted, stream: Stream, { feature, tokeniser, lemmas }: Counting): readonly number[] {
  if (isOfWords(feature.id) && lemmas) {
    const tagged = listedLanguage(tokenise(writing)) === 'en' ? tagsOf(writing.text, true) : [];
    for (const { lemma = '', start } of tagged)
      if (/\p{L}/u.test(lemma)) stream.push(lemma.toLowerCase(), start);
  } else if (isOfWords(feature.id) && tokeniser === 'stylo') {
    scanStylo(writing.text, (word, start) => stream.push(word, start));
  } else if (feature.id === 'lexical.words') {
    readWords(writing, stream);
  } else {
    const text = tokenise(writing);
    featureById(feature.id).count(text, stream, feature.options);
    return text.starts.filter((_, token) => text.tokens[token].kind === 'word');
  }
  return stream.starts;
}

/** For each length of run, the item that starts at each term. A run is named once, however often it occurs. */
function runsOf({ terms }: Stream, vocabulary: Vocabulary, { id, options }: FeatureChoice): number[][] {
  const { names } = vocabulary;
  const [kinds, joiner] = [names.length, featureById(id).joiner ?? ' '];
  const runs = [terms];
  for (let length = 2; length <= Number(options.longest ?? 1); length++) {
    const known = new Map<number, number>();
    const longer = runs[length - 2].slice(0, -1).map((shorter, at) => {
      const last = terms[at + length - 1];
      let item = known.get(shorter * kinds + last);
      if (item === undefined)
        known.set(
          shorter * kinds + last,
          (item = vocabulary.numberOf(names[shorter] + joiner + names[last])),
        );
      return item;
    });
    runs.push(longer);
  }
  return runs.slice(Number(options.shortest ?? 1) - 1);
}

type Stretch = readonly [from: number, to: number];

/** Each sample as stretches of terms. An item belongs to the word in which, or after which, it starts. */
function samplesOf(
  { starts }: Stream,
  words: readonly number[],
  counting: Counting,
  key: string,
): Stretch[][] {
  const { sampling, sampleSize, stride, samples, seed } = counting;
  if (words.length < sampleSize) return [];
  let term = 0;
  const edges = [...words, Infinity].map((start, word) => {
    while (word > 0 && starts[term] < start) term++;
    return term;
  });
  if (sampling !== 'random') {
    const count = 1 + Math.floor((words.length - sampleSize) / stride);
    return range(count).map((at) => [[edges[at * stride], edges[at * stride + sampleSize]]]);
  }
  // Seeded by the text itself, so that its samples owe nothing to the other texts.
  const random = seeded(seed ^ parseInt(key.slice(0, 8), 16));
  return range(samples).map(() =>
    shuffled(range(words.length), random)
      .slice(0, sampleSize)
      .map((word) => [edges[word], edges[word + 1]]),
  );
}

function bagsOf(text: Counted, vocabulary: Vocabulary, counting: Counting): Bag[] {
  const feature = featureById(counting.feature.id);
  const stream = new Stream(vocabulary);
  const words = read(text, stream, counting);
  const isWhole = counting.sampling === 'whole';
  if (!isWhole && stream.measures.length > 0)
    throw new Problem(
      `${feature.label} describes whole texts. Take the texts whole, or count something else.`,
    );
  const measures = stream.measures.map(({ term, amount }) => [vocabulary.numberOf(term.name), amount]);
  const runs = runsOf(stream, vocabulary, counting.feature);
  const tally = new Float64Array(vocabulary.names.length);
  const samples: Stretch[][] = isWhole ? [[[0, Infinity]]] : samplesOf(stream, words, counting, text.key);
  return samples.map((stretches) => {
    const found: number[] = [];
    let total = 0;
    for (const items of runs) {
      for (const [from, to] of stretches) {
        for (let at = from, end = Math.min(to, items.length); at < end; at++, total++)
          if (tally[items[at]]++ === 0) found.push(items[at]);
      }
    }
    for (const [item, amount] of measures) tally[found[found.push(item) - 1]] = amount;
    const counts = new Float64Array(found.map((item) => tally[item]));
    for (const item of found) tally[item] = 0;
    const size = feature.per === 'item' ? total : isWhole ? words.length : counting.sampleSize;
    return { items: new Int32Array(found), counts, size };
  });
}

/** For each text its samples, whose items are places in `names`. */
export const countByName = defineTask(
  'explore.count',
  ({ texts, counting }: { texts: readonly Counted[]; counting: Counting }) => {
    const vocabulary = new Vocabulary();
    const bags = texts.map((text) => bagsOf(text, vocabulary, counting));
    return { names: vocabulary.names, bags };
  },
);
