import { isAmong, nearestLanguage, perLanguage } from './function-words.ts';
import { isSpacedBefore, type Text } from './text.ts';
import { perToken } from './token.ts';

/** A run of tokens; `last` is included. */
export interface Sentence {
  readonly first: number;
  readonly last: number;
}

/** Latin, or borrowed with the names that they stand before. */
const SHARED = 'mr mrs ms dr prof st sr jr vs viz cf fig vol pp';
const abbreviationTest = perLanguage(({ abbreviations = '' }) => isAmong(`${SHARED} ${abbreviations}`));
/** Stops of scripts that put no space after them. */
const WIDE_STOPS = '。！？';
const isStop = perToken((token) => token.kind === 'mark' && `.!?…।॥؟۔${WIDE_STOPS}`.includes(token.form));
const isCloser = perToken((token) => token.kind === 'mark' && `"'”’»)]」』`.includes(token.form));

function closesAbbreviation(text: Text, stop: number): boolean {
  const { tokens } = text;
  if (stop === 0 || tokens[stop].form !== '.') return false;
  const word = tokens[stop - 1];
  if (word.letters !== 1) return abbreviationTest(nearestLanguage(text))(word);
  // An initial, as in "J. Jay", or the last letter of "e.g."
  return (word.casing !== 'lower' && word.form !== 'I') || (tokens[stop - 2]?.form === '.' && !!word.letters);
}

/** Sentences by punctuation alone. Line ends play no part, so wrapping cannot change them. */
export function sentencesOf(text: Text): Sentence[] {
  const { tokens } = text;
  const sentences: Sentence[] = [];
  let first = 0;
  for (let index = 0; index < tokens.length; index++) {
    if (!isStop(tokens[index])) continue;
    const stop = index;
    while (!isSpacedBefore(text, index + 1) && (isStop(tokens[index + 1]) || isCloser(tokens[index + 1])))
      index++;
    const next = tokens.at(index + 1);
    const isApart = isSpacedBefore(text, index + 1) || WIDE_STOPS.includes(tokens[stop].form);
    const speechGoesOn = isCloser(tokens[index]) && next !== undefined && /^\p{Ll}/u.test(next.form);
    if (!isApart || speechGoesOn || closesAbbreviation(text, stop)) continue;
    sentences.push({ first, last: index });
    first = index + 1;
  }
  if (first < tokens.length) sentences.push({ first, last: tokens.length - 1 });
  return sentences;
}
