import emojiRegex from 'emoji-regex';
import * as harfbuzz from 'harfbuzzjs';
import subsetFont from 'subset-font';
import { codePointOf, revealed } from '../../figures/markup.ts';
import { sourcesFor, type Source } from './sources.ts';

/** One font, at one weight, cut down to a report's characters. */
export interface Face {
  readonly source: Source;
  /** TrueType. */
  readonly bytes: Buffer;
  readonly font: harfbuzz.Font;
  readonly unitsPerEm: number;
  readonly points: ReadonlySet<number>;
}

/** The faces that together print a text at one weight. */
export interface Typeface {
  readonly faces: readonly Face[];
  /** The characters that no face has. */
  readonly missing: readonly string[];
  /** Nothing where no one face has all of it. */
  faceFor(grapheme: string): Face | undefined;
  /** The text with each character that is hidden, or that no face has, spelled as its code. */
  printable(text: string): string;
}

/** What must come from one font: an emoji, or a character with its marks and joiners. */
const CLUSTER = new RegExp(`(?:${emojiRegex().source})|(?:[\\ud800-\\udbff][\\udc00-\\udfff]|[^])`, 'g');
const ATTACHED = /^[\p{M}\u200c\u200d]/u;
const UNPRINTED = /[\p{Default_Ignorable_Code_Point}\t\n\r\u2028\u2029]/gu;
const AS_EMOJI = /\p{Emoji_Presentation}|[\ufe0f\u20e3]|\p{Extended_Pictographic}[\u200d\p{Emoji_Modifier}]/u;
/** What the layout adds by itself: numbers, codes and bullets. */
const ALWAYS = `${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}•·`;

export function graphemesOf(text: string): string[] {
  const graphemes: string[] = [];
  for (const piece of text.match(CLUSTER) ?? []) {
    if (graphemes.length && ATTACHED.test(piece)) graphemes[graphemes.length - 1] += piece;
    else graphemes.push(piece);
  }
  return graphemes;
}

const pointsOf = (text: string): number[] =>
  Array.from(text.replace(UNPRINTED, ''), (one) => one.codePointAt(0)!);

async function faceOf(source: Source, characters: string, weight: number): Promise<Face> {
  const bytes = await subsetFont(source.read(), characters, {
    targetFormat: 'sfnt',
    variationAxes: source.isVariable ? { wght: weight } : undefined,
  });
  const face = new harfbuzz.Face(new harfbuzz.Blob(bytes));
  return {
    source,
    bytes,
    font: new harfbuzz.Font(face),
    unitsPerEm: face.upem,
    points: new Set(face.collectUnicodes()),
  };
}

export async function typefaceFor(wording: string, weight: number): Promise<Typeface> {
  const text = revealed(ALWAYS + wording).normalize();
  const characters = [...new Set(text)];
  // Shaping takes some letters apart, as it does Tamil and Thai vowels, and sets a stray mark on a dotted circle.
  const kept = `${characters.join('')}${characters.join('').normalize('NFKD')}\u25cc`;
  const sources = sourcesFor(text, weight);
  const opened = new Map<Source, Face>();
  const chosen = new Map<string, Face>();
  for (const grapheme of new Set([...graphemesOf(text), ...characters])) {
    const points = pointsOf(grapheme);
    const preferred = AS_EMOJI.test(grapheme) ? sources.filter(({ isEmoji }) => isEmoji) : [];
    for (const source of [...preferred, ...sources]) {
      if (!points.every((point) => source.mayHave(point))) continue;
      const face = opened.get(source) ?? (await faceOf(source, kept, weight));
      opened.set(source, face);
      if (points.every((point) => face.points.has(point)) && chosen.set(grapheme, face)) break;
    }
  }
  const faces = [...new Set(chosen.values())].sort(
    (a, b) => sources.indexOf(a.source) - sources.indexOf(b.source),
  );
  const lacks = (character: string): boolean =>
    !pointsOf(character).every((point) => faces.some(({ points }) => points.has(point)));
  return {
    faces,
    missing: characters.filter(lacks),
    faceFor: (grapheme) =>
      chosen.get(grapheme) ??
      faces.find(({ points }) => pointsOf(grapheme).every((point) => points.has(point))),
    printable: (given) =>
      revealed(given)
        .normalize()
        .replace(/[^ -~]/gu, (character) => (lacks(character) ? codePointOf(character) : character)),
  };
}
