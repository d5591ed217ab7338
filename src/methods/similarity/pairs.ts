import { range } from '../../math/lists.ts';
import { dot, mean, quantile, sum } from '../../math/statistics.ts';
import { damped, standardised, zScored, type Similarities, type View } from './similarities.ts';

// What tells whether two texts of a pile share a writer. A pile's first texts are asked about, and any others are by
// reference authors, one each. The diagonal holds the similarity of each text's two halves.

type Inputs = Record<string, number>;

/** Rounded from a logistic regression on piles from all the corpora. */
const WEIGHTS = {
  style: 0.35,
  plain: 0.12,
  words: 0.15,
  subject: 0.15,
  habits: 0.18,
  typography: 0.06,
};

export interface PileInputs {
  /** What tells whether any two texts share a writer: are a text's nearest others as near as its own halves? */
  readonly pile: Inputs;
  pair(first: number, second: number): Inputs;
}

/** Each text's similarities to the others, highest first. */
const rankedIn = (rows: readonly Float64Array[]): Float64Array[] =>
  rows.map((row, text) =>
    row
      .filter((_, other) => other !== text)
      .sort()
      .reverse(),
  );

export function pileInputs(similarities: Similarities, asked: number): PileInputs {
  const size = similarities.words.length;
  const rowsOf = (scores: Float64Array): Float64Array[] =>
    range(size).map((text) => scores.subarray(text * size, (text + 1) * size));
  const amongAsked = (rows: readonly Float64Array[]): number[] =>
    range(asked).flatMap((text) => [...rows[text].subarray(0, text)]);
  const skewOf = (rows: readonly Float64Array[]): number =>
    damped(mean(amongAsked(rows).map((score) => score ** 3)));
  const scaleOf = (selves: readonly number[]): number => Math.max(0, mean(selves)) + 1;
  const logWords = similarities.words.map(Math.log1p);
  const shape = { texts: Math.log(asked), reference: 1 - asked / size, meanWords: mean(logWords) };
  const pile: Inputs = { ...shape, fewTexts: 1 / asked };

  const combined = new Float64Array(size * size);
  const views: [name: string, score: (first: number, second: number) => number][] = [];
  for (const [view, weight] of Object.entries(WEIGHTS)) {
    const { scores, selves } = standardised(similarities, view as View);
    scores.forEach(
      (score, cell) => (combined[cell] += weight * damped(cell % (size + 1) ? score : selves[cell % size])),
    );
    const own = rowsOf(scores);
    const means = own.map(mean);
    views.push([view, (a, b) => damped(own[a][b] - means[a] - means[b])]);
    if (!['style', 'plain', 'subject'].includes(view)) continue;
    pile[`${view} best`] =
      quantile(
        rankedIn(own.slice(0, asked)).map(([first]) => first),
        0.5,
      ) / scaleOf(selves);
    pile[`${view} self`] = Math.log(scaleOf(selves));
    pile[`${view} skew`] = skewOf(own);
  }

  const { scores, selves } = zScored(combined, size, 0.001);
  const rows = rowsOf(scores);
  const ranked = rankedIn(rows.slice(0, asked));
  const best = ranked.map(([first]) => first);
  const products = rows.map((row) => Float64Array.from(rows, (other) => dot(row, other)));
  const lengths = products.map((row, text) => Math.sqrt(row[text]) + 0.1);
  const [scale, excess] = [scaleOf(selves), mean(amongAsked(rows))];
  return {
    pile: {
      ...pile,
      excess,
      triangles: damped(sum(rows.map((row, text) => dot(row, products[text]))) / size ** 2),
      skew: skewOf(rows),
      self: Math.log(scale),
      best: quantile(best, 0.5),
      scaledBest: quantile(best, 0.5) / scale,
      scaledTop: Math.max(...best) / scale,
      scaledSecond:
        quantile(
          ranked.map(([, second]) => second),
          0.5,
        ) / scale,
      overSelf: quantile(
        best.map((own, text) => own - selves[text]),
        0.5,
      ),
      shareOverSelf: mean(best.map((own, text) => Number(own > selves[text]))),
    },
    pair: (first, second) => ({
      ...shape,
      excess,
      context: 1 / size,
      ...Object.fromEntries(views.map(([view, score]) => [view, score(first, second)])),
      similarity: rows[first][second],
      neighbours: products[first][second] / lengths[first] / lengths[second],
      shortfall: 2 * rows[first][second] - best[first] - best[second],
      leastWords: Math.min(logWords[first], logWords[second]),
    }),
  };
}
