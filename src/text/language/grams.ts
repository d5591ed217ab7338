import { COMBINING, LETTER, UNSPACED, classOf, codePointAt } from '../characters.ts';

export const LONGEST_GRAM = 4;
const GAP = 0x20;
const APOSTROPHE = 0x27;
const folded = new Int32Array(0x10000);

function fold(codePoint: number): number {
  if (codePoint === APOSTROPHE || codePoint === 0x2019) return APOSTROPHE;
  if (![LETTER, UNSPACED, COMBINING].includes(classOf(codePoint))) return GAP;
  return String.fromCodePoint(codePoint).toLowerCase().codePointAt(0) as number;
}

/** A text's letters in lower case, with one space for whatever stands before, between and after its words. */
export function lettersOf(text: string): number[] {
  const letters = [GAP];
  for (let index = 0, last = GAP; index < text.length; index++) {
    const codePoint = codePointAt(text, index);
    if (codePoint > 0xffff) index++;
    const letter = codePoint > 0xffff ? fold(codePoint) : (folded[codePoint] ||= fold(codePoint));
    if (letter !== GAP || last !== GAP) letters.push((last = letter));
  }
  if (letters.at(-1) !== GAP) letters.push(GAP);
  return letters;
}

/** The 31-bit hash of each n-gram of `shortest` to `longest` letters. None is 0. A space may only open or close one. */
export function gramsOf(letters: readonly number[], shortest = 1, longest = LONGEST_GRAM): number[] {
  const grams: number[] = [];
  for (let first = 0; first < letters.length; first++) {
    let hash = 0;
    for (let length = 1; length <= longest && first + length <= letters.length; length++) {
      const letter = letters[first + length - 1];
      hash = Math.imul((hash ^ (hash >>> 15)) + letter, 0x9e3779b1);
      if (length >= shortest && (length > 1 || letter !== GAP)) grams.push(hash >> 1 || 1);
      if (length > 1 && letter === GAP) break;
    }
  }
  return grams;
}

/** Stretches of `length` characters from evenly spaced places, so that no title or quotation speaks for a text. */
export function spreadSample(text: string, stretches: number, length: number): string {
  if (text.length <= stretches * length) return text;
  let sample = '';
  for (let stretch = 0; stretch < stretches; stretch++) {
    const from = Math.floor(((stretch + 0.5) * text.length) / stretches - length / 2);
    sample += `${text.slice(from, from + length)} `;
  }
  return sample;
}
