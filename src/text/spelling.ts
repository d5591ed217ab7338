import { decodeHTMLStrict } from 'entities';
import { GREEK } from '../lang/el/spelling.ts';
import { EARLY_ENGLISH } from '../lang/en/spelling.ts';
import { LATIN } from '../lang/la/spelling.ts';

export type Respell = (text: string) => string;

export const SPELLINGS = {
  latin: { title: 'Latin', rules: LATIN },
  'early-english': { title: 'Early Modern English', rules: EARLY_ENGLISH },
  greek: { title: 'Polytonic Greek', rules: GREEK },
};

const isCapital = (letter = ''): boolean => letter !== letter.toLowerCase();

/** A replacement in the case of what it replaces: Æ becomes Ae, and AE among capitals. */
function cased(replacement: string, match: string, text: string, at: number): string {
  if (!isCapital(match[0])) return replacement;
  const isAmongCapitals = isCapital(text[at + 1]) || isCapital(text[at - 1]);
  return isAmongCapitals
    ? replacement.toUpperCase()
    : replacement.replace(/^./u, (first) => first.toUpperCase());
}

export function presetSpelling(name: keyof typeof SPELLINGS): Respell {
  return (given) =>
    SPELLINGS[name].rules
      .reduce(
        (text, [pattern, replacement]) =>
          text.replace(pattern, (match, at: number) => cased(replacement, match, text, at)),
        decodeHTMLStrict(given).normalize('NFD'),
      )
      .normalize();
}

/** A letter or two that get no longer, or anything with a sign in it, is replaced anywhere. The rest are whole words. */
function patternOf(from: string, to: string): { letters: string; source: string } {
  const letters = from.replace(/^-(?=.)|(?<=.)-$/g, '');
  const isAnywhere =
    letters === from &&
    (/[^\p{L}\p{M}'’ ]/u.test(from) || from.length === 1 || (from.length === 2 && to.length <= 2));
  const [before, after] = [
    isAnywhere || from.startsWith('-') ? '' : '(?<!\\p{L})',
    isAnywhere || from.endsWith('-') ? '' : '(?!\\p{L})',
  ];
  return { letters, source: before + letters.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&') + after };
}

const WORD = /[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*/gu;

/** A user's table. Whole words go first, and no part of a text is replaced twice. A hyphen lets a word go on: `-ie`, `vn-`. */
export function tableSpelling(rows: readonly (readonly [from: string, to: string])[]): Respell {
  const entries = rows.map(([from, to]) => ({
    ...patternOf(from, to),
    to: to.replace(/^-(?=.)|(?<=.)-$/g, '').toLowerCase(),
  }));
  const isWord = ({ letters, source }: (typeof entries)[number]): boolean =>
    source === `(?<!\\p{L})${letters}(?!\\p{L})` && !letters.includes(' ');
  const words = new Map(entries.filter(isWord).map(({ letters, to }) => [letters.toLowerCase(), to]));
  const parts = entries.filter((own) => !isWord(own)).sort((a, b) => b.letters.length - a.letters.length);
  const pattern = new RegExp(parts.map(({ source }) => `(${source})`).join('|') || '(?!)', 'giu');
  // Ignoring case, a pattern takes a long s for any s.
  const inParts = (text: string): string =>
    text.replace(pattern, (match, ...rest: unknown[]) => {
      const { letters, to } = parts[rest.findIndex((group) => group !== undefined)];
      return match.toLowerCase() === letters.toLowerCase()
        ? cased(to, match, text, rest[parts.length] as number)
        : match;
    });
  return (text) => {
    let reached = 0;
    const pieces = [...text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
      const to = words.get(word.toLowerCase());
      return to === undefined
        ? []
        : [
            inParts(text.slice(reached, index)),
            cased(to, word, text, ((reached = index + word.length), index)),
          ];
    });
    return pieces.join('') + inParts(text.slice(reached));
  };
}
