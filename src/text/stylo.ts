/** The scripts that R's stylo reads. Anything else, a digit too, parts two words. */
const SCRIPTS = 'Latin Greek Coptic Cyrillic Hebrew Arabic Georgian Hiragana Katakana Han Hangul'.split(' ');
const LETTER = `[[\\p{L}\\p{M}]&&[${SCRIPTS.map((script) => `\\p{scx=${script}}`).join('')}]]`;
const CONTRACTION = `(?<=${LETTER})'(?=(?:[tsdm]|ll|ve|em|im|re)(?![\\p{L}\\p{N}_]))`;
/** A hyphen belongs to a word unless stylo, which takes a run five at a time, finds two or more of them. */
const PIECE = new RegExp(`(-{2,5})|(?:[a-z^]|${LETTER}|-(?!-)|${CONTRACTION})+`, 'giv');

/**
 * Finds words as stylo does in its default mode, `English.all`: in lower case, with `men's` as `men^s`, and with
 * single hyphens kept. `start` and `end` are places in `text`.
 */
export function scanStylo(text: string, found: (word: string, start: number, end: number) => void): void {
  for (const { 0: piece, 1: dash, index } of text.matchAll(PIECE)) {
    if (dash || piece === '-') continue;
    found(piece.toLowerCase().replaceAll("'", '^'), index, index + piece.length);
  }
}
