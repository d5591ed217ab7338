import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** A font file. Noto comes in slices, so that a report opens only those that its text needs. */
export interface Source {
  readonly family: string;
  readonly isEmoji: boolean;
  readonly isVariable: boolean;
  /** False where the file surely lacks the character. */
  mayHave(point: number): boolean;
  read(): Buffer;
}

const require = createRequire(import.meta.url);
/** Each family repeats these slices of Noto Sans. */
const REPEATED = /^(latin|cyrillic|greek|vietnamese|math|symbols)/;
/** Devanagari is part of Noto Sans itself. */
const INDIC = 'bengali gujarati gurmukhi kannada malayalam oriya sinhala tamil telugu'.split(' ');

function slicesOf(family: string): Source[] {
  const folder = `@fontsource-variable/${family}`;
  const slices = Object.entries(require(`${folder}/unicode.json`) as Record<string, string>);
  return slices
    .filter(([slice]) => family === 'noto-sans' || !REPEATED.test(slice))
    .reverse()
    .map(([slice, list]) => {
      const ranges = list.split(',').map((range) =>
        range
          .slice(2)
          .split('-')
          .map((hex) => parseInt(hex, 16)),
      );
      return {
        family,
        isEmoji: family === 'noto-emoji',
        isVariable: true,
        mayHave: (point) => ranges.some(([first, last = first]) => first <= point && point <= last),
        read: () =>
          readFileSync(
            require.resolve(`${folder}/files/${family}-${slice.replace(/[[\]]/g, '')}-wght-normal.woff2`),
          ),
      };
    });
}

/** For symbols, and for Armenian, Georgian, Lao and more. Despite its name, the file holds the whole font. */
const dejaVu = (weight: number): Source => ({
  family: 'dejavu-sans',
  isEmoji: false,
  isVariable: false,
  mayHave: () => true,
  read: () =>
    readFileSync(
      require.resolve(
        `@fontsource/dejavu-sans/files/dejavu-sans-latin-${weight > 400 ? 700 : 400}-normal.woff`,
      ),
    ),
});

/** The fonts in the order in which they are tried. Kana or Hangul in the text decide the forms of Han characters. */
export function sourcesFor(text: string, weight: number): Source[] {
  const first = /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)
    ? 'jp'
    : /\p{sc=Hangul}/u.test(text)
      ? 'kr'
      : 'sc';
  const noto = (scripts: Iterable<string>): Source[] =>
    [...scripts].flatMap((script) => slicesOf(`noto-sans-${script}`));
  return [
    ...slicesOf('noto-sans'),
    ...noto(['arabic', 'hebrew', 'thai', ...INDIC]),
    dejaVu(weight),
    ...slicesOf('noto-emoji'),
    ...noto(new Set([first, 'sc', 'tc', 'jp', 'kr'])),
  ];
}
