import { countFeatures } from '../../features/count.ts';
import type { Counts } from '../../features/counts.ts';
import { choiceFinder } from '../../features/habits/choices.ts';
import type { Choice } from '../../features/habits/habit.ts';
import { choicesOfTypography } from '../../features/habits/typography.ts';
import { groupBy, range } from '../../math/lists.ts';
import { zeros, type Matrix } from '../../math/matrix.ts';
import { mean, sum } from '../../math/statistics.ts';
import { cutEvenly } from '../../text/samples.ts';
import { FEATURES, keyOfColumn, type TermWeights } from './term-weights.ts';

export const VIEWS = [
  'style',
  'shapes',
  'grammar',
  'plain',
  'words',
  'subject',
  'habits',
  'typography',
  'uncentred',
] as const;
export type View = (typeof VIEWS)[number];

/**
 * How alike every two of some texts are, in several views. All but the last are of what sets each text apart from the
 * mean of them all, so that what their kind of text has in common counts for nothing.
 */
export interface Similarities {
  readonly views: Readonly<Record<View, Matrix>>;
  readonly words: readonly number[];
}

/**
 * The parts of the terms that are summed into views. The first three are weighted by what was learned, the next
 * by inverse document frequency among the texts at hand, and the last two by its square.
 */
const [SHAPES, GRAMMAR, LEXIS, PLAIN, RARE, RARE_WORDS] = range(6);
const LEARNED_PARTS: Partial<Record<string, number>> = { 'char.shapes': SHAPES, 'pos.masked': GRAMMAR };

/** Adds the products of the roots of a feature's rates, term by term, to the lower triangles. */
function addProducts(
  counts: Counts,
  words: readonly number[],
  weights: TermWeights,
  parts: readonly Float64Array[],
): void {
  const { rows, columns, offsets, indices, values } = counts.table;
  const ends = new Int32Array(columns + 1);
  for (const column of indices) ends[column + 1]++;
  for (let column = 0; column < columns; column++) ends[column + 1] += ends[column];
  const [holders, roots] = [new Int32Array(indices.length), new Float32Array(indices.length)];
  for (let row = 0; row < rows; row++) {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      const place = ends[indices[entry]]++;
      holders[place] = row;
      roots[place] = Math.sqrt(values[entry] / Math.max(words[row], 1));
    }
  }
  const { common, other } = weights[counts.feature];
  const [learned, plain] = [parts[LEARNED_PARTS[counts.feature] ?? LEXIS], parts[PLAIN]];
  const rare = parts[counts.feature === 'lexical.words' ? RARE_WORDS : RARE];
  for (let column = 0, start = 0; column < columns; start = ends[column++]) {
    const weight = common.get(keyOfColumn(counts, column)) ?? other;
    const rarity = Math.log((rows + 1) / (ends[column] - start)) ** 2;
    for (let a = start, end = ends[column]; a < end; a++) {
      for (let b = start, first = holders[a] * rows; b <= a; b++) {
        const product = roots[a] * roots[b];
        plain[first + holders[b]] += rarity * product;
        rare[first + holders[b]] += rarity * rarity * product;
        learned[first + holders[b]] += weight * product;
      }
    }
  }
}

/** The cosines of vectors, from the lower triangles of their dot products in some parts. */
function cosines(parts: readonly Float64Array[], size: number, isCentred = true): Matrix {
  const products = new Float64Array(size * size);
  for (const part of parts)
    for (let a = 0; a < size; a++)
      for (let b = 0; b <= a; b++) products[b * size + a] = products[a * size + b] += part[a * size + b];
  const means = range(size).map((a) => (isCentred ? mean(products.subarray(a * size, (a + 1) * size)) : 0));
  const centre = mean(means);
  const at = (a: number, b: number): number => products[a * size + b] - means[a] - means[b] + centre;
  const lengths = range(size).map((a) => Math.sqrt(Math.max(at(a, a), 1e-9)));
  const matrix = zeros(size, size);
  for (let a = 0; a < size; a++)
    for (let b = 0; b < size; b++) matrix.values[a * size + b] = at(a, b) / lengths[a] / lengths[b];
  return matrix;
}

/** A writer's share of a variant is drawn to that of them all, as by so many chances. */
const PRIOR_CHANCES = 1.5;
const LEAST_VARIANCE = 0.1;

/** How far two texts depart from the usual choices in the same way. A habit that either had no chance of adds nothing. */
function agreement(choices: readonly (readonly Choice[])[]): Matrix {
  const size = choices.length;
  const matrix = zeros(size, size);
  const uses = choices.flatMap((own, text) =>
    own.map(({ habit, variant }) => ({ text, habit: habit.name, variant })),
  );
  for (const ofHabit of groupBy(uses, ({ habit }) => habit).values()) {
    const users = [...groupBy(ofHabit, ({ text }) => text)];
    const trust = users.map(([, { length }]) => length / (length + PRIOR_CHANCES));
    for (const variant of users.length > 1 ? new Set(ofHabit.map((use) => use.variant)) : []) {
      const shares = users.map(([, own]) => mean(own.map((use) => Number(use.variant === variant))));
      const usual = sum(shares.map((share, at) => share * trust[at])) / sum(trust);
      const scale = Math.sqrt(usual * (1 - usual) + LEAST_VARIANCE);
      const departures = shares.map((share, at) => (trust[at] * (share - usual)) / scale);
      users.forEach(([a], first) =>
        users.forEach(
          ([b], second) => (matrix.values[a * size + b] += departures[first] * departures[second]),
        ),
      );
    }
  }
  return matrix;
}

export function similaritiesOf(
  texts: readonly string[],
  language: string,
  weights: TermWeights,
): Similarities {
  const size = texts.length;
  const counts = countFeatures(
    texts.map((text) => ({ text, language })),
    FEATURES,
  );
  const words = [...counts.find(({ feature }) => feature === 'lexical.words')!.sizes];
  const parts = range(RARE_WORDS + 1).map(() => new Float64Array(size * size));
  for (const own of counts) addProducts(own, words, weights, parts);
  const of = (...wanted: number[]): Float64Array[] => wanted.map((part) => parts[part]);
  const find = choiceFinder({ language, misspellings: new Map(), typed: [] });
  return {
    words,
    views: {
      style: cosines(of(SHAPES, GRAMMAR, LEXIS), size),
      shapes: cosines(of(SHAPES), size),
      grammar: cosines(of(GRAMMAR), size),
      plain: cosines(of(PLAIN), size),
      words: cosines(of(RARE_WORDS), size),
      subject: cosines(of(RARE_WORDS, RARE), size),
      habits: agreement(texts.map((text) => find({ text }))),
      typography: agreement(texts.map(choicesOfTypography)),
      uncentred: cosines(of(SHAPES, GRAMMAR, LEXIS), size, false),
    },
  };
}

/**
 * Two texts are as alike as their halves are on average. The diagonal holds how alike a text's own two halves are,
 * which shows how much such a text can tell.
 */
export function halvedSimilaritiesOf(
  texts: readonly string[],
  language: string,
  weights: TermWeights,
): Similarities {
  const size = texts.length;
  const halves = similaritiesOf(
    texts.flatMap((text) => cutEvenly(text, 2)),
    language,
    weights,
  );
  const views = VIEWS.map((view): [View, Matrix] => {
    const at = (a: number, b: number): number => halves.views[view].values[a * 2 * size + b];
    const values = new Float32Array(size * size).map((_, cell) => {
      const [a, b] = [2 * Math.floor(cell / size), 2 * (cell % size)];
      return a === b ? at(a, a + 1) : (at(a, b) + at(a + 1, b) + at(a, b + 1) + at(a + 1, b + 1)) / 4;
    });
    return [view, { rows: size, columns: size, values }];
  });
  return {
    words: range(size).map((text) => halves.words[2 * text] + halves.words[2 * text + 1]),
    views: Object.fromEntries(views) as Similarities['views'],
  };
}

/** A square's values between different texts, as z-scores, with zeros on the diagonal. */
export interface Standardised {
  readonly scores: Float64Array;
  /** What stood on the diagonal, on the same scale. */
  readonly selves: readonly number[];
  readonly centre: number;
  readonly spread: number;
}

export function zScored(
  values: Float32Array | Float64Array,
  size: number,
  leastSpread: number,
): Standardised {
  const others = values.filter((_, cell) => cell % (size + 1) !== 0);
  const centre = mean(others);
  const spread = Math.sqrt(mean(others.map((value) => (value - centre) ** 2))) + leastSpread;
  return {
    centre,
    spread,
    scores: Float64Array.from(values, (value, cell) => (cell % (size + 1) ? (value - centre) / spread : 0)),
    selves: range(size).map((text) => (values[text * (size + 1)] - centre) / spread),
  };
}

/** Below these, a view's spread is no measure: a single shared choice would stand out by any amount. */
const LEAST_SPREAD: Partial<Record<View, number>> = { habits: 0.1, typography: 0.2 };

export const standardised = ({ views, words }: Similarities, view: View): Standardised =>
  zScored(views[view].values, words.length, LEAST_SPREAD[view] ?? 0.001);

/** Leaves a usual z-score as it is, and draws in a large one. */
export const damped = (score: number): number => 3 * Math.asinh(score / 3);
