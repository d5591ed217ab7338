import { defineTask, type Compute } from '../../core/compute.ts';
import { contentKey, type Prose } from '../../corpus/document.ts';
import { groupBy } from '../../math/lists.ts';
import type { Grams } from '../../methods/verification/grams.ts';
import { mask, widespread, type Marked } from '../../methods/verification/masking.ts';
import { scoresOf } from '../../methods/verification/verifiers.ts';
import { isCopied, runsOf } from './copying.ts';
import { markAll, markingFor } from './marking.ts';
import type { ScoringOptions } from './options.ts';
import { MOST_AUTHORS, MOST_SAMPLE_WORDS, stretch, type Parts, type Writer } from './sampling.ts';

/** Texts to set against a sample. */
export interface Match<Text> {
  readonly texts: readonly Text[];
  readonly sample: Text;
}

export interface LineUp extends Match<Parts> {
  readonly impostors: readonly Parts[];
}

export const opening = (texts: readonly Prose[]): Parts => stretch(texts, 0, MOST_SAMPLE_WORDS);

/** A test of whether either of two texts is largely a copy of the other, which looks at each pair once. */
export function copyTest(): (a: Prose, b: Prose) => boolean {
  const seen = new Map<Prose, { runs: Grams; answers: Map<Prose, boolean> }>();
  const about = (text: Prose): NonNullable<ReturnType<typeof seen.get>> => {
    if (!seen.has(text)) seen.set(text, { runs: runsOf([text]), answers: new Map() });
    return seen.get(text)!;
  };
  return (a, b) => {
    const { runs, answers } = about(a);
    if (!answers.has(b))
      answers.set(
        b,
        contentKey(a) === contentKey(b) || isCopied(runs, about(b).runs) || isCopied(about(b).runs, runs),
      );
    return answers.get(b)!;
  };
}

/** The writers' texts that `isOwn` does not claim, each once. Samples cannot be equal here, so the nearest in length serve. */
export function impostorsAmong(
  writers: readonly Writer[],
  words: number,
  isOwn: (text: Prose) => boolean,
): Parts[] {
  const size = (length: number): number => Math.log(Math.min(length, MOST_SAMPLE_WORDS));
  const gap = (writer: Writer): number => Math.abs(size(writer.words) - size(words));
  const used = new Set<string>();
  const impostors: Parts[] = [];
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
  async (order: { matches: Match<Marked>[]; impostors: Marked[]; options: ScoringOptions }, compute) => {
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
  const all: Parts[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (parts: Parts): number => {
    const key = parts.join('\0');
    if (!numbers.has(key)) numbers.set(key, all.push(parts) - 1);
    return numbers.get(key)!;
  };
  const numbered = lineUps.map(({ texts, sample, impostors }) => ({
    texts: texts.map(numberOf),
    sample: numberOf(sample),
    impostors: impostors.map(numberOf),
  }));
  const marked = await markAll(all, markingFor(writers, options), compute);
  const find = (number: number): Marked => marked[number];
  const groups = [...groupBy(numbered, ({ impostors }) => impostors.join()).values()];
  const orders = groups.map((own) => ({
    matches: own.map(({ texts, sample }) => ({ texts: texts.map(find), sample: find(sample) })),
    impostors: own[0].impostors.map(find),
    options,
  }));
  const scores = (await compute.map(scoreMatches, orders, 'Comparing')).flat();
  const scored = new Map(groups.flat().map((own, at) => [own, scores[at]]));
  return numbered.map((own) => scored.get(own)!);
}
