import emojiRegex from 'emoji-regex';
import { COMBINING, DIGIT, LETTER, PICTURE, SPACE, UNSPACED, classAt, nextCharacter } from './characters.ts';

export type TokenKind = 'word' | 'number' | 'mark' | 'emoji';
type Emit = (kind: TokenKind, start: number, end: number) => void;

const EMOJI = new RegExp(emojiRegex().source, 'y');
const AFTER_ELISION = /[aeiouhyàâäéèêëìîïòôöùûüœæ]/i;
/** French, Italian and Catalan words that lose their vowel before another. None begins an English contraction. */
const ELIDED = new Set(
  `l d j m n s t c v qu jusqu lorsqu puisqu quoiqu quelqu un all dall dell nell sull coll quell quest
   nessun qualcun senz anch com cos dov mezz tutt quand sant`.split(/\s+/),
);
/** The segmenter's time grows with the square of its input. */
const LONGEST_SEGMENTED = 500;
let segmenter: Intl.Segmenter | undefined;

/** Which words an apostrophe parts from a following vowel. */
type Elision = 'listed' | 'all' | 'none';
const ELISIONS: Partial<Record<string, Elision>> = { und: 'listed', fr: 'listed', ca: 'listed', it: 'all' };

function joinsWord(text: string, start: number, index: number, elision: Elision): boolean {
  const unit = text.charCodeAt(index);
  if ((unit !== 0x27 && unit !== 0x2019) || classAt(text, index + 1) !== LETTER) return false;
  if (elision === 'none' || !AFTER_ELISION.test(text[index + 1])) return true;
  return elision === 'listed' && !ELIDED.has(text.slice(start, index).toLowerCase());
}

function joinsNumber(text: string, index: number): boolean {
  return '.,:'.includes(text[index]) && classAt(text, index + 1) === DIGIT;
}

function scanSpaced(text: string, start: number, emit: Emit, elision: Elision): number {
  let end = start;
  // Most words are plain letters, which need none of the care below.
  while (end < text.length && ((text.charCodeAt(end) | 0x20) - 0x61) >>> 0 < 26) end++;
  let hasLetter = end > start;
  while (end < text.length) {
    const kind = classAt(text, end);
    if (kind === LETTER) hasLetter = true;
    else if (kind === SPACE) break;
    else if (kind !== DIGIT && kind !== COMBINING) {
      if (!(hasLetter ? joinsWord(text, start, end, elision) : joinsNumber(text, end))) break;
    }
    end = nextCharacter(text, end);
  }
  emit(hasLetter ? 'word' : 'number', start, end);
  return end;
}

function scanUnspaced(text: string, start: number, emit: Emit): number {
  let end = start;
  for (let kind = UNSPACED; kind === COMBINING || (kind === UNSPACED && end - start < LONGEST_SEGMENTED);) {
    end = nextCharacter(text, end);
    kind = classAt(text, end);
  }
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  for (const { index, segment } of segmenter.segment(text.slice(start, end))) {
    emit('word', start + index, start + index + segment.length);
  }
  return end;
}

function scanSign(text: string, start: number, emit: Emit): number {
  EMOJI.lastIndex = start;
  // Signs such as © and ™ may be drawn as emoji, but are typed as text.
  const isEmoji = classAt(text, start) === PICTURE && text.charCodeAt(start) > 0x2300 && EMOJI.test(text);
  const end = isEmoji ? EMOJI.lastIndex : nextCharacter(text, start);
  emit(isEmoji ? 'emoji' : 'mark', start, end);
  return end;
}

/** Reports each word, number, emoji and other sign of a normalised text, in order. A hyphen parts words. */
export function scan(text: string, emit: Emit, language = 'und'): void {
  const elision = ELISIONS[language] ?? 'none';
  for (let index = 0; index < text.length;) {
    const kind = text.charCodeAt(index) === 0x20 ? SPACE : classAt(text, index);
    if (kind === SPACE) index++;
    else if (kind === LETTER || kind === DIGIT) index = scanSpaced(text, index, emit, elision);
    else if (kind === UNSPACED) index = scanUnspaced(text, index, emit);
    else index = scanSign(text, index, emit);
  }
}

/** A text's length, which a correction of its language does not change. */
export function countWords(text: string): number {
  let words = 0;
  scan(text, (kind) => {
    if (kind === 'word') words++;
  });
  return words;
}
