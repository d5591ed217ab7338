import { DIGIT, LETTER, MARK, SPACE, classAt } from '../text/characters.ts';
import { countWords } from '../text/scanner.ts';

/** What a character does to the bit that says "a letter has been seen since the last sign or space". */
const [SETS, KEEPS, CLEARS, UNUSUAL] = [0b11, 0b10, 0b100, 0b1000];
const EFFECTS: Partial<Record<number, number>> = {
  [LETTER]: SETS,
  [DIGIT]: KEEPS,
  [SPACE]: CLEARS,
  [MARK]: CLEARS,
};
const effects = new Uint8Array(0x10000);

function lookUp(unit: number): number {
  const character = String.fromCharCode(unit);
  const effect = /['’\ud800-\udfff]/.test(character) ? undefined : EFFECTS[classAt(character, 0)];
  return (effects[unit] = effect ?? UNUSUAL);
}

/** The scanner's count of a normalised text, sooner: only the stretches with an apostrophe, emoji or the like go to it. */
export function quickWordCount(text: string): number {
  let words = 0;
  let inWord = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const effect = effects[unit] || lookUp(unit);
    if (effect === UNUSUAL) {
      const start = text.lastIndexOf(' ', index) + 1;
      const space = text.indexOf(' ', index);
      const end = space < 0 ? text.length : space;
      words += countWords(text.slice(start, end)) - quickWordCount(text.slice(start, index));
      index = end;
      inWord = 0;
    } else {
      words += effect & ~inWord & 1;
      inWord = ((inWord & (effect >> 1)) | effect) & 1;
    }
  }
  return words;
}
