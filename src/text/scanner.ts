import emojiRegex from 'emoji-regex';
import { wordSet, type Language } from '../lang/language.ts';
import { LANGUAGES } from '../lang/languages.ts';
import {
  COMBINING,
  DIGIT,
  LETTER,
  PICTURE,
  SPACE,
  UNSPACED,
  classAt,
  isPlainLetter,
  nextCharacter,
} from './characters.ts';
import { KEPT_UNITS, unitsOf } from './units.ts';

export const KINDS = ['word', 'number', 'mark', 'emoji'] as const;
export type TokenKind = (typeof KINDS)[number];
export const WORD = KINDS.indexOf('word');
const NUMBER = KINDS.indexOf('number');
const SIGN = KINDS.indexOf('mark');
const PICTOGRAM = KINDS.indexOf('emoji');

/** Where the tokens of a text lie. Only the first `count` cells of each array are its own, until the next scan. */
export class Scan {
  count = 0;
  words = 0;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** Places in {@link KINDS}. */
  readonly kinds: Uint8Array;

  constructor(room: number) {
    this.starts = new Int32Array(room);
    this.ends = new Int32Array(room);
    this.kinds = new Uint8Array(room);
  }

  add(kind: number, start: number, end: number): void {
    this.starts[this.count] = start;
    this.ends[this.count] = end;
    this.kinds[this.count++] = kind;
    if (kind === WORD) this.words++;
  }
}

const EMOJI = new RegExp(emojiRegex().source, 'y');
const AFTER_ELISION = /[aeiouhyàâäéèêëìîïòôöùûüœæ]/i;
/** The segmenter's time grows with the square of its input. */
const LONGEST_SEGMENTED = 500;
let segmenter: Intl.Segmenter | undefined;

/** Whether an apostrophe parts this word from a following vowel. */
type Elision = (word: string) => boolean;

function elisionOf({ elided, elidesAny }: Language): Elision {
  const words = wordSet(elided);
  return (word) => elidesAny ?? words.has(word.toLowerCase());
}

const ELISIONS = new Map(Object.entries(LANGUAGES).map(([code, own]) => [code, elisionOf(own!)]));
// No elided word begins an English contraction, so a text of undetermined language can take them all.
ELISIONS.set(
  'und',
  elisionOf({
    elided: Object.values(LANGUAGES)
      .map((own) => own?.elided)
      .join(' '),
  }),
);
const NO_ELISION = elisionOf({});

function joinsWord(text: string, start: number, index: number, elision: Elision): boolean {
  const unit = text.charCodeAt(index);
  if ((unit !== 0x27 && unit !== 0x2019) || classAt(text, index + 1) !== LETTER) return false;
  return !AFTER_ELISION.test(text[index + 1]) || !elision(text.slice(start, index));
}

function joinsNumber(text: string, index: number): boolean {
  return '.,:'.includes(text[index]) && classAt(text, index + 1) === DIGIT;
}

function scanSpaced(text: string, start: number, found: Scan, elision: Elision): number {
  let end = start;
  let hasLetter = false;
  while (end < text.length) {
    const kind = classAt(text, end);
    if (kind === LETTER) hasLetter = true;
    else if (kind === SPACE) break;
    else if (kind !== DIGIT && kind !== COMBINING) {
      if (!(hasLetter ? joinsWord(text, start, end, elision) : joinsNumber(text, end))) break;
    }
    end = nextCharacter(text, end);
  }
  found.add(hasLetter ? WORD : NUMBER, start, end);
  return end;
}

function scanUnspaced(text: string, start: number, found: Scan): number {
  let end = start;
  for (let kind = UNSPACED; kind === COMBINING || (kind === UNSPACED && end - start < LONGEST_SEGMENTED);) {
    end = nextCharacter(text, end);
    kind = classAt(text, end);
  }
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  for (const { index, segment } of segmenter.segment(text.slice(start, end))) {
    found.add(WORD, start + index, start + index + segment.length);
  }
  return end;
}

function scanSign(text: string, start: number, found: Scan): number {
  EMOJI.lastIndex = start;
  // Signs such as © and ™ may be drawn as emoji, but are typed as text.
  const isEmoji = classAt(text, start) === PICTURE && text.charCodeAt(start) > 0x2300 && EMOJI.test(text);
  const end = isEmoji ? EMOJI.lastIndex : nextCharacter(text, start);
  found.add(isEmoji ? PICTOGRAM : SIGN, start, end);
  return end;
}

/** Adds whatever starts at `index`, and returns its end. */
function scanAny(text: string, index: number, found: Scan, elision: Elision): number {
  const kind = classAt(text, index);
  if (kind === SPACE) return index + 1;
  if (kind === LETTER || kind === DIGIT) return scanSpaced(text, index, found, elision);
  return kind === UNSPACED ? scanUnspaced(text, index, found) : scanSign(text, index, found);
}

/** Adds the words of plain letters and their commonest marks, which are most of a text, up to anything else. */
function scanPlain(units: Uint16Array, from: number, length: number, found: Scan): number {
  let start = from;
  while (start < length) {
    let end = start;
    while (isPlainLetter(units[end])) end++;
    const next = units[end];
    const isMark = next >= 0x2c && next <= 0x2e;
    if (next !== 0x20 && !isMark) break;
    if (end > start) found.add(WORD, start, end);
    if (isMark) found.add(SIGN, end, end + 1);
    start = end + 1;
  }
  return start;
}

const kept = new Scan(KEPT_UNITS);

/** Finds each word, number, emoji and other sign of a normalised text, in order. A hyphen parts words. */
export function scan(text: string, language = 'und', units = unitsOf(text)): Scan {
  const elision = ELISIONS.get(language) ?? NO_ELISION;
  const found = text.length > KEPT_UNITS ? new Scan(text.length) : kept;
  found.count = found.words = 0;
  for (let index = 0; (index = scanPlain(units, index, text.length, found)) < text.length;)
    index = scanAny(text, index, found, elision);
  return found;
}

/** A text's length, which a correction of its language does not change. */
export function countWords(text: string): number {
  return scan(text).words;
}
