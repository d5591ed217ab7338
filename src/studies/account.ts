import type { Table } from './result.ts';

/** What the main part of a report says of a run that bears on who wrote a text. The rest goes to an appendix. */
export interface Brief {
  /** For the first page. */
  readonly conclusions: readonly string[];
  /** What sets this run's conclusions apart from another's of the same study, as in "with 12 reference authors". */
  readonly basis?: string;
  /** The gravest first. The first page has room for a few short ones. */
  readonly limits: readonly string[];
  /** The candidates whom the conclusions are about. */
  readonly about?: readonly string[];
  /** What was done, in a paragraph. */
  readonly method: string;
  readonly tables: readonly Table[];
  /** How often the method went wrong on this case's own texts. */
  readonly reliability: readonly string[];
  /** True where the conclusions are graded on the verbal scale. */
  readonly isGraded?: boolean;
}

/** What a report tells a reader who knows no stylometry about a run, beside its result. All of it is plain text. */
export interface Account {
  /** What was asked, a paragraph each. */
  readonly question: readonly string[];
  /** Those that were weighed against each other. */
  readonly propositions?: readonly string[];
  /** What was taken as given, and not tested. */
  readonly assumptions?: readonly string[];
  readonly brief?: Brief;
  /** How the result was reached with these settings, a paragraph each. It tells only of what was done. */
  readonly method: readonly string[];
  readonly references: readonly string[];
  /** Options that had no effect on this run, and are left out of its settings. */
  readonly idle?: readonly string[];
  /** How the method was tested. The tables named, and the charts that draw on them, stand here and not under the result. */
  readonly validation?: { readonly text: readonly string[]; readonly tables: readonly string[] };
  /** Those of this study alone: every report speaks of genre, length, disguise and machine rewriting. */
  readonly limitations: readonly string[];
  /** What the two colours of the result's coloured texts speak for, as in "the same author". */
  readonly colours?: { readonly positive: string; readonly negative: string };
  /** Tables made for print. One with the id of a result's table stands in for it, though not in the CSV files. */
  readonly tables?: readonly Table[];
  /** Tables that hold only a chart's points or other bulk, which a report leaves to its CSV files. */
  readonly unprinted?: readonly string[];
}
