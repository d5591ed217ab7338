import { positionOf } from '../../../features/keys.ts';
import { columnsOf, type Rates } from './profile.ts';

/** Measures a text against some authors, with the author at `without` left out of them. */
export type Measure = (text: Rates, without?: number) => number[];

/** What one author alone writes is no mark of the kind. */
const LEAST_USERS = 2;
/** Beyond this multiple of the usual rate, a term is the text's subject or its writer's habit. */
const MOST_MULTIPLE = 2;
/** Keeps the logarithm of a measure finite. */
const FLOOR = 0.01;

/**
 * Four measures of how a text with rates x uses the terms of some authors. A term has the mean rate m and the
 * highest rate h among them, and the share u of them use it. Each is given as a logarithm.
 *
 *   similarity  Σ x m / Σ m²                    how much it has of what is frequent
 *   coverage  Σ x √u / Σ x                    how much of it is in common use
 *   recall    Σ u² min(x / m, 2) / Σ u²       how much of what is in common use it has
 *   excess    Σ max(x - h, 0)²                how much it has beyond any of the authors
 */
export function usageOf(authors: readonly Rates[]): Measure {
  const { index, columns, users: usersOf } = columnsOf(authors);
  const [sums, highest, second, leftOut] = [0, 0, 0, 0].map(() => new Float64Array(usersOf.length));
  authors.forEach(({ rates }, author) =>
    columns[author].forEach((column, at) => {
      sums[column] += rates[at];
      second[column] = Math.max(second[column], Math.min(highest[column], rates[at]));
      highest[column] = Math.max(highest[column], rates[at]);
    }),
  );
  const shared = (users: number): number => (users < LEAST_USERS ? 0 : users);
  const allSquares = sums.reduce((total, own) => total + own ** 2, 0);
  const allWeights = usersOf.reduce((total, users) => total + shared(users) ** 2, 0);
  const wholes = authors.map(({ rates }, author) => {
    let [squares, weights] = [allSquares, allWeights];
    columns[author].forEach((column, at) => {
      squares += (sums[column] - rates[at]) ** 2 - sums[column] ** 2;
      weights += shared(usersOf[column] - 1) ** 2 - shared(usersOf[column]) ** 2;
    });
    return { squares, weights };
  });

  return ({ keys, rates }, without) => {
    const left = without === undefined ? undefined : columns[without];
    left?.forEach((column, at) => (leftOut[column] = authors[without!].rates[at]));
    const { squares, weights } =
      without === undefined ? { squares: allSquares, weights: allWeights } : wholes[without];
    const count = authors.length - (left ? 1 : 0);
    let [total, similarity, coverage, recall, excess] = [0, 0, 0, 0, 0];
    for (let at = 0; at < rates.length; at++) {
      const [rate, column] = [rates[at], positionOf(index, keys[2 * at], keys[2 * at + 1])];
      total += rate;
      if (column < 0) {
        excess += rate ** 2;
        continue;
      }
      const own = leftOut[column];
      const [users, sum] = [shared(usersOf[column] - (own > 0 ? 1 : 0)), sums[column] - own];
      similarity += rate * sum * count;
      coverage += rate * Math.sqrt(users / count);
      if (users > 0) recall += users ** 2 * Math.min((rate * count) / sum, MOST_MULTIPLE);
      excess += Math.max(0, rate - (own === highest[column] ? second : highest)[column]) ** 2;
    }
    left?.forEach((column) => (leftOut[column] = 0));
    const ratio = (part: number, whole: number): number => (whole > 1e-9 ? part / whole : 0);
    return [ratio(similarity, squares), ratio(coverage, total), ratio(recall, weights), excess].map((value) =>
      Math.log(value + FLOOR),
    );
  };
}
