import { LRUCache } from 'lru-cache';
import { defineTask, type Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { byFrequency, runsOfSize } from '../../math/lists.ts';
import type { Excerpts, Writer } from '../../representation/writers.ts';
import { listedLanguage } from '../../text/function-words.ts';
import { UNDETERMINED } from '../../text/language/tags.ts';
import { toMaskable, type Maskable, type MaskingRule } from '../../text/maskable.ts';
import { tagsOf, type Tagged } from '../../text/tags.ts';
import { tokenise } from '../../text/text.ts';
import type { ScoringOptions } from './options.ts';

const BATCH_CHARACTERS = 150_000;
const TEXTS_TO_TELL_LANGUAGE = 20;
const OPENING_CHARACTERS = 2000;

/** Tagging is slow, and the samples and test texts of every length are cut from the same texts. */
const tagged = new LRUCache<string, Tagged[], [text: string, language?: string]>({
  maxSize: 300_000,
  sizeCalculation: ({ length }) => length + 1,
  memoMethod: (_key, _stale, { context }) => tagsOf(...context),
});

export const prepareBatch = defineTask(
  'verification.prepare',
  (order: { batch: Excerpts[]; rule: MaskingRule }) => {
    const tagger = (excerpt: string): Tagged[] =>
      tagged.memo(`${order.rule.language} ${excerpt}`, { context: [excerpt, order.rule.language] });
    return order.batch.map((excerpts) => toMaskable(excerpts, order.rule, tagger));
  },
);

/** Equal excerpts are prepared once. */
export async function prepareAll(
  all: readonly Excerpts[],
  rule: MaskingRule,
  compute: Compute,
): Promise<Maskable[]> {
  const keys = all.map((excerpts) => excerpts.join('\0'));
  const distinct = [...new Map(keys.map((key, at) => [key, all[at]]))];
  const batches = runsOfSize(distinct, ([key]) => key.length, BATCH_CHARACTERS);
  const orders = batches.map((own) => ({ batch: own.map(([, excerpts]) => excerpts), rule }));
  const prepared = (await compute.map(prepareBatch, orders, 'Masking the topic')).flat();
  const byKey = new Map(distinct.map(([key], at) => [key, prepared[at]]));
  return keys.map((key) => byKey.get(key)!);
}

/** The language of a writer's first texts, if it has a list of function words. */
function languageOf({ texts }: Writer): string | undefined {
  const first = texts.slice(0, TEXTS_TO_TELL_LANGUAGE);
  const told = first.map(({ language }) => language).filter((language) => language !== UNDETERMINED);
  const text = first.map((own) => own.text).join(' ');
  const language = byFrequency(told).at(0)?.[0] ?? UNDETERMINED;
  return listedLanguage(tokenise({ text: text.slice(0, OPENING_CHARACTERS), language }));
}

/** The reference authors' language decides, so that all texts are masked alike and no questioned text has a say. */
export function maskingRuleFor(reference: readonly Writer[], { masking }: ScoringOptions): MaskingRule {
  const languages = reference.map(languageOf);
  const language = languages.find(
    (one) => 2 * languages.filter((own) => own === one).length > reference.length,
  );
  if (masking === 'tagger' && language !== 'en')
    throw new Problem(
      'The tagger reads English, and the reference texts are not in it. Mask by frequent words.',
    );
  return {
    masking: masking === 'auto' ? (language === 'en' ? 'tagger' : 'frequent-words') : masking,
    language,
  };
}
