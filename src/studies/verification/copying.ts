import type { Prose } from '../../corpus/document.ts';
import { gramsOf, overlap, type Grams } from '../../methods/verification/grams.ts';
import { spellingOf, type Marked } from '../../methods/verification/masking.ts';
import { tokenise } from '../../text/text.ts';

/** Few people write this many words in a row alike, unless one text was made from the other. */
const RUN_WORDS = 8;
const MOST_COPIED = 0.25;

/** The runs of words by which a copy is known, whatever was done to its case and punctuation. */
export function runsOf(texts: readonly Prose[]): Grams {
  const words = texts.flatMap(({ text }) =>
    tokenise(text)
      .tokens.filter(({ kind }) => kind === 'word')
      .map(spellingOf),
  );
  return gramsOf(Int32Array.from(words), RUN_WORDS);
}

/** The same for a text that is marked already. Its punctuation counts, so compare it only with others of its kind. */
export const markedRuns = ({ spellings }: Marked): Grams => gramsOf(spellings, RUN_WORDS);

/** Whether so much of a text stands word for word in others that similarity would show copying, not authorship. */
export function isCopied(text: Grams, others: Grams): boolean {
  return overlap(text, others) > MOST_COPIED;
}
