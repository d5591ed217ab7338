import { range } from '../../math/lists.ts';
import { mean } from '../../math/statistics.ts';
import { VIEWS, damped, standardised, type Similarities, type View } from './similarities.ts';

// What tells whether the writer changes before a paragraph. A stretch stands out if its paragraphs are like each other,
// the rest are like each other, and the two are not alike: a two-sample test in the similarities' own terms.

type Inputs = Record<string, number>;

/** Paragraphs further apart than this seldom share a subject, so what they share is their writer. */
const FAR_WORDS = 500;
const WINDOWS = [120, 400];
const LEAST_STRETCH_WORDS = 200;
const MOST_STRETCH_SHARE = 0.55;
/** The views by which the most outstanding stretch is sought. */
const SEEKING: Partial<Record<View, number>> = { style: 0.4, plain: 0.2, grammar: 0.15, habits: 0.25 };

/** Sums a square's cells within a stretch of its rows, between that and the rest, and within the rest. */
function summer(
  cells: Float64Array,
  size: number,
): (from: number, to: number) => [within: number, across: number, rest: number] {
  const width = size + 1;
  const totals = new Float64Array(width * width);
  for (let a = 0; a < size; a++)
    for (let b = 0, row = 0; b < size; b++)
      totals[(a + 1) * width + b + 1] = totals[a * width + b + 1] + (row += cells[a * size + b]);
  return (from, to) => {
    const within = totals[to * width + to] + totals[from * width + from] - 2 * totals[from * width + to];
    const across = totals[to * width + size] - totals[from * width + size] - within;
    return [within, across, totals[width * width - 1] - within - 2 * across];
  };
}

interface Contrasts {
  readonly scores: Float64Array;
  readonly spread: number;
  readonly centre: number;
  readonly within: (from: number, to: number) => number;
  /** How far a stretch stands out, as a z-score; and the same by distant paragraphs alone. */
  readonly near: (from: number, to: number) => number;
  readonly far: (from: number, to: number) => number;
}

function contrastsIn(similarities: Similarities, view: View, isFar: Float64Array): Contrasts {
  const size = similarities.words.length;
  const own = standardised(similarities, view);
  const [sums, farSums, farCounts] = [
    own.scores,
    own.scores.map((score, cell) => score * isFar[cell]),
    isFar,
  ].map((cells) => summer(cells, size));
  return {
    ...own,
    within: (from, to) => sums(from, to)[0],
    near(from, to) {
      const [inside, outside] = [to - from, size - to + from];
      const [pairs, crossings, others] = [
        inside * (inside - 1),
        inside * outside,
        outside * (outside - 1),
      ].map((count) => Math.max(count, 1));
      const [within, across, rest] = sums(from, to);
      return (
        (within / pairs + rest / others - (2 * across) / crossings) /
        Math.sqrt(2 / pairs + 2 / others + 4 / crossings)
      );
    },
    far(from, to) {
      const [[, across, rest], [, ...counts]] = [farSums(from, to), farCounts(from, to)];
      const [crossings, others] = counts.map((count) => Math.max(count, 1));
      return (rest / others - across / crossings) / Math.sqrt(2 / others + 1 / crossings);
    },
  };
}

interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly score: number;
}

/** The most outstanding stretch that starts or ends at each place. */
function stretchesAt(views: ReadonlyMap<View, Contrasts>, edges: readonly number[]): Stretch[] {
  const size = edges.length - 1;
  const seeking = Object.entries(SEEKING).map(([view, weight]) => ({ weight, ...views.get(view as View)! }));
  const least = Math.min(LEAST_STRETCH_WORDS, edges[size] / 8);
  const best = range(size + 1).map((place): Stretch => ({
    from: Math.min(place, size - 1),
    to: Math.min(place + 1, size),
    score: -3,
  }));
  for (let from = 0; from < size; from++) {
    for (let to = from + 1; to <= size && edges[to] - edges[from] <= MOST_STRETCH_SHARE * edges[size]; to++) {
      if (edges[to] - edges[from] < least) continue;
      let score = 0;
      for (const { weight, near, far } of seeking) score += weight * (near(from, to) + 0.4 * far(from, to));
      for (const place of [from, to]) if (score > best[place].score) best[place] = { from, to, score };
    }
  }
  return best;
}

/** For each paragraph from the second on. There must be two. */
export function seamInputs(similarities: Similarities, paragraphs: readonly string[]): Inputs[] {
  const { words } = similarities;
  const size = words.length;
  const edges = [0];
  for (const own of words) edges.push(edges[edges.length - 1] + own);
  const middles = words.map((own, at) => edges[at] + own / 2);
  const isFar = new Float64Array(size * size).map((_, cell) =>
    Number(Math.abs(middles[cell % size] - middles[Math.floor(cell / size)]) > FAR_WORDS),
  );
  const views = new Map(VIEWS.map((view) => [view, contrastsIn(similarities, view, isFar)]));
  const stretches = stretchesAt(views, edges);
  const highest = Math.max(...stretches.map(({ score }) => score));
  const isOpen = paragraphs.map((text) => Number(!/[.!?…。]["'”’)]?$/u.test(text)));
  const continuity = new Map(
    [...views].map(([view, { scores }]) => [
      view,
      mean(range(size - 1).map((at) => scores[at * size + at + 1])),
    ]),
  );
  return range(size)
    .slice(1)
    .map((place) => {
      const { from, to, score } = stretches[place];
      const apart = stretches.filter((other) => other.to <= from || other.from >= to);
      const rival = apart.reduce((a, b) => (b.score > a.score ? b : a), { from: 0, to: 1, score: -3 });
      const inputs: Inputs = {
        stretch: damped(score),
        shortfall: damped(score - highest),
        ofNeighbours: damped(score - Math.max(stretches[place - 1].score, stretches[place + 1].score)),
        rival: damped(rival.score),
        stretchWords: Math.log1p(edges[to] - edges[from]),
        atEdge: Number(from === 0 || to === size),
        paragraphs: Math.log(size),
        meanWords: Math.log1p(edges[size] / size),
        wordsBefore: Math.log1p(words[place - 1]),
        wordsAfter: Math.log1p(words[place]),
        unequal: Math.abs(Math.log1p(words[place]) - Math.log1p(words[place - 1])),
        openBefore: isOpen[place - 1] - mean(isOpen),
        openAfter: isOpen[place] - mean(isOpen),
      };
      for (const [view, { scores, spread, centre, within, near, far }] of views) {
        const adjacent = scores[(place - 1) * size + place];
        inputs[`${view} adjacent`] = damped(adjacent);
        inputs[`${view} raw`] = Math.asinh(adjacent * spread + centre);
        inputs[`${view} spread`] = Math.log(spread);
        inputs[`${view} continuity`] = continuity.get(view)!;
        inputs[`${view} stretch`] = damped(near(from, to));
        inputs[`${view} far`] = damped(far(from, to));
        inputs[`${view} rival`] = damped(near(rival.from, rival.to));
        for (const window of WINDOWS) {
          const left = Math.max(
            0,
            edges.findLastIndex((edge) => edge <= edges[place] - window),
          );
          const right = edges.findIndex((edge) => edge >= edges[place] + window);
          const end = right < 0 ? size : right;
          const [before, after] = [place - left, end - place];
          const sides = within(left, place) + within(place, end);
          inputs[`${view} across ${window}`] = damped(
            (within(left, end) - sides) / 2 / Math.sqrt(before * after),
          );
          inputs[`${view} within ${window}`] = damped(
            sides / Math.sqrt(2 * (before * (before - 1) + after * (after - 1)) + 1),
          );
        }
      }
      return inputs;
    });
}
