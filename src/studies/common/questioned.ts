import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { listed } from '../../core/wording.ts';
import { joined, type Document } from '../../corpus/document.ts';
import { isUncorrected } from '../../corpus/ocr/mark.ts';
import { questionedTexts, withRole } from '../../corpus/selection.ts';

export const questionedOptions = {
  texts: z.array(z.string()).min(1).optional().meta({
    title: 'Questioned texts',
    description: 'The questioned texts to test, by name; all if not given.',
  }),
  pool: z.boolean().default(false).meta({
    title: 'Pool as one text',
    description: 'Treat the questioned texts as one, and record the assumption that they have one author.',
  }),
};

export type QuestionedOptions = z.infer<z.ZodObject<typeof questionedOptions>>;

export const POOLED =
  'The questioned texts have one author. They were pooled as one text on that assumption, which was not tested.';

/** The questioned texts that were asked for, by id or by name. */
export function chosenTexts(documents: readonly Document[], wanted?: readonly string[]): Document[] {
  const all = withRole(documents, 'questioned');
  const called = new Set(all.flatMap(({ id, name }) => [id, name]));
  const missing = wanted?.find((own) => !called.has(own));
  if (missing !== undefined)
    throw new Problem(
      `There is no questioned text "${missing}". Choose from ${listed(all.map(({ name }) => name))}.`,
    );
  const asked = new Set(wanted);
  return wanted ? all.filter(({ id, name }) => asked.has(id) || asked.has(name)) : all;
}

export const withChosenTexts = (documents: readonly Document[], { texts }: QuestionedOptions): Document[] => [
  ...documents.filter(({ role }) => role !== 'questioned'),
  ...chosenTexts(documents, texts),
];

/** Each text by itself, or all as one. */
export function asAsked(
  texts: readonly Document[],
  pool: boolean,
): [name: string, texts: readonly Document[]][] {
  return pool && texts.length > 1
    ? [[`${texts.length} pooled texts`, texts]]
    : texts.map((text) => [text.name, [text]]);
}

/** The texts to answer for. A pool is a scan if any of its texts is. */
export function askedTexts(documents: readonly Document[], options: QuestionedOptions): Document[] {
  return asAsked(chosenTexts(questionedTexts(documents), options.texts), options.pool).map(([name, own]) => {
    if (own.length === 1) return own[0];
    const all = joined(own);
    return { ...all, name, metadata: (own.find(isUncorrected) ?? all).metadata };
  });
}
