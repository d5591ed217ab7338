import { keyOf, defineTask, type Compute } from '../../core/compute.ts';
import type { Document } from '../../corpus/document.ts';
import { authorFinder } from '../../corpus/exclusions/names.ts';
import { runsOfSize } from '../../math/lists.ts';
import { conventionsOf } from './conventions.ts';
import { fingerprintsOf } from './fingerprints.ts';

/** All that the checks need to know of one text. */
export interface Profile {
  readonly fingerprints: Int32Array;
  /** The candidates whom it names. */
  readonly named: readonly string[];
  readonly quotes?: QuoteStyle;
  readonly conventions: readonly (string | undefined)[];
}

export interface Profiled extends Profile {
  readonly document: Document;
}

interface Batch {
  readonly texts: readonly string[];
  readonly candidates: readonly string[];
}

const BATCH_CHARACTERS = 1_000_000;

export const profileBatch = defineTask('check-profile', ({ texts, candidates }: Batch): Profile[] => {
  const namedIn = authorFinder(candidates);
  return texts.map((text) => ({
    fingerprints: fingerprintsOf(text),
    named: namedIn(text),
    quotes: quoteStyleOf(text),
    conventions: conventionsOf(text),
  }));
});

/** Profiles each distinct text once, and in an open case only those that are new. */
export async function profilesOf(
  documents: readonly Document[],
  candidates: readonly string[],
  compute: Compute,
): Promise<Profiled[]> {
  const key = keyOf('check-profiles', candidates.toSorted());
  const byHash = await compute.remember(key, async () => new Map<string, Profile>());
  const fresh = [
    ...new Map(
      documents.filter(({ hash }) => !byHash.has(hash)).map((document) => [document.hash, document]),
    ).values(),
  ];
  const batches = runsOfSize(fresh, ({ text }) => text.length, BATCH_CHARACTERS).map((run) => ({
    texts: run.map(({ text }) => text),
    candidates,
  }));
  const profiles = (await compute.map(profileBatch, batches, 'Checking texts')).flat();
  fresh.forEach(({ hash }, at) => byHash.set(hash, profiles[at]));
  return documents.map((document) => {
    // Spelt out, since a spread is many times slower.
    const { fingerprints, named, quotes, conventions } = byHash.get(document.hash) as Profile;
    return { fingerprints, named, quotes, conventions, document };
  });
}

export type QuoteStyle = 'curly' | 'straight';

const SAMPLED = 20_000;
export function quoteStyleOf(text: string): QuoteStyle | undefined {
  const sample = text.slice(0, SAMPLED);
  const [curly, straight] = [/[‘’“”„]/, /['"]/];
  if (!curly.test(sample)) return straight.test(sample) ? 'straight' : undefined;
  return sample.split(curly).length >= sample.split(straight).length ? 'curly' : 'straight';
}
