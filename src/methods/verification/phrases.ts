import type { Document } from '../../corpus/document.ts';
import { range } from '../../math/lists.ts';
import { quantile } from '../../math/statistics.ts';
import type { Author } from '../../representation/writers.ts';
import { closesSentence, isMasked, spellingOf, type Maskable } from '../../text/maskable.ts';
import { endOf, tokenise, type Span } from '../../text/text.ts';
import { eachNgram, trieOf, type Ngram } from '../ngram/trie.ts';

const LONGEST = 6;
const MOST_PLACES = 3;
const ITEMS = 12;

export interface Place extends Span {
  readonly document: Document;
}

/** How one side uses a phrase. */
export interface Use {
  count: number;
  /** The candidate's texts that have it, or the reference authors who do. */
  users: number;
  lastUser: number;
  /** The first place in each of the first few users. */
  readonly places: Place[];
}

export type Phrase = Ngram<{ readonly known: Use; readonly reference: Use }>;

const unused = (): Use => ({ count: 0, users: 0, lastUser: -1, places: [] });

function tally(root: Phrase, side: 'known' | 'reference', document: Document, user: number): void {
  const text = tokenise(document.text);
  eachNgram(root, text.tokens.map(spellingOf), (phrase, first) => {
    const use = phrase[side];
    use.count++;
    if (use.lastUser === user) return;
    use.lastUser = user;
    if (use.users++ < MOST_PLACES)
      use.places.push({ document, start: text.starts[first], end: endOf(text, first + phrase.length - 1) });
  });
}

/** The phrases of some questioned texts, with their use in all that the candidate and the reference authors wrote. */
export function phrasesOf(
  texts: readonly Maskable[],
  candidate: Author,
  reference: readonly Author[],
): Phrase {
  const root = trieOf(
    texts.map(({ spellings }) => spellings),
    LONGEST,
    () => ({ known: unused(), reference: unused() }),
  );
  candidate.texts.forEach((document, number) => tally(root, 'known', document, number));
  reference.forEach(({ texts }, author) => {
    for (const document of texts) tally(root, 'reference', document, author);
  });
  return root;
}

/** How many of a text's phrases each of some equal samples has to itself (Grieve et al. 2019). The candidate's is first. */
export function soleCounts(
  root: Phrase,
  own: ReadonlyMap<Phrase, unknown>,
  samples: readonly Maskable[],
): { candidate: number; median: number; most: number } {
  const SEVERAL = -1;
  const holders = new Map<Phrase, number>();
  samples.forEach(({ spellings }, sample) =>
    eachNgram(root, spellings, (phrase) => {
      if (own.has(phrase)) holders.set(phrase, (holders.get(phrase) ?? sample) === sample ? sample : SEVERAL);
    }),
  );
  const counts = samples.map(() => 0);
  for (const holder of holders.values()) if (holder !== SEVERAL) counts[holder]++;
  const [candidate, ...others] = counts;
  return { candidate, median: quantile(others, 0.5), most: Math.max(...others) };
}

/** A questioned document, or its opening. */
export interface Opening {
  readonly document: Document;
  readonly maskable: Maskable;
  /** Whether it, or a text that it is compared with, is uncorrected OCR. */
  readonly hasOcr: boolean;
}

/** A word that the masking keeps, and so neither a mark nor a misreading. */
export const isCommonWord = (text: Maskable, index: number, kept: ReadonlySet<number>): boolean =>
  !isMasked(text, index, kept) && /^\p{L}+$/u.test(text.text.slice(text.starts[index], text.ends[index]));

/** A phrase's place in a questioned text. */
interface Occurrence extends Place {
  readonly isTopical: boolean;
}

export function occurrencesIn(
  root: Phrase,
  openings: readonly Opening[],
  kept: ReadonlySet<number>,
): Map<Phrase, Occurrence[]> {
  const found = new Map<Phrase, Occurrence[]>();
  for (const { document, maskable, hasOcr } of openings) {
    eachNgram(root, maskable.spellings, (phrase, first) => {
      const indexes = range(phrase.length).map((step) => first + step);
      if (indexes.slice(0, -1).some((index) => closesSentence(maskable, index))) return;
      if (hasOcr && !indexes.every((index) => isCommonWord(maskable, index, kept))) return;
      if (!found.has(phrase)) found.set(phrase, []);
      found.get(phrase)!.push({
        document,
        start: maskable.starts[first],
        end: maskable.ends[first + phrase.length - 1],
        isTopical: indexes.some((index) => isMasked(maskable, index, kept)),
      });
    });
  }
  return found;
}

export type Item = readonly [Phrase, readonly Occurrence[]];

/** The best items, none of which overlaps a better one. Those that may be topic get at most half of the places. */
export function best(items: Item[], worth: (item: Item) => number): Item[] {
  const chosen: Item[] = [];
  const overlaps = (a: Place, b: Place): boolean =>
    a.document === b.document && a.start < b.end && b.start < a.end;
  for (const item of items.sort((a, b) => worth(b) - worth(a))) {
    const [first] = item[1];
    if (chosen.length === ITEMS) break;
    if (first.isTopical && chosen.filter(([, [own]]) => own.isTopical).length >= ITEMS / 2) continue;
    if (!chosen.some(([, places]) => places.some((place) => overlaps(place, first)))) chosen.push(item);
  }
  return chosen;
}
