import bidiFactory from 'bidi-js';
import { LineBreaker } from 'linebreak';
import { RIGHT_TO_LEFT, directionOf } from '../document.ts';
import type { Stretch } from '../../figures/colouring.ts';
import { widthOf, type Shaper, type Cluster } from '../fonts/shaping.ts';

/** A cluster in its paragraph. An odd `level` reads from right to left. */
export interface Placed extends Cluster {
  readonly level: number;
  readonly shade: number;
}

/** Clusters from left to right, and their width in ems. */
export interface Line {
  readonly clusters: readonly Placed[];
  readonly width: number;
  readonly isLeftward: boolean;
}

const bidi = bidiFactory();
const WITHOUT_SPACES = /[\p{sc=Thai}\p{sc=Lao}]/u;
const LINE_END = /[\n\r\u2028\u2029]/g;
const dictionary = new Intl.Segmenter('th', { granularity: 'word' });

/** The pieces between the places where a line may end (Unicode annex 14). Thai needs a dictionary for that. */
function piecesOf(text: string): string[] {
  return [...new LineBreaker(text)].flatMap(({ substring }) =>
    WITHOUT_SPACES.test(substring)
      ? Array.from(dictionary.segment(substring), ({ segment }) => segment)
      : substring,
  );
}

/** One paragraph as its unbreakable pieces, each in the order of reading. */
function wordsOf(text: string, shades: Int8Array, isLeftward: boolean, shaper: Shaper): Placed[][] {
  const isMixed = isLeftward || text.search(RIGHT_TO_LEFT) >= 0;
  const levels = isMixed
    ? bidi.getEmbeddingLevels(text, isLeftward ? 'rtl' : 'ltr').levels
    : new Uint8Array(text.length);
  let from = 0;
  return piecesOf(text).map((piece) => {
    const clusters: Placed[] = [];
    for (const end = from + piece.length; from < end;) {
      const level = levels[from];
      let [at, to] = [from, from];
      // The two halves of a surrogate pair stay together.
      while (to < end && levels[to] === level) to += text.codePointAt(to)! > 0xffff ? 2 : 1;
      for (const cluster of shaper.shape(text.slice(from, to), level % 2 === 1)) {
        clusters.push({ ...cluster, level, shade: shades[at] });
        at += cluster.text.length;
      }
      from = to;
    }
    return clusters;
  });
}

function withoutEndSpace(clusters: readonly Placed[]): Placed[] {
  return clusters.slice(0, clusters.findLastIndex(({ text }) => text !== ' ') + 1);
}

/** Rule L2 of Unicode annex 9: from the highest level down to 1, reverse each run of that level or higher. */
function lineOf(read: readonly Placed[], isLeftward: boolean): Line {
  const clusters = withoutEndSpace(read);
  for (let level = clusters.reduce((most, cluster) => Math.max(most, cluster.level), 0); level > 0; level--) {
    for (let from = 0, to = 0; from < clusters.length; from = ++to) {
      while (clusters[to]?.level >= level) to++;
      clusters.slice(from, to).forEach((cluster, index) => (clusters[to - 1 - index] = cluster));
    }
  }
  return { clusters, width: widthOf(clusters), isLeftward };
}

/** A text made ready to be set at any width. */
export interface Passage {
  /** In ems: that of its widest word, and that which it takes if no line is broken. */
  readonly least: number;
  readonly most: number;
  /** Fills lines of a width in ems. A word that is wider is broken, and nothing is lost. */
  lines(width: number): Line[];
}

function fill(words: readonly Placed[][], width: number): Placed[][] {
  const lines: Placed[][] = [[]];
  let used = 0;
  const fits = (clusters: readonly Placed[], room: number): boolean =>
    widthOf(withoutEndSpace(clusters)) <= room + 1e-6;
  for (const word of words.flatMap((own) => (fits(own, width) ? [own] : own.map((cluster) => [cluster])))) {
    if (used > 0 && withoutEndSpace(word).length && !fits(word, width - used)) {
      lines.push([]);
      used = 0;
    }
    for (const cluster of word) lines[lines.length - 1].push(cluster);
    used += widthOf(word);
  }
  return lines;
}

export function passageOf(given: string | readonly Stretch[], shaper: Shaper): Passage {
  const stretches = (typeof given === 'string' ? [{ text: given, shade: 0 }] : given).map(
    ({ text, shade }) => ({
      shade,
      text: shaper.printable(text).replaceAll('\r\n', '\n').replace(LINE_END, '\n').replaceAll('\t', '    '),
    }),
  );
  const whole = stretches.map(({ text }) => text).join('');
  const shades = new Int8Array(whole.length);
  let at = 0;
  for (const { text, shade } of stretches) shades.fill(shade, at, (at += text.length));
  const isLeftward = directionOf(whole) === 'rtl';
  at = 0;
  const paragraphs = whole
    .split('\n')
    .map((text) => wordsOf(text, shades.subarray(at, (at += text.length + 1)), isLeftward, shaper));
  const widest = (all: readonly Placed[][]): number =>
    all.reduce((most, clusters) => Math.max(most, widthOf(withoutEndSpace(clusters))), 0);
  return {
    least: widest(paragraphs.flat()),
    most: widest(paragraphs.map((words) => words.flat())),
    lines: (width) =>
      paragraphs.flatMap((words) => fill(words, width)).map((clusters) => lineOf(clusters, isLeftward)),
  };
}
