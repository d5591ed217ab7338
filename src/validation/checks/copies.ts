import { listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { fileAndPart } from '../../corpus/paths.ts';
import { groupBy } from '../../math/lists.ts';
import { described, sideOf, type Finding } from './finding.ts';

/** Two people may well send the same few words in a chat. */
export const LEAST_MESSAGE_WORDS = 8;

export function duplicates(documents: readonly Document[]): Finding[] {
  const telling = documents.filter(
    ({ words, name }) => words >= LEAST_MESSAGE_WORDS || fileAndPart(name).length === 1,
  );
  return [...groupBy(telling, ({ hash }) => hash).values()]
    .filter((copies) => copies.some((copy) => sideOf(copy) !== sideOf(copies[0])))
    .map((copies) => ({
      kind: 'duplicate',
      finding: `${listed(copies.map(described))} are the same text.`,
      documents: copies,
    }));
}
