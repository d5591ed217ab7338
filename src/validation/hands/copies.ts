import { groupBy, range } from '../../math/lists.ts';
import { spellingOf } from '../../text/maskable.ts';
import { endOf, tokenise } from '../../text/text.ts';

/** Words that one text of a pile has in a row with another, whatever was done to their case and punctuation. */
export interface Copying {
  readonly text: number;
  readonly source: number;
  readonly words: number;
  readonly opening: string;
  /** So much of the text is in its source that it has no style of its own. */
  readonly isCopy: boolean;
}

/** Two people seldom write this many words in a row alike, and one person seldom does twice. */
export const LEAST_RUN = 10;
const COPY_SHARE = 0.75;
/** A form letter is in every text. Its first few holders show that. */
const MOST_SOURCES = 5;

interface Words {
  readonly starts: number[];
  readonly ends: number[];
  /** A hash of the run that starts at each word. */
  readonly runs: number[];
}

function wordsOf(value: string): Words {
  const text = tokenise(value);
  const places = range(text.tokens.length).filter((at) => text.tokens[at].kind === 'word');
  const spellings = places.map((at) => spellingOf(text.tokens[at]));
  const hashOf = (first: number, factor: number): number =>
    spellings
      .slice(first, first + LEAST_RUN)
      .reduce((hash, word) => Math.imul(hash ^ (hash >>> 15) ^ word, factor), 1);
  return {
    starts: places.map((at) => text.starts[at]),
    ends: places.map((at) => endOf(text, at)),
    runs: range(Math.max(0, places.length - LEAST_RUN + 1)).map(
      (first) => hashOf(first, 0x85ebca6b) * 2 ** 20 + (hashOf(first, 0x27d4eb2f) >>> 12),
    ),
  };
}

const coveredBy = (firsts: readonly number[]): Set<number> =>
  new Set(firsts.flatMap((first) => range(LEAST_RUN).map((step) => first + step)));

function without(text: string, { starts }: Words, covered: ReadonlySet<number>): string {
  if (covered.size === 0) return text;
  return starts
    .map((start, word) => (covered.has(word) ? '' : text.slice(word && start, starts.at(word + 1))))
    .join('')
    .trim();
}

/**
 * Finds what texts have word for word. Nothing shows who quoted whom, so such a passage is taken out of both.
 * Of a copy nothing is left, and its source stays whole.
 */
export function withoutCopies(texts: readonly string[]): { own: string[]; copyings: Copying[] } {
  const words = texts.map(wordsOf);
  const holders = new Map<number, number[]>();
  const copyings: Copying[] = [];
  const copies = new Set<number>();
  for (const text of range(texts.length).sort((a, b) => words[b].starts.length - words[a].starts.length)) {
    const { runs, starts, ends } = words[text];
    const matches = runs.flatMap(
      (run, first) => holders.get(run)?.map((source) => ({ source, first })) ?? [],
    );
    const found = [...groupBy(matches, ({ source }) => source)].map(([source, own]): Copying => {
      const { size } = coveredBy(own.map(({ first }) => first));
      const opening = texts[text]
        .slice(starts[own[0].first], ends[own[0].first + LEAST_RUN - 1])
        .replaceAll('\n', ' ');
      return { text, source, words: size, opening, isCopy: size >= COPY_SHARE * starts.length };
    });
    const copy = found.find(({ isCopy }) => isCopy);
    copyings.push(...(copy ? [copy] : found));
    if (copy) copies.add(text);
    else
      for (const run of new Set(runs))
        holders.set(run, [...(holders.get(run) ?? []), text].slice(0, MOST_SOURCES));
  }
  const own = texts.map((text, at) => {
    if (copies.has(at)) return '';
    const firsts = words[at].runs.flatMap((run, first) => (holders.get(run)!.length > 1 ? first : []));
    return without(text, words[at], coveredBy(firsts));
  });
  return { own, copyings };
}
