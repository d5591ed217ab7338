import { inverseFactor, rowProducts } from '../../math/dense.ts';
import { groupBy, range } from '../../math/lists.ts';
import { pickRows, rowOf, transposed, zeros, type Matrix, weightedSum } from '../../math/matrix.ts';
import { dot, sum } from '../../math/statistics.ts';
import { classSizes } from '../../representation/dataset.ts';
import { rowWeights, type HeldOut, type Training } from './method.ts';

/** How strongly the fit is held back, beside a mean self-similarity of 1. */
export const RIDGE = { least: 0.05, most: 1 };
const MOST_JITTER = 1e9;

/**
 * With far more items than texts, each text's own rare items already hold the fit back. With few, nothing does but
 * the ridge, and a fit that passes through every text would swing wildly between them.
 */
export function ridgeFor(rows: number, columns: number, { least, most } = RIDGE): number {
  return least + (most - least) * Math.min(1, rows / columns) ** 2;
}

/** Moves a similarity to the weighted mean of the training rows, and scales it. */
interface Centring {
  /** Each row's share of the mean. */
  readonly shares: Float64Array;
  /** Each row's similarity to the mean, and the mean's to itself. */
  readonly toMean: Float64Array;
  readonly ofMean: number;
  readonly factor: number;
}

/** Kernel ridge regression of each class against the rest: `A = H Y`, where `H = (K + ridge / weights)^-1`. */
export interface Ridge {
  readonly centring: Centring;
  /** U, where H = U U'. */
  readonly root: Matrix;
  readonly solution: Matrix;
  /** Taken off every score of a class. */
  readonly offsets: Float64Array;
}

function centringOf(kernel: Matrix, weights: Float64Array): Centring {
  const shares = weights.map((weight) => weight / weights.length);
  const toMean = weightedSum(kernel, shares);
  const ofMean = dot(shares, toMean);
  const spread =
    sum(toMean.map((mean, row) => kernel.values[row * kernel.rows + row] - 2 * mean + ofMean)) / kernel.rows;
  return { shares, toMean, ofMean, factor: spread > 1e-4 ? 1 / spread : 0 };
}

/** Centres, in place, the similarity of some texts to the training rows. The added 1 is the intercept. */
function centre(similarity: Matrix, { shares, toMean, ofMean, factor }: Centring): Matrix {
  for (let text = 0; text < similarity.rows; text++) {
    const row = rowOf(similarity, text);
    const own = ofMean - dot(row, shares);
    for (let other = 0; other < row.length; other++)
      row[other] = (row[other] - toMean[other] + own) * factor + 1;
  }
  return similarity;
}

function target({ classes, classCount }: Training, row: number, own: number): number {
  return Number(classes[row] === own) - 1 / classCount;
}

/** U U' Y, by way of the sum of U's rows within each class. */
function solve(root: Matrix, { classes, classCount }: Training): Matrix {
  const size = root.rows;
  const sums = zeros(classCount, size);
  const all = weightedSum(root, new Float64Array(size).fill(1 / classCount));
  classes.forEach((own, row) => {
    for (let column = row; column < size; column++)
      sums.values[own * size + column] += root.values[row * size + column];
  });
  return rowProducts(root, { ...sums, values: sums.values.map((value, cell) => value - all[cell % size]) });
}

function membersOf(groups: Int32Array): Map<number, number[]> {
  return groupBy(range(groups.length), (row) => groups[row]);
}

/**
 * Each row's turn to be held out, with one group of every other class. A class that alone lost one of its two or three
 * texts would be the weaker for it, and the method would seem no better than chance. A class's only group goes by itself.
 */
function turnsOf({ classes, groups }: Training): Int32Array {
  const turns = new Int32Array(groups.length);
  const byClass = groupBy(membersOf(groups).values(), ([first]) => classes[first]);
  for (const [own, ofClass] of byClass)
    ofClass.forEach((rows, turn) =>
      rows.forEach((row) => (turns[row] = ofClass.length > 1 ? turn : -1 - own)),
    );
  return turns;
}

/** Leaving out a group G gives it the residuals `(H_GG)^-1 A_G`, with no need to solve again. */
function groupResiduals(root: Matrix, solution: Matrix, groups: Int32Array): Matrix {
  const residuals = zeros(solution.rows, solution.columns);
  for (const members of membersOf(groups).values()) {
    if (members.length === 1) {
      const own = rowOf(root, members[0]).subarray(members[0]);
      const diagonal = dot(own, own);
      rowOf(residuals, members[0]).set(rowOf(solution, members[0]).map((value) => value / diagonal));
      continue;
    }
    const rows = pickRows(root, members);
    const inner = inverseFactor(rowProducts(rows, rows));
    const block = rowProducts(rowProducts(inner, inner), transposed(pickRows(solution, members)));
    members.forEach((row, place) => rowOf(residuals, row).set(rowOf(block, place)));
  }
  return residuals;
}

/**
 * Each class's mean held-out score over a balanced sample of authors. A class with many rows is fitted better, and
 * so scores higher on texts that it has not seen; taking this off removes that advantage.
 */
function classOffsets(residuals: Matrix, training: Training): Float64Array {
  const sizes = classSizes(training);
  const shares = Float64Array.from(training.classes, (own) => 1 / sizes[own] / sizes.length);
  return weightedSum(residuals, shares).map((mean) => (training.settings.prior === 'equal' ? -mean : 0));
}

/** Overwrites `kernel`. */
export function fitRidge(kernel: Matrix, training: Training, strength: number): Ridge {
  const weights = rowWeights(training);
  const centring = centringOf(kernel, weights);
  centre(kernel, centring);
  let root: Matrix;
  // Where the texts hardly differ, rounding can leave the kernel indefinite, and only a stronger ridge has a factor.
  for (let added = strength; ; added *= 10) {
    weights.forEach((weight, row) => (kernel.values[row * kernel.rows + row] += added / weight));
    root = inverseFactor(kernel);
    if (Number.isFinite(root.values.at(-1))) break;
    if (added > MOST_JITTER) throw new Error('The kernel has no Cholesky factor.');
  }
  const solution = solve(root, training);
  const residuals = groupResiduals(root, solution, training.groups);
  return { centring, root, solution, offsets: classOffsets(residuals, training) };
}

/** The same scores as a bias plus coefficients on the similarity before centring. */
export function uncentred({ centring, solution, offsets }: Ridge): {
  coefficients: Matrix;
  bias: Float64Array;
} {
  const { shares, toMean, ofMean, factor } = centring;
  const { columns } = solution;
  const totals = weightedSum(
    solution,
    shares.map(() => 1),
  );
  const values = solution.values.map(
    (value, cell) => (value - shares[Math.floor(cell / columns)] * totals[cell % columns]) * factor,
  );
  const bias = weightedSum(solution, toMean).map(
    (own, i) => (ofMean * totals[i] - own) * factor + totals[i] - offsets[i],
  );
  return { coefficients: { ...solution, values }, bias };
}

/**
 * The scores of rows and excerpts with their turn left out. For an excerpt whose parent is in G, that is
 * `k A - k H_G (H_GG)^-1 A_G`. Overwrites `similarity`.
 */
export function holdOut(ridge: Ridge, training: Training, similarity: Matrix, parents: Int32Array): HeldOut {
  const { root, solution, offsets } = ridge;
  const seen = rowProducts(centre(similarity, ridge.centring), transposed(solution));
  const halfway = rowProducts(similarity, transposed(root));
  const turns = turnsOf(training);
  const residuals = groupResiduals(root, solution, turns);
  const members = membersOf(turns);
  const rows = range(residuals.rows).map((row) => {
    const own = rowOf(residuals, row);
    return offsets.map((offset, other) => target(training, row, other) - own[other] - offset);
  });
  const excerpts = Array.from(parents, (parent, excerpt) => {
    const scores = offsets.map((offset, own) => seen.values[excerpt * seen.columns + own] - offset);
    for (const row of members.get(turns[parent]) ?? []) {
      const pull = dot(rowOf(halfway, excerpt).subarray(row), rowOf(root, row).subarray(row));
      rowOf(residuals, row).forEach((residual, own) => (scores[own] -= pull * residual));
    }
    return scores;
  });
  return { rows, excerpts };
}
