import { range } from '../math/lists.ts';
import {
  COMBINING,
  DIGIT,
  LETTER,
  SPACE,
  UNSPACED,
  classAt,
  classOf,
  codePointAt,
  isHyphenGap,
  isPlainLetter,
  nextCharacter,
} from '../text/characters.ts';
import { numberedTerms, term, type Term } from '../text/term.ts';
import { unitsOf } from '../text/units.ts';
import { defineFeature, ngramOptions, type Family } from './feature.ts';
import type { Tally } from './tally.ts';

const character = numberedTerms(String.fromCodePoint);
const GAP = term('␣');
const [SMALL, CAPITAL, FIGURE] = ['x', 'X', '0'].map(term);

const HYPHEN = 0x2d;

const termOf = (codePoint: number): Term => (classOf(codePoint) === SPACE ? GAP : character(codePoint));
/** The terms of ASCII, which is most of many texts. */
const TYPED = range(0x80).map(termOf);

/** Adds the character at `start`, and returns its end. */
function addCharacter(text: string, start: number, tally: Tally): number {
  const [found, end] = [termOf(codePointAt(text, start)), nextCharacter(text, start)];
  if (found !== GAP || !isHyphenGap(text, start)) tally.add(found, start, end);
  return end;
}

const characterNgrams = defineFeature({
  id: 'char.ngrams',
  label: 'Character n-grams',
  help: 'Sequences of characters as typed, with spaces (␣) and punctuation.',
  options: ngramOptions(1, 4),
  joiner: '',
  per: 'item',
  count({ value }, tally) {
    const units = unitsOf(value);
    for (let start = 0, last = 0, length = value.length; start < length;) {
      const unit = units[start];
      if (unit < TYPED.length && last !== HYPHEN) tally.add(TYPED[unit], start, ++start);
      else start = addCharacter(value, start, tally);
      last = unit;
    }
  },
});

const isLetter = (kind: number): boolean => kind === LETTER || kind === UNSPACED || kind === COMBINING;

function isCapital(codePoint: number): boolean {
  return codePoint < 0x80 ? codePoint < 0x61 : /\p{Lu}/u.test(character(codePoint).name);
}

const shapeNgrams = defineFeature({
  id: 'char.shapes',
  label: 'Shape n-grams',
  help: 'N-grams of marks and spaces, with each word reduced to x or X and each digit to 0.',
  options: ngramOptions(1, 5),
  joiner: '',
  per: 'item',
  count({ value }, tally) {
    const units = unitsOf(value);
    for (let start = 0, end, length = value.length; start < length; start = end) {
      const unit = units[start];
      const kind = unit < 0x80 ? classOf(unit) : classAt(value, start);
      if (isLetter(kind)) {
        for (end = start; isPlainLetter(units[end]);) end++;
        if (units[end] >= 0x80) while (isLetter(classAt(value, end))) end = nextCharacter(value, end);
        tally.add(isCapital(unit < 0x80 ? unit : codePointAt(value, start)) ? CAPITAL : SMALL, start, end);
      } else if (kind === DIGIT) tally.add(FIGURE, start, (end = nextCharacter(value, start)));
      else if (unit === 0x20 && start > 0 && units[start - 1] !== HYPHEN)
        tally.add(GAP, start, (end = start + 1));
      else end = addCharacter(value, start, tally);
    }
  },
});

export const characters: Family = {
  id: 'char',
  label: 'Characters',
  help: 'Spelling, endings and typing habits, below the level of the word.',
  features: [characterNgrams, shapeNgrams],
};
