import { memoised } from '../../core/memoised.ts';
import type { Habit } from '../../features/habits/habit.ts';
import { compareStrings, range } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import type { HabitCounts, Variants } from '../../representation/habit-counts.ts';
import {
  bearingOf,
  chancesIn,
  isDistinctive,
  prevalenceOf,
  rankedVariants,
  rateOf,
  type Others,
  type Prevalence,
  type Rate,
  type Side,
} from './habits.ts';

/** One habit in the known and the reference texts. */
export interface Surveyed extends Habit {
  /** The commonest among the candidates first. */
  readonly variants: readonly string[];
  /** Of each candidate. */
  readonly counts: readonly (Variants | undefined)[];
  readonly prevalenceOf: (variant: string) => Prevalence;
  /** Each variant that sets a candidate apart from others. */
  readonly distinctions: readonly { variant: string; candidate: number; from: readonly number[] }[];
}

/** A habit that speaks for or against a candidate, by a variant that a questioned text has. */
export interface Indication {
  readonly habit: Surveyed;
  readonly side: Side;
  readonly variant: string;
  /** The narrower habits that say the same of the same places, and so are not counted again. */
  readonly instances: readonly Indication[];
}

function pooled(all: readonly (Variants | undefined)[]): Variants {
  const totals = new Map<string, number>();
  for (const own of all)
    for (const [variant, count] of own ?? []) totals.set(variant, (totals.get(variant) ?? 0) + count);
  return totals;
}

/**
 * Every habit that a candidate had a chance of and that somebody varies, with those of the analyst. Those that tell
 * the most candidates apart come first.
 */
export function surveyOf(
  candidates: readonly HabitCounts[],
  others: { readonly reference: readonly HabitCounts[]; readonly questioned: readonly HabitCounts[] },
  added: ReadonlyMap<string, { readonly variants: readonly string[] }>,
): Surveyed[] {
  const habits = new Map(candidates.flatMap((own) => [...own.habits]));
  for (const name of added.keys()) habits.set(name, { name, kind: 'the analyst’s' });
  const surveyed = [...habits.values()].flatMap((habit): Surveyed[] => {
    const [counts, reference, questioned] = [candidates, others.reference, others.questioned].map((writers) =>
      writers.map((own) => own.counts.get(habit.name)),
    );
    const seen = [counts, [...reference, ...questioned]].flatMap((own) => rankedVariants(pooled(own)));
    const variants = [...new Set([...seen, ...(added.get(habit.name)?.variants ?? [])])];
    if (variants.length < 2) return [];
    const distinctions = variants.flatMap((variant) => {
      const rates = counts.map((own) => rateOf(own, variant));
      return rates.flatMap((rate, candidate) => {
        const from = range(rates.length).filter((other) => isDistinctive(rate, rates[other]));
        return from.length ? { variant, candidate, from } : [];
      });
    });
    const prevalence = memoised((variant: string) => prevalenceOf(reference, variant));
    return [{ ...habit, variants, counts, distinctions, prevalenceOf: prevalence }];
  });
  const chances = ({ counts }: Surveyed): number => sum(counts.map(chancesIn));
  return surveyed.sort(
    (a, b) =>
      pairsToldApart(b) - pairsToldApart(a) || chances(b) - chances(a) || compareStrings(a.name, b.name),
  );
}

export function pairsToldApart({ distinctions }: Surveyed): number {
  return new Set(
    distinctions.flatMap(({ candidate, from }) =>
      from.map((other) => `${Math.min(candidate, other)} ${Math.max(candidate, other)}`),
    ),
  ).size;
}

/** The other candidates' use of a variant. */
export const rivalRates = ({ counts }: Surveyed, candidate: number, variant: string): Rate[] =>
  counts.flatMap((own, other) => (other === candidate ? [] : rateOf(own, variant)));

export function indicationsOf(
  habits: readonly Surveyed[],
  text: HabitCounts,
  candidate: number,
): Indication[] {
  const all = habits.flatMap((habit) => {
    const chosen = text.counts.get(habit.name);
    const othersOf = (variant: string): Others => ({
      rivals: rivalRates(habit, candidate, variant),
      reference: habit.prevalenceOf(variant).rate,
    });
    const bearing = chosen && bearingOf(chosen, habit.counts[candidate], othersOf);
    return bearing ? { habit, ...bearing, instances: [] } : [];
  });
  const broaderOf = ({ habit, side }: Indication): Indication | undefined =>
    all.find((other) => other.side === side && habit.broader?.includes(other.habit.name));
  return all
    .filter((own) => !broaderOf(own))
    .map((own) => ({ ...own, instances: all.filter((other) => broaderOf(other) === own) }));
}
