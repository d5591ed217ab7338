import { defineTask, type Compute } from '../../core/compute.ts';
import { range } from '../../math/lists.ts';
import { addScaled, mirrorLower, stack, zeros, type Matrix } from '../../math/matrix.ts';
import type { Block } from '../../math/products.ts';
import { sum } from '../../math/statistics.ts';
import { balanceOf } from '../../representation/balance.ts';
import { columnStatistics } from '../../representation/selection.ts';
import { dotProducts } from '../../representation/vectors.ts';
import { learnSpace, vectorise, type Space, type Vectors } from '../../representation/view.ts';
import { foldBack, linear, type LinearModel, type Weights } from './linear.ts';
import type { Method, Training } from './method.ts';
import { LEAST_DOCUMENTS, viewsOf } from './recipe.ts';
import { fitRidge, holdOut, ridgeFor, uncentred, type Ridge } from './ridge.ts';

/** A feature seen through one view. */
interface Layer {
  readonly space: Space;
  readonly factor: number;
  readonly excerpts?: Vectors;
}

interface Piece {
  readonly layers: readonly Layer[];
  readonly rows: number;
  readonly excerptRows: number;
  /** Its part of the kernel, with the excerpts' rows below, where that is worked out with the piece. */
  readonly products?: Matrix;
}

interface Kernel {
  readonly layers: readonly Layer[];
  /** How alike each two training rows are, in the lower triangle, and how alike each excerpt and row. */
  readonly kernel: Matrix;
  readonly excerpts: Matrix;
}

/** Fewer rows than this are not worth a thread of their own. */
const LEAST_BLOCK = 250;
/** Balancing a view compares most of so few rows anyway, so all are compared then, and only once. */
const FEW_ROWS = 400;

/** Some rows of the kernel. The last block goes on with the excerpts' similarity. */
const compareRows = defineTask(
  'compare-rows',
  ({ layers, block, isLast }: { layers: readonly Layer[]; block: Block; isLast: boolean }) =>
    dotProducts(
      layers.map(({ space, factor, excerpts }) => ({ space, factor, texts: isLast ? excerpts : undefined })),
      block,
    ),
);

async function compared(layers: readonly Layer[], rows: number, compute: Compute): Promise<Matrix> {
  // Blocks of a triangle have equal areas when their edges go by square roots.
  const count = Math.min(compute.threads, Math.ceil(rows / LEAST_BLOCK));
  const edge = (block: number): number => Math.round(rows * Math.sqrt(block / count));
  const blocks = range(count).map((block) => ({
    layers,
    block: [edge(block), edge(block + 1)] as const,
    isLast: block === count - 1,
  }));
  return stack(await compute.map(compareRows, blocks, 'Comparing texts'));
}

type Folding = Layer & { readonly coefficients: Matrix };

const weightsOf = ({ space, coefficients, factor }: Folding): Weights =>
  foldBack(space, coefficients, factor);
const findWeights = defineTask('find-weights', weightsOf);

function total(matrices: readonly Matrix[]): Matrix {
  const [first, ...rest] = matrices;
  const values = first.values.slice();
  for (const other of rest) addScaled(values, other.values, 1);
  return { ...first, values };
}

function solve(
  parts: readonly Kernel[],
  training: Training,
): { ridge: Ridge; bias: Float64Array; orders: Folding[] } {
  const layers = parts.flatMap((part) => part.layers);
  const kernel = mirrorLower(total(parts.map((part) => part.kernel)));
  const columns = sum(layers.map(({ space }) => space.view.scale.length));
  const ridge = fitRidge(kernel, training, ridgeFor(kernel.rows, columns));
  const { coefficients, bias } = uncentred(ridge);
  return { ridge, bias, orders: layers.map(({ space, factor }) => ({ space, factor, coefficients })) };
}

/** Kernel ridge regression on the sum of several views' similarities. `docs/auto.md` gives the reasons. */
export const auto: Method<Kernel, LinearModel, unknown, Piece> = {
  id: 'auto',
  label: 'Automatic',
  help: 'Weighs all five families of features together. It needs no tuning, and is the most accurate.',
  // Masked words say nearly all that tags do, in any language and in a fraction of the time.
  defaults: { features: ['stylistic', 'lexical', 'pos.masked', 'char', 'emoticons'] },
  mostRows: 3000,
  longestRow: 8000,
  leastDocuments: LEAST_DOCUMENTS,
  tasks: [compareRows, findWeights],
  prepare(counts, training, excerptCounts) {
    const { values, top, minShare } = training.settings;
    const statistics = columnStatistics(counts, training);
    const [{ rows }, excerptRows] = [statistics, excerptCounts?.table.rows ?? 0];
    const products = rows <= FEW_ROWS ? zeros(rows + excerptRows, rows) : undefined;
    const layers = viewsOf(counts.feature).flatMap(({ cut, weighting, weight }) => {
      const ownCut = { ...cut, top: Math.min(top ?? Infinity, cut.top ?? Infinity), leastShare: minShare };
      const chosen = values && { values, standardise: values !== 'tf-idf' };
      const space = learnSpace(counts, statistics, ownCut, { ...weighting, ...chosen });
      const excerpts = excerptCounts && vectorise(space.view, [excerptCounts]);
      const own = products && dotProducts([{ space, factor: 1, texts: excerpts }], [0, rows]);
      const factor = weight * balanceOf(space, training.classes, own);
      if (factor === 0) return [];
      if (own) addScaled(products.values, own.values, factor);
      return [{ space, factor, excerpts }];
    });
    return { layers, rows, excerptRows, products };
  },
  async bundle(pieces, compute) {
    const [{ rows, excerptRows, products }] = pieces;
    const layers = pieces.flatMap((piece) => piece.layers);
    const { values } = products
      ? total(pieces.map((piece) => piece.products!))
      : layers.length > 0
        ? await compared(layers, rows, compute)
        : zeros(rows + excerptRows, rows);
    return {
      layers,
      kernel: { rows, columns: rows, values: values.subarray(0, rows * rows) },
      excerpts: { rows: excerptRows, columns: rows, values: values.subarray(rows * rows) },
    };
  },
  fit(parts, training) {
    const { bias, orders } = solve(parts, training);
    return { layers: orders.map(weightsOf), bias };
  },
  async fitAndHoldOut(parts, training, parents, compute) {
    const { ridge, bias, orders } = solve(parts, training);
    // Other threads find the weights while this one validates.
    const layers = compute.map(findWeights, orders, 'Finding weights');
    const heldOut = holdOut(ridge, training, total(parts.map((part) => part.excerpts)), parents);
    return { model: { layers: await layers, bias }, heldOut };
  },
  ...linear,
};
