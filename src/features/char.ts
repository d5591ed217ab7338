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
  nextCharacter,
} from '../text/characters.ts';
import { numberedTerms, term } from '../text/term.ts';
import { defineFeature, ngramOptions, type Family } from './feature.ts';

const character = numberedTerms(String.fromCodePoint);
const GAP = term('␣');
const [SMALL, CAPITAL, FIGURE] = ['x', 'X', '0'].map(term);

const characterNgrams = defineFeature({
  id: 'char.ngrams',
  label: 'Character n-grams',
  help: 'Runs of characters as typed, with spaces (␣) and punctuation.',
  options: ngramOptions(1, 4),
  joiner: '',
  per: 'item',
  count({ value }, tally) {
    for (let start = 0, end; start < value.length; start = end) {
      const codePoint = codePointAt(value, start);
      end = start + (codePoint > 0xffff ? 2 : 1);
      if (classOf(codePoint) !== SPACE) tally.add(character(codePoint), start, end);
      else if (!isHyphenGap(value, start)) tally.add(GAP, start, end);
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
  help: 'Runs of marks and spaces, with each word reduced to x or X and each digit to 0.',
  options: ngramOptions(1, 5),
  joiner: '',
  per: 'item',
  count({ value }, tally) {
    for (let start = 0, end; start < value.length; start = end) {
      end = nextCharacter(value, start);
      const kind = classAt(value, start);
      if (isLetter(kind)) {
        while (isLetter(classAt(value, end))) end = nextCharacter(value, end);
        tally.add(isCapital(codePointAt(value, start)) ? CAPITAL : SMALL, start, end);
      } else if (kind === DIGIT) tally.add(FIGURE, start, end);
      else if (kind !== SPACE) tally.add(character(codePointAt(value, start)), start, end);
      else if (!isHyphenGap(value, start)) tally.add(GAP, start, end);
    }
  },
});

export const characters: Family = {
  id: 'char',
  label: 'Characters',
  help: 'Spelling, endings and typing habits, below the level of the word.',
  features: [characterNgrams, shapeNgrams],
};
