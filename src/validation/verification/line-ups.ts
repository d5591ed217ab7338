import { defineTask, type Compute } from '../../core/compute.ts';
import { contentKey, type Prose } from '../../corpus/document.ts';
import { groupBy } from '../../math/lists.ts';
import { mask, widespread } from '../../methods/verification/masking.ts';
import type { ScoringOptions } from '../../methods/verification/options.ts';
import { maskingRuleFor, prepareAll } from '../../methods/verification/preparation.ts';
import { scoresOf } from '../../methods/verification/verifiers.ts';
import { stretch, type Excerpts, type Writer } from '../../representation/writers.ts';
import type { Maskable } from '../../text/maskable.ts';
import { MOST_AUTHORS, MOST_SAMPLE_WORDS } from './sampling.ts';

/** Texts to set against a sample. */
export interface Match<Text> {
  readonly texts: readonly Text[];
  readonly sample: Text;
}

export interface LineUp extends Match<Excerpts> {
  readonly impostors: readonly Excerpts[];
}

export const opening = (texts: readonly Prose[]): Excerpts => stretch(texts, 0, MOST_SAMPLE_WORDS);

/** The writers' texts that `isOwn` does not claim, each once. Samples cannot be equal here, so the nearest in length serve. */
export function impostorsAmong(
  writers: readonly Writer[],
  words: number,
  isOwn: (text: Prose) => boolean,
): Excerpts[] {
  const size = (length: number): number => Math.log(Math.min(length, MOST_SAMPLE_WORDS));
  const gap = (writer: Writer): number => Math.abs(size(writer.words) - size(words));
  const used = new Set<string>();
  const impostors: Excerpts[] = [];
  for (const { texts } of writers.toSorted((a, b) => gap(a) - gap(b))) {
    if (impostors.length === MOST_AUTHORS) break;
    const fresh = texts.filter((text) => !used.has(contentKey(text)) && !isOwn(text));
    for (const text of fresh) used.add(contentKey(text));
    if (fresh.length > 0) impostors.push(opening(fresh));
  }
  return impostors;
}

export const scoreMatches = defineTask(
  'verification.matches',
  async (order: { matches: Match<Maskable>[]; impostors: Maskable[]; options: ScoringOptions }, compute) => {
    const { matches, impostors, options } = order;
    const kept = widespread(impostors, options.frequentWords);
    const comparison = {
      texts: matches.flatMap(({ texts }) => texts.map((text) => mask(text, kept))),
      samples: [...impostors, ...matches.map(({ sample }) => sample)].map((own) => mask(own, kept)),
      references: impostors.length,
      trials: matches
        .flatMap(({ texts }, at) => texts.map(() => impostors.length + at))
        .map((sample, text) => ({ text, sample })),
      seed: options.seed,
    };
    const scores = await scoresOf(options.method, comparison, compute, 'Comparing');
    return matches.map(({ texts }) => scores.splice(0, texts.length));
  },
);

/** For each line-up and each of its texts, the verifiers' scores. Line-ups with the same impostors share the work on them. */
export async function scoreLineUps(
  lineUps: readonly LineUp[],
  writers: readonly Writer[],
  options: ScoringOptions,
  compute: Compute,
): Promise<number[][][]> {
  const all = lineUps.flatMap(({ texts, sample, impostors }) => [...texts, sample, ...impostors]);
  const prepared = await prepareAll(all, maskingRuleFor(writers, options), compute);
  const byExcerpts = new Map(all.map((own, at) => [own, prepared[at]]));
  const find = (excerpts: Excerpts): Maskable => byExcerpts.get(excerpts)!;
  const keyOf = ({ impostors }: LineUp): string => impostors.map((own) => prepared.indexOf(find(own))).join();
  const groups = [...groupBy(lineUps, keyOf).values()];
  const orders = groups.map((own) => ({
    matches: own.map(({ texts, sample }) => ({ texts: texts.map(find), sample: find(sample) })),
    impostors: own[0].impostors.map(find),
    options,
  }));
  const scores = (await compute.map(scoreMatches, orders, 'Comparing')).flat();
  const scored = new Map(groups.flat().map((own, at) => [own, scores[at]]));
  return lineUps.map((own) => scored.get(own)!);
}
