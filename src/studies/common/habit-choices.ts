import { z } from 'zod';
import type { Compute } from '../../core/compute.ts';
import type { Document, Role } from '../../corpus/document.ts';
import { isUncorrected } from '../../corpus/ocr/mark.ts';
import { withRole } from '../../corpus/selection.ts';
import type { Inventory } from '../../features/habits/choices.ts';
import { nameOfTyped, typedVariants } from '../../features/habits/typed.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { inventoryOf } from '../../representation/habit-counts.ts';
import { wordsIn, type Author } from '../../representation/writers.ts';

/** The habits that the analyst added and rejected. One is post hoc if a questioned text was at hand by then. */
export const habitChoices = z.object({
  added: z.array(z.object({ variants: z.array(z.string()), isPostHoc: z.boolean() })),
  rejected: z.array(z.object({ habit: z.string(), reason: z.string(), isPostHoc: z.boolean() })),
});
export type HabitChoices = z.infer<typeof habitChoices>;

/** "u|you", as the command line takes it. */
export const variantsOption = z
  .string()
  .superRefine((typed, context) => {
    for (const { message } of typedVariants.safeParse(typed.split('|')).error?.issues ?? [])
      context.addIssue(`${message} Put | between them.`);
  })
  .meta({ format: 'whole' });

export const habitOptions = {
  add: z.array(variantsOption).default([]).meta({
    title: 'Habits added for this run',
    description:
      'A habit of your own, as its variants with | between them, such as "u|you". Repeat the flag for more.',
  }),
  /** A case gives its own. */
  choices: habitChoices.optional().meta({ title: 'The analyst’s habits', readOnly: true }),
};

export interface HabitOptions {
  readonly add: readonly string[];
  readonly choices?: HabitChoices;
}

/** By name. Those given for one run were chosen with its questioned texts at hand. */
export function addedHabits(
  { add, choices }: HabitOptions,
  documents: readonly Document[],
): Map<string, HabitChoices['added'][number]> {
  const isPostHoc = withRole(documents, 'questioned').length > 0;
  const given = add.map((typed) => ({ variants: typedVariants.parse(typed.split('|')), isPostHoc }));
  return new Map([...given, ...(choices?.added ?? [])].map((own) => [nameOfTyped(own.variants), own]));
}

/** OCR's spelling and punctuation are not the writer's until they have been corrected. */
export const showsHabits = (text: Document): boolean => !isUncorrected(text);

export function writersIn(documents: readonly Document[], role: Role): Author[] {
  const texts = withRole(documents, role).filter((text) => text.author !== '' && showsHabits(text));
  return [...groupBy(texts, ({ author }) => author)]
    .map(([name, own]) => ({ name, texts: own, words: wordsIn(own) }))
    .sort((a, b) => compareStrings(a.name, b.name));
}

/** The candidates, the reference authors who are none of them, and the habits that are looked for in their texts. */
export async function habitSources(
  documents: readonly Document[],
  options: HabitOptions,
  compute: Compute,
): Promise<{ candidates: Author[]; reference: Author[]; inventory: Inventory }> {
  const candidates = writersIn(documents, 'known');
  const reference = writersIn(documents, 'reference').filter(
    ({ name }) => !candidates.some((own) => own.name === name),
  );
  const [known, others] = [candidates, reference].map((writers) => writers.map(({ texts }) => texts));
  const typed = [...addedHabits(options, documents).values()].map(({ variants }) => variants);
  return { candidates, reference, inventory: await inventoryOf(known, others, typed, compute) };
}
