import { keyOf, type Compute } from '../../core/compute.ts';
import type { Document } from '../../corpus/document.ts';
import { candidatesOf } from '../../corpus/exclusions/names.ts';
import { withRole } from '../../corpus/selection.ts';
import { compareStrings } from '../../math/lists.ts';
import { sideOf } from './finding.ts';
import { indexPassages, type PassageIndex } from './passages.ts';
import { profilesOf, type Profiled } from './profile.ts';

/** What the findings and the caps both start from. */
export interface Survey {
  /** The known and reference texts, in the order of the index. */
  readonly settled: readonly Profiled[];
  readonly asked: readonly Profiled[];
  readonly index: PassageIndex;
}

/** Profiles the known and reference texts among `documents`, and the texts that are `asked` about. */
export async function surveyOf(
  documents: readonly Document[],
  asked: readonly Document[],
  compute: Compute,
  areTopics: boolean,
): Promise<Survey> {
  // A passage is traced to the first text that has it, which must not hang on the names or the order of files.
  const texts = (['known', 'reference'] as const).flatMap((role) =>
    withRole(documents, role).sort(
      (a, b) => compareStrings(a.author, b.author) || compareStrings(a.hash, b.hash),
    ),
  );
  const profiles = await profilesOf([...texts, ...asked], areTopics ? [] : candidatesOf(texts), compute);
  const settled = profiles.slice(0, texts.length);
  const key = keyOf(
    'check-index',
    texts.map((text) => text.hash + sideOf(text)),
  );
  // Another questioned text costs no second look at the others.
  const index = await compute.remember(key, async () => indexPassages(settled));
  return { settled, asked: profiles.slice(texts.length), index };
}
