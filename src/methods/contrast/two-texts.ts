import type { Choice } from '../../features/habits/habit.ts';
import { byFrequency, compareStrings, groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { functionWordTest } from '../../text/function-words.ts';
import { tokenise } from '../../text/text.ts';
import type { Rate } from './habits.ts';

/** How two texts use one variant of a habit, or one word. */
export interface Contrast {
  readonly habit?: string;
  readonly variant: string;
  readonly rates: readonly [Rate, Rate];
  /** Dunning's log-likelihood ratio G² for a difference between the rates. */
  readonly keyness: number;
}

function keynessOf(rates: readonly Rate[]): number {
  const share = sum(rates.map(({ count }) => count)) / sum(rates.map(({ chances }) => chances));
  const term = (observed: number, expected: number): number =>
    observed ? 2 * observed * Math.log(observed / expected) : 0;
  return sum(
    rates.map(
      ({ count, chances }) => term(count, chances * share) + term(chances - count, chances * (1 - share)),
    ),
  );
}

const contrastOf = (variant: string, rates: readonly Rate[], habit?: string): Contrast => ({
  habit,
  variant,
  rates: [rates[0], rates[1]],
  keyness: keynessOf(rates),
});

export const byKeyness = (a: Contrast, b: Contrast): number =>
  b.keyness - a.keyness || compareStrings(`${a.habit} ${a.variant}`, `${b.habit} ${b.variant}`);

export const rateIn = (choices: readonly Choice[], variant: string): Rate => ({
  count: choices.filter((own) => own.variant === variant).length,
  chances: choices.length,
});

export const byHabit = (choices: readonly Choice[]): Map<string, Choice[]> =>
  groupBy(choices, ({ habit }) => habit.name);

/** For each habit that both texts had a chance of, the variant that the first chose most. */
export function habitContrasts(first: readonly Choice[], second: readonly Choice[]): Contrast[] {
  const others = byHabit(second);
  return [...byHabit(first)].flatMap(([habit, own]) => {
    const [[variant]] = byFrequency(own.map((choice) => choice.variant));
    return others.has(habit)
      ? contrastOf(
          variant,
          [own, others.get(habit)!].map((choices) => rateIn(choices, variant)),
          habit,
        )
      : [];
  });
}

/** For each function word of either text. A chance is any word. */
export function wordContrasts(texts: readonly [string, string], language: string): Contrast[] {
  const sides = texts.map((text) => {
    const words = tokenise({ text, language }).tokens.filter(({ kind }) => kind === 'word');
    return {
      chances: words.length,
      counts: new Map(
        byFrequency(words.filter(functionWordTest(language)).map(({ form }) => form.toLowerCase())),
      ),
    };
  });
  return [...new Set(sides.flatMap(({ counts }) => [...counts.keys()]))].map((word) =>
    contrastOf(
      word,
      sides.map(({ counts, chances }) => ({ count: counts.get(word) ?? 0, chances })),
    ),
  );
}
