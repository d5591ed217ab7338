import { COMBINING, DIGIT, LETTER, UNSPACED, classAt } from '../../text/characters.ts';

const RUN = 8;
/** One run of words in eight is kept, chosen by its hash so that every copy keeps the same ones (Manber 1994). */
const SAMPLE_SHIFT = 29;
const MULTIPLIER = 0x01000193;
const OUTGOING = Array.from({ length: RUN }).reduce<number>((power) => Math.imul(power, MULTIPLIER), 1);
const [UNSEEN, SEPARATOR, STANDS_ALONE] = [0, 1, 0x10000];
const folded = new Int32Array(0x10000);

function fold(unit: number): number {
  const character = String.fromCharCode(unit);
  const kind = classAt(character, 0);
  if (kind === UNSPACED) return (folded[unit] = unit + STANDS_ALONE);
  const isSpelt = kind === LETTER || kind === DIGIT || kind === COMBINING;
  return (folded[unit] = isSpelt ? character.toLowerCase().charCodeAt(0) : SEPARATOR);
}

/** A character as copies are compared: without case, and with all spaces and signs alike. */
function foldedAt(text: string, index: number): number {
  const unit = text.charCodeAt(index);
  return folded[unit] === UNSEEN ? fold(unit) : folded[unit];
}

/** Pairs of a hash of eight words and the place where they end. */
export function fingerprintsOf(text: string): Int32Array {
  const pairs: number[] = [];
  const recent = new Int32Array(RUN);
  let word = 0;
  let run = 0;
  let words = 0;
  for (let index = 0; index <= text.length; index++) {
    const code = index < text.length ? foldedAt(text, index) : SEPARATOR;
    if (code !== SEPARATOR) word = (Math.imul(word, 31) + code) | 0;
    if ((code !== SEPARATOR && code < STANDS_ALONE) || word === 0) continue;
    run = (Math.imul(run, MULTIPLIER) + word - Math.imul(recent[words % RUN], OUTGOING)) | 0;
    recent[words++ % RUN] = word;
    word = 0;
    if (words >= RUN && Math.imul(run ^ (run >>> 15), 0x9e3779b1) >>> SAMPLE_SHIFT === 0)
      pairs.push(run, index);
  }
  return Int32Array.from(pairs);
}

/** Walks two texts in one direction while they agree, and returns the last place in `a` that did. `stop` is not reached. */
export function agreesUntil(a: string, from: number, b: string, start: number, stop: number): number {
  const step = stop < from ? -1 : 1;
  let last = from - step;
  for (let i = from, j = start; i !== stop && j >= 0 && j < b.length;) {
    const [left, right] = [foldedAt(a, i), foldedAt(b, j)];
    if (left === SEPARATOR) i += step;
    else if (right === SEPARATOR) j += step;
    else if (left !== right) break;
    else {
      last = i;
      i += step;
      j += step;
    }
  }
  return last;
}
