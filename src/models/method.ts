import type { Compute, Task } from '../core/compute.ts';
import type { Counts } from '../features/counts.ts';
import type { Settings } from './settings.ts';
import type { Values, View } from './view.ts';

/** For each text, a score for each class. Higher is likelier; the scale is the method's own. */
export type Scores = readonly Float64Array[];

/** What is known about the rows that a method learns from. Every class has at least one row. */
export interface Training {
  readonly settings: Settings;
  readonly classCount: number;
  readonly classes: Int32Array;
  /** Rows of one group, such as the samples of one text, are held out together. */
  readonly groups: Int32Array;
}

/** Scores of known texts, each from a model that did not see its group. */
export interface HeldOut {
  readonly rows: Scores;
  readonly probes: Scores;
}

/** The amounts, one for each column of each view, and the constant add up to one class's lead over another. */
export interface Explanation {
  readonly shares: readonly { readonly view: View; readonly amounts: Float64Array }[];
  readonly constant: number;
}

/** A way from counts to scores. Parts and models are plain data, and no function changes its arguments. */
export interface Method<Part = unknown, Model = unknown, Piece = Part> {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  /** The options that are its own, and that other methods may ignore. */
  readonly reads?: readonly (keyof Settings)[];
  /** What it uses unless the user says otherwise. */
  readonly defaults: {
    readonly features: readonly string[];
    readonly values?: Values;
    readonly top?: number;
  };
  /** Given where time and memory grow with the square of the rows. Beyond it, an author's texts are pooled. */
  readonly mostRows?: number;
  /** A known text of more words than this is cut into samples. */
  readonly longestRow?: number;
  /** True where it reads each feature's terms in their order, and not runs of them counted. */
  readonly readsSequences?: boolean;
  /** The work on one feature, which is done in parallel and reused by an ablation. */
  prepare(counts: Counts, training: Training, probes?: Counts): Piece;
  /**
   * Further work on features that are only ever kept or left out together, done by the method's own `tasks`.
   * Without it, each feature's piece is a part.
   */
  bundle?(pieces: readonly Piece[], compute: Compute): Promise<Part>;
  readonly tasks?: readonly Task[];
  fit(parts: readonly Part[], training: Training): Model;
  /**
   * Fits and validates at once, where a formula makes that cheap. `parents` gives the row from which each probe
   * was cut. Other methods are validated by fitting them again and again.
   */
  fitAndHoldOut?(
    parts: readonly Part[],
    training: Training,
    parents: Int32Array,
    compute: Compute,
  ): Promise<{ model: Model; heldOut: HeldOut }>;
  score(model: Model, counts: readonly Counts[]): Scores;
  /** Why the one text in `counts` scores higher for class `a` than for class `b`. */
  explain(model: Model, counts: readonly Counts[], a: number, b: number): Explanation;
}

export function classSizes({ classes, classCount }: Pick<Training, 'classes' | 'classCount'>): Int32Array {
  const sizes = new Int32Array(classCount);
  for (const own of classes) sizes[own]++;
  return sizes;
}

/** A weight for each row, with a mean of 1. Every class weighs the same, unless the user chose the document prior. */
export function rowWeights(training: Training): Float64Array {
  const { classes, classCount, settings } = training;
  const sizes = classSizes(training);
  return Float64Array.from(classes, (own) =>
    settings.prior === 'equal' ? classes.length / classCount / sizes[own] : 1,
  );
}
