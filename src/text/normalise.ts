import { UNSPACED_SCRIPTS } from './characters.ts';

// Control codes, soft hyphens, zero-width spaces, direction marks and byte order marks. Joiners stay: they spell.
const INVISIBLE =
  // eslint-disable-next-line no-control-regex
  /[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
// eslint-disable-next-line no-control-regex
export const TERMINAL_COLOUR = /\x1b\[[\d;]*m/g;
/** A longer line is taken for a paragraph, not for a line that a program wrapped. */
export const WIDEST_WRAP = 130;
const LIGATURE = /[\ufb00-\ufb06]/g;
const IRREGULAR_SPACE = /\s{2,}|[^\S ]/g;
/** A text with nothing but printable ASCII and line feeds is spared most searches. */
const UNPLAIN = /[^\n -~]/;
const BLANK_LINE = /\n[^\S\n]*\n/;
const WIDE = `(?:${UNSPACED_SCRIPTS}|[\\u3001-\\u303f\\uff01-\\uff5e])`;
const WRAP_WITHOUT_SPACES = new RegExp(`(?<=${WIDE})[^\\S\\n]*\\n\\s*(?=${WIDE})`, 'gu');

/** With plain characters and line ends, and no line breaks inside writing that has no spaces. */
function evened(raw: string): string {
  const text = raw
    .replace(TERMINAL_COLOUR, '')
    .replace(INVISIBLE, '')
    .replace(LIGATURE, (ligature) => ligature.normalize('NFKC'))
    .normalize('NFC')
    .replace(/\r\n?|\x85/g, '\n')
    .trim();
  return /[\u0e00-\uffff]/.test(text) ? text.replace(WRAP_WITHOUT_SPACES, '') : text;
}

/**
 * The text as it is analysed: everything that a file format or an editor may have done is evened out, and
 * nothing that the writer chose. Each run of white space becomes one character. That is a line feed between
 * paragraphs, for the reader's sake alone: no feature tells it from a space.
 */
export function normalise(raw: string): string {
  const lines = raw.replaceAll('\r\n', '\n');
  const isPlain = !UNPLAIN.test(lines);
  const text = isPlain ? lines.trim() : evened(raw);
  // With no two spaces together, each line feed already stands between paragraphs.
  if (isPlain && !/[ \n]{2}/.test(text)) return text;
  const paragraphBreak = BLANK_LINE.test(text) ? BLANK_LINE : /\n/;
  return text.replace(IRREGULAR_SPACE, (run) => (paragraphBreak.test(run) ? '\n' : ' '));
}
