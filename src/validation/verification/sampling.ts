import { compareContents, type Prose } from '../../corpus/document.ts';
import { groupBy, range, runsOfSize } from '../../math/lists.ts';
import { quantile } from '../../math/statistics.ts';
import { stretch, wordsIn, type Excerpts, type Writer } from '../../representation/writers.ts';

/** The lengths, in words, at which a method is validated. */
export interface Sizes {
  readonly text: number;
  readonly sample: number;
}

/** With fewer, a calibration that holds two authors out has too few left. */
export const LEAST_AUTHORS = 10;
export const LEAST_TEXT_WORDS = 30;
export const LEAST_SAMPLE_WORDS = 100;
export const MOST_AUTHORS = 60;
export const MOST_SAMPLE_WORDS = 5000;
const MOST_TEXT_WORDS = 2000;
const MOST_SAMPLES = 4;
const MOST_PIECES = 10;
const TESTS_PER_AUTHOR = 8;
/** An author with fewer texts than this to spare lends some from the sample, one at a time. */
const LEAST_RUNS = 4;
/** The share of a sample that must be left when a text is lent from it. */
const LEAST_LEFT = 0.75;

/** Rounds down to one of four steps in each doubling, so that texts of about one length share a validation. */
function bin(words: number): number {
  return Math.round(2 ** (Math.floor(4 * Math.log2(words)) / 4));
}

/** Runs of whole texts that are long enough for a test text, from the last text back. */
function runsOf({ texts }: Writer, length: number): Prose[][] {
  return runsOfSize(texts.toReversed(), ({ words }) => words, length).filter((run) => wordsIn(run) >= length);
}

/** How long a sample the author can give, if most of it is to be left without a test text: a whole one, unless that costs too much. */
function capacity(writer: Writer, length: number): number {
  const { words } = writer;
  const left = runsOf(writer, length).reduce((most, run) => Math.max(most, words - wordsIn(run)), 0);
  return Math.min(words, Math.floor((left >= words / 4 ? left : words - length) / LEAST_LEFT));
}

/** The lengths nearest to the case's own that enough reference authors can supply, if there are any. */
export function sizesFor(questioned: number, known: number, reference: readonly Writer[]): Sizes | undefined {
  if (reference.length < LEAST_AUTHORS) return undefined;
  const amounts = reference.map(({ words }) => words).sort((a, b) => b - a);
  const supply = Math.min(quantile(amounts.slice(0, 2 * LEAST_AUTHORS), 0.5), amounts[LEAST_AUTHORS - 1]);
  const text = bin(Math.min(questioned, MOST_TEXT_WORDS, Math.max(LEAST_TEXT_WORDS, supply / 2)));
  const wanted = Math.min(bin(known), MOST_SAMPLE_WORDS);
  const offers = reference
    .map((writer) => Math.min(wanted, capacity(writer, text)))
    .sort((a, b) => b - a)
    .slice(0, MOST_AUTHORS)
    // A longer sample shuts out the authors who have less. An author is worth more than length.
    .map((sample, rank) => ({ sample, worth: (rank + 1) * Math.sqrt(sample) }))
    .slice(LEAST_AUTHORS - 1)
    .filter(({ sample }) => sample >= Math.min(wanted, LEAST_SAMPLE_WORDS));
  return offers.length ? { text, sample: offers.sort((a, b) => b.worth - a.worth)[0].sample } : undefined;
}

/** The reference authors who have enough, in an order that owes nothing to their names. */
export function enrolled<Own extends Writer>(reference: readonly Own[], sizes: Sizes): Own[] {
  return reference
    .filter((writer) => capacity(writer, sizes.text) >= sizes.sample)
    .sort((a, b) => compareContents(a.texts[0], b.texts[0]))
    .slice(0, MOST_AUTHORS);
}

/** Stand-ins for the questioned text, and for the known sample if they come out of their author's own. */
export interface Tests {
  readonly texts: readonly Excerpts[];
  readonly sample?: Excerpts;
}

/** A reference author's test texts. `isApart` is false if one document had to give both them and the sample. */
export function testsOf(writer: Writer, sizes: Sizes): { groups: Tests[]; isApart: boolean } {
  const { texts, words } = writer;
  const sampled = new Set<Prose>();
  for (let at = 0, passed = 0; passed < sizes.sample; passed += texts[at++].words) sampled.add(texts[at]);
  const isSpare = (run: readonly Prose[]): boolean => !run.some((text) => sampled.has(text));
  const runs = runsOf(writer, sizes.text)
    .filter((run) => words - wordsIn(run) >= LEAST_LEFT * sizes.sample)
    .filter((run, at) => at < LEAST_RUNS || isSpare(run));
  const places = range(TESTS_PER_AUTHOR)
    .flatMap((piece) =>
      runs.filter((run) => wordsIn(run) >= (piece + 1) * sizes.text).map((run) => ({ run, piece })),
    )
    .slice(0, TESTS_PER_AUTHOR);
  if (places.length > 0) {
    const groups = [...groupBy(places, ({ run }) => run)].map(([run, own]) => ({
      texts: own.map(({ piece }) => stretch(run, piece * sizes.text, sizes.text)),
      sample: isSpare(run)
        ? undefined
        : stretch(
            texts.filter((text) => !run.includes(text)),
            0,
            sizes.sample,
          ),
    }));
    return { groups, isApart: true };
  }
  const count = Math.min(TESTS_PER_AUTHOR, Math.floor((words - LEAST_LEFT * sizes.sample) / sizes.text));
  const left = words - count * sizes.text;
  const group = {
    texts: range(count).map((piece) => stretch(texts, left + piece * sizes.text, sizes.text)),
    sample: left < sizes.sample ? stretch(texts, 0, left) : undefined,
  };
  return { groups: [group], isApart: false };
}

/** Samples of the validated length, spread evenly over a candidate's texts. Their scores are averaged. */
export function samplesOf({ texts, words }: Writer, length: number): Excerpts[] {
  const count = Math.min(MOST_SAMPLES, Math.ceil(words / length));
  const step = (words - length) / Math.max(1, count - 1);
  return range(count).map((number) => stretch(texts, Math.floor(number * step), length));
}

/** A questioned text whole or, if it is twice the validated length or more, in pieces. Their scores are averaged. */
export function piecesOf(texts: readonly Prose[], length: number): Excerpts[] {
  const words = wordsIn(texts);
  const count = Math.floor(words / length);
  if (count < 2) return [texts.map(({ text }) => text)];
  const edge = (piece: number): number => Math.round((piece * words) / count);
  const taken = Math.min(count, MOST_PIECES);
  return range(taken)
    .map((number) => Math.floor((number * count) / taken))
    .map((piece) => stretch(texts, edge(piece), edge(piece + 1) - edge(piece)));
}
