import { languageOf } from '../../text/language/identify.ts';
import { UNDETERMINED } from '../../text/language/tags.ts';

/** Control codes, private-use signs and the sign for an unknown character: the numbers of glyphs, taken for text. */
const UNREADABLE = /[^\P{Cc}\s]|\p{Co}|\p{Cn}|\ufffd/gu;
const VOWEL = /[aeiouyæøœıɛɔəǝɩʊɨʉ]/giu;
const LEAST_SIGNS = 30;
const LEAST_LETTERS = 40;

/**
 * Whether a page's text is not what is printed on it, as when a font has lost the table from its glyphs to letters.
 * Glyphs that are mapped to other letters give words of no language, with few vowels or with capitals anywhere.
 */
export function isGarbled(page: string): boolean {
  // Figures, and rows of dots or rules, are neither here nor there. Nor is a bullet from a symbol font.
  const text = page
    .replace(/^\p{Co} /gmu, '')
    .replace(/([\p{P}\p{S}])(?: ?\1){2,}|\d+(?:[.,:/-]\d+)*%?/gu, ' ');
  const count = (pattern: RegExp, within = text): number => within.match(pattern)?.length ?? 0;
  const [signs, unreadable] = [count(/\S/gu), count(UNREADABLE)];
  if (unreadable > 3 && unreadable > 0.1 * signs) return true;
  if (signs < LEAST_SIGNS) return false;
  if (count(/[\p{L}\p{M}]/gu) < 0.4 * signs) return true;
  const latin = count(/\p{Script=Latin}/gu);
  if (latin < Math.max(LEAST_LETTERS, signs / 2)) return false;
  // Cyrillic or Greek, read as Western European.
  if (count(/[À-ÿ]/g) > 0.6 * latin) return true;
  const bare = text.normalize('NFD').replace(/\p{M}/gu, '');
  const words = bare.match(/\p{Ll}{4,}/gu) ?? [];
  const unsayable = words.filter((word) => count(VOWEL, word) === 0).length;
  const isOdd =
    count(VOWEL, bare) < 0.28 * latin ||
    unsayable > Math.max(3, 0.1 * words.length) ||
    count(/\p{Ll}\p{Lu}/gu) > 0.12 * latin;
  return isOdd && languageOf(text) === UNDETERMINED;
}
