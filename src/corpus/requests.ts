import type { DiskFile } from './disk.ts';
import type { ReadOptions, Reading, Skipped, Source } from './reading.ts';

export type ReadRequest = (Source | DiskFile) & { readonly options?: ReadOptions };

export interface Outcomes {
  readonly readings: Reading[];
  readonly skipped: Skipped[];
}
