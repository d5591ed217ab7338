import type { z } from 'zod';
import type { Compute, Task } from '../../core/compute.ts';
import type { Counts } from '../../features/counts.ts';
import type { FeatureChoice } from '../../features/feature.ts';
import { classSizes } from '../../representation/dataset.ts';
import type { Labels, Selection } from '../../representation/selection.ts';
import type { Values, View } from '../../representation/view.ts';

/** For each text, a score for each class. Higher is likelier; the scale is the method's own. */
export type Scores = readonly Float64Array[];

/** What every method is told, with its defaults filled in. */
export interface Settings extends Selection {
  readonly method: string;
  readonly preset?: string;
  readonly features: readonly FeatureChoice[];
  readonly values?: Values;
  readonly prior: 'equal' | 'documents';
  readonly seed: number;
}

/** The values of a method's own options. */
export type Chosen<Options extends z.ZodRawShape> = z.infer<z.ZodObject<Options>>;

/** What is known about the rows that a method learns from. Every class has at least one row. */
export interface Training<Own = unknown> extends Labels {
  readonly settings: Settings & Own;
  /** Rows of one group, such as the samples of one text, are held out together. */
  readonly groups: Int32Array;
}

/** All that a stored model takes from the rest of its file. */
export type Frame<Own = unknown> = Pick<Training<Own>, 'settings' | 'classCount'>;

/** Scores of known texts, each from a model that did not see its group. */
export interface HeldOut {
  readonly rows: Scores;
  readonly excerpts: Scores;
}

/** The amounts, one for each column of each view, and the constant add up to one class's lead over another. */
export interface Explanation {
  readonly shares: readonly { readonly view: View; readonly amounts: Float64Array }[];
  readonly constant: number;
}

/** A way from counts to scores. Parts and models are plain data, and no function changes its arguments. */
export interface Method<Prepared = unknown, Model = unknown, Own = unknown, Piece = Prepared> {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  /** Its own options. Their flags, fields and checks follow from these. */
  readonly options?: z.ZodRawShape;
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
  /** Given where an item that fewer rows have is never used. */
  readonly leastDocuments?: number;
  /** True where it reads each feature's terms in their order, and not their n-grams counted. */
  readonly readsSequences?: boolean;
  /** The work on one feature, which is done in parallel and reused by an ablation. */
  prepare(counts: Counts, training: Training<Own>, excerpts?: Counts): Piece;
  /**
   * Further work on features that are only ever kept or left out together, done by the method's own `tasks`.
   * Without it, each feature's piece is a part.
   */
  bundle?(pieces: readonly Piece[], compute: Compute): Promise<Prepared>;
  readonly tasks?: readonly Task[];
  fit(parts: readonly Prepared[], training: Training<Own>): Model;
  /**
   * Fits and validates at once, where a formula makes that cheap. `parents` gives the row from which each excerpt
   * was cut. Other methods are validated by fitting them again and again.
   */
  fitAndHoldOut?(
    parts: readonly Prepared[],
    training: Training<Own>,
    parents: Int32Array,
    compute: Compute,
  ): Promise<{ model: Model; heldOut: HeldOut }>;
  /** How the model is written to a saved classifier, and checked when it is read. */
  stored(frame: Frame<Own>): z.ZodType<Model>;
  score(model: Model, counts: readonly Counts[]): Scores;
  /** Why the one text in `counts` scores higher for class `a` than for class `b`. */
  explain(model: Model, counts: readonly Counts[], a: number, b: number): Explanation;
}

/** A weight for each row, with a mean of 1. Every class weighs the same, unless the user chose the document prior. */
export function rowWeights(training: Training): Float64Array {
  const { classes, classCount, settings } = training;
  const sizes = classSizes(training);
  return Float64Array.from(classes, (own) =>
    settings.prior === 'equal' ? classes.length / classCount / sizes[own] : 1,
  );
}
