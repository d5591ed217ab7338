import type { Variable } from '../../lang/language.ts';

// The habits that need no knowledge of a language. The shape of a quotation mark or a dash is none of them, since
// keyboards and word processors choose it, and neither is a second space, which a file's format may drop.

const pattern = (source: string): RegExp => new RegExp(source, 'gmu');

const LETTER = String.raw`[\p{Ll}\p{Lu}]`;
const WORD = `${LETTER}{2}`;

const spaceBefore = (name: string, mark: string): Variable => ({
  name: `Space before ${name}`,
  kind: 'punctuation',
  variants: {
    'no space': pattern(`${mark}(?<=${LETTER}.)(?= |$|[!?])`),
    space: pattern(` ${mark}(?<=${LETTER} .)(?= |$|[!?])`),
  },
});

const repetition = (name: string, mark: string): Variable => ({
  name,
  kind: 'punctuation',
  variants: {
    [mark]: pattern(`[${mark}](?<![!?].)(?![!?])`),
    [mark.repeat(2)]: pattern(`[${mark}]{2}(?<![!?]..)(?![!?])`),
    [`${mark.repeat(3)} or more`]: pattern(`[${mark}]{3,}`),
  },
});

/** Four letters before the stop keep most abbreviations out. */
const AFTER_SENTENCE = String.raw`(?<=(?:\p{Ll}{4}\.|\p{Ll}[!?]) )`;
/** A line of one word says little of how its writer opens or ends a sentence. */
const OF_SEVERAL_WORDS = String.raw`(?<=\S \S{1,30})$`;

export const MARKS: readonly Variable[] = [
  spaceBefore('a comma', ','),
  spaceBefore('a full stop', '[.]'),
  spaceBefore('? and !', '[!?]'),
  spaceBefore('a colon or semicolon', '[:;]'),
  {
    name: 'Space after a comma',
    kind: 'punctuation',
    variants: {
      space: pattern(`, (?<=${WORD} ?, )(?=${WORD})`),
      'no space': pattern(`,(?<=${WORD} ?,)(?=${WORD})`),
    },
  },
  {
    // Only before a capital, since a file's name has a stop before a small letter.
    name: 'Space after a sentence',
    kind: 'punctuation',
    variants: {
      space: pattern(String.raw`[.!?] (?<=\p{Ll}{2}..)(?=\p{Lu}[\p{Ll} '])`),
      'no space': pattern(String.raw`[.!?](?<=\p{Ll}{2}.)(?=\p{Lu}[\p{Ll} '])`),
    },
  },
  {
    name: 'Space inside brackets',
    kind: 'punctuation',
    variants: { '(so)': pattern(` [(]${WORD}`), '( so )': pattern(` [(] ${WORD}`) },
  },
  {
    name: 'Space around a dash',
    kind: 'punctuation',
    variants: {
      space: pattern(` (?:--?|[–—]) (?<=${WORD} .{1,2} )(?=${LETTER})`),
      'no space': pattern(`(?:--|—)(?<=${WORD}(?:--|—))(?=${LETTER})`),
    },
  },
  repetition('Question marks', '?'),
  repetition('Exclamation marks', '!'),
  {
    name: 'Dots',
    kind: 'punctuation',
    variants: {
      '..': pattern('[.]{2}(?<![.]{3})(?![./])'),
      '...': pattern('[.]{3}(?<![.]{4})(?![.])|…'),
      '.... or more': pattern('[.]{4,}'),
    },
  },
  {
    name: 'End of a message or paragraph',
    kind: 'punctuation',
    variants: {
      'full stop': pattern(`${LETTER}[.]$${OF_SEVERAL_WORDS}`),
      'no mark': pattern(`${WORD}$${OF_SEVERAL_WORDS}`),
    },
  },
  {
    name: 'Start of a message or paragraph',
    kind: 'capitals',
    variants: {
      capital: pattern(String.raw`^\p{Lu}\p{Ll}+`),
      'small letter': pattern(String.raw`^\p{Ll}{2,}`),
    },
  },
  {
    name: 'Start of a later sentence',
    kind: 'capitals',
    variants: {
      capital: pattern(String.raw`${AFTER_SENTENCE}\p{Lu}\p{Ll}+`),
      'small letter': pattern(String.raw`${AFTER_SENTENCE}\p{Ll}{2,}`),
    },
  },
  {
    name: 'Date in digits',
    kind: 'date, time or number',
    variants: {
      '3/5/2024': /\b[0-3]?\d\/[0-3]?\d\/(?:19|20)?\d\d\b/g,
      '3.5.2024': /\b[0-3]?\d\.[0-3]?\d\.(?:19|20)\d\d\b/g,
      '3-5-2024': /\b[0-3]?\d-[0-3]?\d-(?:19|20)\d\d\b/g,
      '2024-05-03': /\b(?:19|20)\d\d-[01]\d-[0-3]\d\b/g,
    },
  },
  {
    // Only round numbers, which are seldom years, codes or telephone numbers.
    name: 'Thousands',
    kind: 'date, time or number',
    variants: {
      '12,000': /(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})*,\d00(?![\d]|[.,]\d)/g,
      '12.000': /(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})*\.000(?![\d]|[.,]\d)/g,
      '12000': /(?<![\d.,])(?!1[5-9]00\b|2000\b)[1-9]\d{1,6}00(?![\d]|[.,]\d)/g,
    },
  },
];
