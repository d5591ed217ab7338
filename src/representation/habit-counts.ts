import { defineTask, keyOf, type Compute } from '../core/compute.ts';
import { readingKey, type Prose } from '../corpus/document.ts';
import { choiceFinder, proseIn, type Inventory, type Lines } from '../features/habits/choices.ts';
import type { Habit } from '../features/habits/habit.ts';
import { misspellingsIn, type Vocabulary } from '../features/habits/misspellings.ts';
import { LANGUAGES } from '../lang/languages.ts';
import { compareStrings, groupBy, runsOfSize } from '../math/lists.ts';
import { nearestLanguage } from '../text/function-words.ts';
import { UNDETERMINED, baseOf } from '../text/language/tags.ts';
import { tokenise } from '../text/text.ts';
import { wordsIn } from './writers.ts';

/** How often each variant of one habit was chosen. */
export type Variants = ReadonlyMap<string, number>;

/** What one writer, or one questioned text, chose. */
export interface HabitCounts {
  readonly habits: ReadonlyMap<string, Habit>;
  readonly counts: ReadonlyMap<string, Variants>;
}

const BATCH_CHARACTERS = 200_000;
const TELLING_CHARACTERS = 20_000;

function languageOf(texts: readonly Prose[]): string {
  const told = [...groupBy(texts, ({ language }) => baseOf(language))]
    .filter(([language]) => language !== UNDETERMINED)
    .sort(([a, first], [b, second]) => wordsIn(second) - wordsIn(first) || compareStrings(a, b));
  const language = told.at(0)?.[0] ?? UNDETERMINED;
  if (LANGUAGES[language]) return language;
  const text = texts
    .map((own) => own.text)
    .sort()
    .join(' ');
  return nearestLanguage(tokenise({ text: text.slice(0, TELLING_CHARACTERS), language })) ?? language;
}

function vocabularyOf(texts: readonly Prose[], language: string): Vocabulary {
  const uses = new Map<string, number>();
  for (const own of texts)
    for (const { form, letters, casing } of tokenise({ text: proseIn(own), language }).tokens)
      if (casing === 'lower' && letters === form.length) uses.set(form, (uses.get(form) ?? 0) + 1);
  return uses;
}

/** What is looked for, from the texts of each candidate and of each reference author. */
export async function inventoryOf(
  candidates: readonly (readonly Prose[])[],
  reference: readonly (readonly Prose[])[],
  typed: Inventory['typed'],
  compute: Compute,
): Promise<Inventory> {
  const keys = [candidates, reference].map((writers) => writers.map((texts) => texts.map(readingKey)));
  const found = await compute.remember(keyOf('inventory', keys), async () => {
    const language = languageOf(candidates.flat());
    const vocabularies = [...candidates, ...reference].map((texts) => vocabularyOf(texts, language));
    return { language, misspellings: misspellingsIn(vocabularies, LANGUAGES[language] ?? {}) };
  });
  return { ...found, typed };
}

export const countChoices = defineTask(
  'habits.count',
  ({ writers, inventory }: { writers: Lines[][]; inventory: Inventory }): HabitCounts[] => {
    const find = choiceFinder(inventory);
    return writers.map((texts) => {
      const [habits, counts] = [new Map<string, Habit>(), new Map<string, Map<string, number>>()];
      for (const text of texts) {
        for (const { habit, variant } of find(text)) {
          const own = counts.get(habit.name) ?? new Map<string, number>();
          habits.set(habit.name, habit);
          counts.set(habit.name, own.set(variant, (own.get(variant) ?? 0) + 1));
        }
      }
      return { habits, counts };
    });
  },
);

/** The choices in each group of texts. */
export async function habitCountsOf(
  writers: readonly (readonly Prose[])[],
  inventory: Inventory,
  compute: Compute,
): Promise<HabitCounts[]> {
  const bare = writers.map((texts) => texts.map(({ text, isWrapped }) => ({ text, isWrapped })));
  const sizeOf = (texts: readonly Lines[]): number => texts.reduce((size, { text }) => size + text.length, 0);
  const orders = runsOfSize(bare, sizeOf, BATCH_CHARACTERS).map((own) => ({ writers: own, inventory }));
  return (await compute.map(countChoices, orders, 'Finding habits')).flat();
}
