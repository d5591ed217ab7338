import { memoised } from '../../core/memoised.ts';
import { contentKey, type Prose } from '../../corpus/document.ts';
import { countSequences } from '../../features/counter.ts';
import { positionsIn, unite, type KeyIndex } from '../../features/keys.ts';
import { spellingOf, type Maskable } from '../../text/maskable.ts';
import { tokenise } from '../../text/text.ts';

/** Few people write this many words in a row alike, unless one text was made from the other. */
const N = 8;
const MOST_COPIED = 0.25;

const ngramsOf = (terms: Int32Array): KeyIndex => unite([countSequences([terms], N).keys]).index;

/** The word n-grams by which a copy is known, whatever was done to its case and punctuation. */
export function wordNgrams(texts: readonly Prose[]): KeyIndex {
  const words = texts.flatMap(({ text }) =>
    tokenise(text)
      .tokens.filter(({ kind }) => kind === 'word')
      .map(spellingOf),
  );
  return ngramsOf(Int32Array.from(words));
}

/** The same for a text whose tokens are at hand. Its punctuation counts, so compare it only with others of its kind. */
export const tokenNgrams = ({ spellings }: Maskable): KeyIndex => ngramsOf(spellings);

/** Whether so much of a text stands word for word in others that similarity would show copying, not authorship. */
export function isCopied(text: KeyIndex, others: KeyIndex): boolean {
  const places = positionsIn(others, text.keys);
  return places.filter((place) => place >= 0).length > MOST_COPIED * places.length;
}

/** A test of whether either of two texts is largely a copy of the other, which looks at each pair once. */
export function copyTest(): (a: Prose, b: Prose) => boolean {
  const ngrams = memoised((text: Prose) => wordNgrams([text]));
  const isCopyOf = memoised((a: Prose) => memoised((b: Prose) => isCopied(ngrams(a), ngrams(b))));
  return (a, b) => contentKey(a) === contentKey(b) || isCopyOf(a)(b) || isCopyOf(b)(a);
}
