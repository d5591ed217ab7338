import * as harfbuzz from 'harfbuzzjs';
import { wordingOf, type Report } from '../document.ts';
import { TEXT_PX, type Ruler } from '../../figures/shapes.ts';
import { graphemesOf, typefaceFor, type Face, type Typeface } from './typeface.ts';

/** Lengths are in ems. */
export interface Glyph {
  readonly id: number;
  readonly advance: number;
  readonly dx: number;
  readonly dy: number;
}

/** The least stretch of text whose glyphs stand for it alone, such as a letter, a ligature or an Indic syllable. */
export interface Cluster {
  readonly text: string;
  readonly face: Face;
  /** From left to right. */
  readonly glyphs: readonly Glyph[];
  readonly width: number;
}

/** Turns printable text of one direction into clusters, in the order of reading. */
export interface Shaper extends Typeface {
  shape(text: string, isLeftward?: boolean): readonly Cluster[];
}

const buffer = new harfbuzz.Buffer();
/** A reader must be able to search for "office" in any viewer. */
const NO_LIGATURES = [harfbuzz.Feature.fromString('-liga')!];

function clustersOf(text: string, face: Face, isLeftward: boolean): Cluster[] {
  buffer.reset();
  buffer.addText(text);
  buffer.setClusterLevel(harfbuzz.ClusterLevel.MONOTONE_GRAPHEMES);
  buffer.setDirection(isLeftward ? harfbuzz.Direction.RTL : harfbuzz.Direction.LTR);
  buffer.guessSegmentProperties();
  harfbuzz.shape(face.font, buffer, /^[\0-\u052f]*$/.test(text) ? NO_LIGATURES : []);
  const positions = buffer.getGlyphPositions();
  const byStart = new Map<number, Glyph[]>();
  buffer.getGlyphInfos().forEach(({ codepoint: id, cluster }, index) => {
    const { xAdvance, xOffset, yOffset } = positions[index];
    const [advance, dx, dy] = [xAdvance, xOffset, yOffset].map((units) => units / face.unitsPerEm);
    byStart.set(cluster, [...(byStart.get(cluster) ?? []), { id, advance, dx, dy }]);
  });
  const found = [...byStart].sort(([a], [b]) => a - b);
  return found.map(([start, glyphs], index) => ({
    text: text.slice(index ? start : 0, found[index + 1]?.[0]),
    face,
    glyphs,
    width: glyphs.reduce((sum, { advance }) => sum + advance, 0),
  }));
}

function shaperOf(typeface: Typeface): Shaper {
  const shaped = [new Map<string, Cluster[]>(), new Map<string, Cluster[]>()];
  function shapeAnew(text: string, isLeftward: boolean): Cluster[] {
    const runs: { face: Face; text: string }[] = [];
    for (const piece of graphemesOf(text).flatMap((grapheme) =>
      typeface.faceFor(grapheme) ? grapheme : [...grapheme],
    )) {
      const [face, last] = [typeface.faceFor(piece) ?? typeface.faces[0], runs.at(-1)];
      if (last?.face === face) last.text += piece;
      else runs.push({ face, text: piece });
    }
    return runs.flatMap((run) => clustersOf(run.text, run.face, isLeftward));
  }
  return {
    ...typeface,
    shape(text, isLeftward = false) {
      const known = shaped[Number(isLeftward)];
      if (!known.has(text)) known.set(text, shapeAnew(text, isLeftward));
      return known.get(text)!;
    },
  };
}

export const widthOf = (clusters: readonly Cluster[]): number =>
  clusters.reduce((sum, { width }) => sum + width, 0);

export const WEIGHTS = { regular: 400, bold: 600 };

export interface Fonts {
  readonly regular: Shaper;
  /** For headings and the heads of tables alone. */
  readonly bold: Shaper;
  readonly ruler: Ruler;
}

/** The fonts that a report needs. They travel inside it, so it prints the same on a machine that has none. */
export async function fontsFor({ title, blocks }: Pick<Report, 'title' | 'blocks'>): Promise<Fonts> {
  const heads = blocks.map((block) =>
    block.kind === 'table' ? block.columns : block.kind === 'heading' && block,
  );
  const regular = shaperOf(await typefaceFor(wordingOf([title, blocks]), WEIGHTS.regular));
  return {
    regular,
    bold: shaperOf(await typefaceFor(wordingOf(heads), WEIGHTS.bold)),
    ruler: (text) => TEXT_PX * widthOf(regular.shape(regular.printable(text).replace(/\s/g, ' '))),
  };
}
