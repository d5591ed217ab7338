import { range } from '../../../math/lists.ts';
import { argMax, dot, mean, quantile, sum } from '../../../math/statistics.ts';
import { misfitTo, type MisfitModel, type Regression } from './misfit.ts';
import { columnsOf, ratesOf, type Profile } from './profile.ts';

/** Fewer authors show nothing of what is usual in a kind. */
const LEAST_OF_A_KIND = 3;
const ITERATIONS = 20;

/** Each author's place along the direction in which the authors differ most: the first principal component. */
function principalScores(authors: readonly Profile[]): number[] {
  const views = authors[0].views.map((_, view) => {
    const own = authors.map((profile) => ratesOf(profile.views[view]));
    const all = columnsOf(own);
    const rows = own.map(({ rates }, author) => {
      const columns = all.columns[author];
      // What one author alone writes would set that author apart, and no kind.
      const shared = rates.map((rate, at) => (all.users[columns[at]] > 1 ? Math.sqrt(rate) : 0));
      const length = Math.sqrt(dot(shared, shared)) || 1;
      return { columns, values: shared.map((value) => value / length) };
    });
    return { rows, width: all.users.length };
  });
  let scores = authors.map((_, at) => Math.sin(at + 1));
  for (let step = 0; step < ITERATIONS; step++) {
    const next = authors.map(() => 0);
    for (const { rows, width } of views) {
      const direction = new Float64Array(width);
      rows.forEach(({ columns, values }, author) => {
        for (let at = 0; at < columns.length; at++) direction[columns[at]] += scores[author] * values[at];
      });
      rows.forEach(({ columns, values }, author) => {
        for (let at = 0; at < columns.length; at++) next[author] += direction[columns[at]] * values[at];
      });
    }
    const centred = next.map((value) => value - mean(next));
    const length = Math.sqrt(dot(centred, centred)) || 1;
    scores = centred.map((value) => value / length);
  }
  return scores;
}

/** The two parts into which the authors fall best, and how far the parts misfit each other. */
export function divisionOf(
  authors: readonly Profile[],
  model: Regression,
): { parts: Profile[][]; misfit: number } {
  const scores = principalScores(authors);
  const order = range(authors.length).sort((a, b) => scores[a] - scores[b]);
  // The scores add up to 0, so this is the variance between the parts.
  const gains = range(authors.length - 2 * LEAST_OF_A_KIND + 1).map((extra) => {
    const first = order.slice(0, LEAST_OF_A_KIND + extra).map((author) => scores[author]);
    return sum(first) ** 2 / (first.length * (authors.length - first.length));
  });
  const first = new Set(order.slice(0, LEAST_OF_A_KIND + argMax(gains)));
  const parts = [true, false].map((side) => authors.filter((_, at) => first.has(at) === side));
  const misfits = parts.map((own, side) =>
    quantile(
      own.map(misfitTo(parts[1 - side], model)).map(({ odds }) => odds),
      0.5,
    ),
  );
  return { parts, misfit: mean(misfits) };
}

/** The authors, in a group for each kind of text that can be told among them. */
export function kindsAmong(authors: readonly Profile[], model: MisfitModel): (readonly Profile[])[] {
  if (authors.length < 2 * LEAST_OF_A_KIND) return [authors];
  const { parts, misfit } = divisionOf(authors, model);
  return misfit > model.apart ? parts.flatMap((part) => kindsAmong(part, model)) : [authors];
}
