import { spreadSample } from './grams.ts';

const SCRIPTS = [
  'Latin',
  'Cyrillic',
  'Greek',
  'Arabic',
  'Hebrew',
  'Han',
  'Hangul',
  'Devanagari',
  'Bengali',
  'Gujarati',
  'Gurmukhi',
  'Tamil',
  'Telugu',
  'Kannada',
  'Malayalam',
  'Sinhala',
  'Thai',
  'Lao',
  'Khmer',
  'Myanmar',
  'Armenian',
  'Georgian',
  'Ethiopic',
];
/** Japanese mixes three scripts in any proportion, so they count as one. */
const KANA = '\\p{sc=Hiragana}\\p{sc=Katakana}';
const OUTSIDE = SCRIPTS.map(
  (script) => [script, new RegExp(`[^\\p{sc=${script}}${script === 'Han' ? KANA : ''}]+`, 'gu')] as const,
);
const LEAST_LETTERS = 8;

/** The script of most of a text's letters, if it has enough of them and one script prevails. */
export function scriptOf(text: string): string | undefined {
  const letters = spreadSample(text, 10, 20).replace(/\P{L}+/gu, '');
  if (letters.length < LEAST_LETTERS) return undefined;
  return OUTSIDE.find(([, others]) => 2 * letters.replace(others, '').length > letters.length)?.[0];
}
