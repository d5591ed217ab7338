import { COMBINING, DIGIT, LETTER, UNSPACED, classAt } from '../../text/characters.ts';
import { KEPT_UNITS, unitsOf } from '../../text/units.ts';

/** One place in 32 is kept, chosen by its hash so that every copy keeps the same ones (Manber 1994). */
const SAMPLE_SHIFT = 27;
const SEPARATOR = 2;
/** For each character, {@link SEPARATOR} or an odd random number that its capital shares; 0 until it is first met. */
const folded = new Int32Array(0x10000);
const keptPairs = new Int32Array(2 * KEPT_UNITS);

function fold(unit: number): number {
  const character = String.fromCharCode(unit);
  if (![LETTER, DIGIT, COMBINING, UNSPACED].includes(classAt(character, 0)))
    return (folded[unit] = SEPARATOR);
  const mixed = Math.imul(character.toLowerCase().charCodeAt(0), 0x9e3779b1);
  return (folded[unit] = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) | 1);
}

/** A character as copies are compared: without case, and with all spaces and signs alike. */
function foldedAt(text: string, index: number): number {
  const unit = text.charCodeAt(index);
  return folded[unit] || fold(unit);
}

/**
 * Pairs of a hash of 32 letters and the place of the last. It is a gear hash: each letter shifts the earlier ones a bit
 * further out. A separator changes nothing, by arithmetic, since a branch at every word's end would be slow.
 */
export function fingerprintsOf(text: string): Int32Array {
  const units = unitsOf(text);
  const pairs = text.length > KEPT_UNITS ? new Int32Array(2 * text.length) : keptPairs;
  let size = 0;
  for (let index = 0, hash = 0, end = text.length; index < end; index++) {
    const code = folded[units[index]] || fold(units[index]);
    const isLetter = code & 1;
    hash = ((hash << isLetter) + (code & -isLetter)) | 0;
    if (hash >>> SAMPLE_SHIFT !== 0) continue;
    pairs[size] = hash;
    pairs[size + 1] = index;
    size += 2 * isLetter;
  }
  return pairs.slice(0, size);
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
