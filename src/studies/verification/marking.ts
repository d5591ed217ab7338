import { defineTask, type Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { groupBy, runsOfSize } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { languageOf, mark, type Marked, type Marking } from '../../methods/verification/masking.ts';
import { UNDETERMINED } from '../../text/language/tags.ts';
import { tagsOf, type Tagged } from '../../text/tags.ts';
import type { ScoringOptions } from './options.ts';
import type { Parts, Writer } from './sampling.ts';

const BATCH_CHARACTERS = 150_000;
const TEXTS_TO_TELL_LANGUAGE = 20;

export const markBatch = defineTask('verification.mark', (order: { batch: Parts[]; marking: Marking }) => {
  // An author's samples overlap, and tagging is slow.
  const tags = new Map<string, Tagged[]>();
  const tagger = (part: string): Tagged[] =>
    tags.get(part) ?? tags.set(part, tagsOf(part, order.marking.language)).get(part)!;
  return order.batch.map((parts) => mark(parts, order.marking, tagger));
});

export async function markAll(all: readonly Parts[], marking: Marking, compute: Compute): Promise<Marked[]> {
  const batches = runsOfSize(all, (parts) => sum(parts.map(({ length }) => length)), BATCH_CHARACTERS);
  const orders = batches.map((batch) => ({ batch, marking }));
  return (await compute.map(markBatch, orders, 'Masking the topic')).flat();
}

/** A writer's first texts as one, in the commonest language that was determined among them. */
function openingOf({ texts }: Writer): { text: string; language: string } {
  const first = texts.slice(0, TEXTS_TO_TELL_LANGUAGE);
  const told = first.map(({ language }) => language).filter((language) => language !== UNDETERMINED);
  const commonest = [...groupBy(told, (language) => language).values()]
    .sort((a, b) => b.length - a.length)
    .at(0);
  return { text: first.map(({ text }) => text).join(' '), language: commonest?.[0] ?? UNDETERMINED };
}

/** The reference authors' language decides, so that all texts are masked alike and no questioned text has a say. */
export function markingFor(reference: readonly Writer[], { masking }: ScoringOptions): Marking {
  const language = languageOf(reference.map(openingOf));
  if (masking === 'tagger' && language !== 'en')
    throw new Problem(
      'The tagger reads English, and the reference texts are not in it. Mask by frequent words.',
    );
  return {
    masking: masking === 'auto' ? (language === 'en' ? 'tagger' : 'frequent-words') : masking,
    language,
  };
}
