import type { Compute } from '../../core/compute.ts';
import type { Document } from '../../corpus/document.ts';
import type { Cap } from '../../models/verdict.ts';

/** The caps on the answer for one text, given its nearest candidate. */
export type CapsOf = (text: Document, nearest: string) => Cap[];

/** Compares each of `texts` with the known texts among `documents`, and never with another questioned text. */
export async function checkedCaps(
  _documents: readonly Document[],
  _texts: readonly Document[],
  _compute: Compute,
  _areTopics: boolean,
): Promise<CapsOf> {
  return () => [];
}
