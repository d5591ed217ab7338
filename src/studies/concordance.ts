import { z } from 'zod';
import type { Compute } from '../core/compute.ts';
import { backwards, counted } from '../core/wording.ts';
import type { Document } from '../corpus/document.ts';
import { chooseFeatures, optionValues, type OptionValues } from '../features/choices.ts';
import { locate } from '../features/count.ts';
import { FEATURES } from '../features/families.ts';
import type { FeatureChoice } from '../features/feature.ts';
import { choiceFinder } from '../features/habits/choices.ts';
import { keyText } from '../features/keys.ts';
import { compareStrings, groupBy } from '../math/lists.ts';
import { findPhrase, phraseOf } from '../text/phrase.ts';
import { tokenise, type Span } from '../text/text.ts';
import { concordanceLine, concordanceTable, type Line } from './common/concordance-lines.ts';
import { habitOptions, habitSources, showsHabits, type HabitOptions } from './common/habit-choices.ts';
import { countOption } from './common/options.ts';
import { chosenTexts, questionedOptions } from './common/questioned.ts';
import { KNOWN, QUESTIONED, defineStudy } from './study.ts';

/** Finds an item by name. Naming every item is slow, so once its key is known only that is looked for. */
function finder(choice: FeatureChoice, item: string): (document: Document) => Span[] {
  let key: string | undefined;
  let halves: readonly number[] | undefined;
  const isWanted = (high: number, low: number): boolean => {
    if (halves) return high === halves[0] && low === halves[1];
    if (key !== undefined && keyText(high, low) === key) halves = [high, low];
    return key === undefined || halves !== undefined;
  };
  return (text) => {
    const found = [...locate(tokenise(text), choice, isWanted)].find(([, { name }]) => name === item);
    key ??= found?.[0];
    return found?.[1].places ?? [];
  };
}

interface Sought extends HabitOptions {
  readonly item: string;
  readonly feature: string;
  readonly set: OptionValues;
  readonly habit?: string;
}

async function finderFor(
  documents: readonly Document[],
  sought: Sought,
  compute: Compute,
): Promise<(document: Document) => Span[]> {
  const { item, feature, set, habit } = sought;
  if (habit !== undefined) {
    const find = choiceFinder((await habitSources(documents, sought, compute)).inventory);
    return (text) =>
      showsHabits(text) ? find(text).filter((own) => own.habit.name === habit && own.variant === item) : [];
  }
  const phrase = phraseOf(item);
  return feature === 'lexical.words'
    ? (text) => findPhrase(tokenise(text), phrase)
    : finder(chooseFeatures([feature], set)[0], item);
}

export const concordance = defineStudy({
  name: 'concordance',
  title: 'Concordance',
  help: 'Show an item of a feature, such as a word or phrase, in its contexts.',
  inputs: [
    KNOWN,
    { ...QUESTIONED, optional: true },
    { flag: 'reference', role: 'reference', help: 'texts by other people', optional: true },
  ],
  options: z.strictObject({
    item: z
      .string('give the item to look for')
      .min(1)
      .meta({ title: 'Item', description: 'A word or phrase, or any item as the evidence names it.' }),
    feature: z
      .enum(FEATURES.map(({ id }) => id))
      .default('lexical.words')
      .meta({ title: 'Feature' }),
    set: optionValues.default({}).meta({ title: 'Feature options' }),
    habit: z
      .string()
      .optional()
      .meta({ title: 'Habit', description: 'The item is a variant of this habit.' }),
    ...habitOptions,
    role: z.enum(['questioned', 'known', 'reference']).optional().meta({
      title: 'Role',
      description: 'Look only in texts of this role; by default in the questioned and the known ones.',
    }),
    texts: questionedOptions.texts.meta({
      title: 'Texts',
      description: 'Of the questioned texts, look only in these.',
    }),
    text: z
      .string()
      .optional()
      .meta({ title: 'Text', description: 'Of the questioned texts, look only in this one.' }),
    authors: z
      .array(z.string())
      .optional()
      .meta({ title: 'Authors', description: 'Of the known texts, look only in those of these authors.' }),
    lines: countOption(100).meta({ title: 'Lines', description: 'The most lines for each author.' }),
    sort: z.enum(['text', 'before', 'after']).default('text').meta({
      title: 'Sort',
      description: 'In the order of the texts, or by the words before or after the match.',
    }),
  }),
  isLookup: true,
  async run(documents, options, compute) {
    const { item, feature, text, authors, lines, sort } = options;
    const find = await finderFor(documents, options, compute);
    const roles = options.role ? [options.role] : ['questioned', 'known'];
    const questioned = chosenTexts(documents, options.texts).filter(
      ({ role, id, name }) => roles.includes(role) && [undefined, id, name].includes(text),
    );
    const others = documents.filter(
      ({ role, author }) =>
        role !== 'questioned' && roles.includes(role) && (authors?.includes(author) ?? true),
    );
    const sides = [questioned, ...groupBy(others, ({ author }) => author).values()].map((own) => {
      const rows: Line[] = [];
      for (const document of own) {
        if (rows.length > lines) break;
        for (const place of find(document).slice(0, lines + 1)) rows.push(concordanceLine(document, place));
      }
      return rows;
    });
    const rows = sides.flatMap((own) => own.slice(0, lines));
    const keyOf = ({ left, right }: Line): string =>
      (sort === 'before' ? backwards(left) : right).toLowerCase();
    if (sort !== 'text') rows.sort((a, b) => compareStrings(keyOf(a), keyOf(b)));
    const isCut = sides.some((own) => own.length > lines);
    return {
      headline: `${counted(rows.length, 'line')} with “${item}”${isCut ? `, at most ${lines} for each author` : ''}.`,
      summary: { item, feature, lines: rows.length },
      tables: [concordanceTable(rows)],
    };
  },
});
