import { listed } from '../../core/wording.ts';
import { pairsToldApart, type Surveyed } from '../../methods/contrast/habit-survey.ts';
import {
  LEAST_CHANCES,
  MOSTLY,
  chancesIn,
  consistencyOf,
  rankedVariants,
  rateOf,
} from '../../methods/contrast/habits.ts';
import type { HabitCounts, Variants } from '../../representation/habit-counts.ts';
import type { Author } from '../../representation/writers.ts';
import { integer, nominal, share } from '../common/columns.ts';
import type { HabitChoices } from '../common/habit-choices.ts';
import { tableOf, type Table } from '../result.ts';

/** A questioned text, or several that are taken as one, with its choices. */
export interface Asked extends Author, HabitCounts {}

/** All that the tables are made from. */
export interface Findings {
  readonly habits: readonly Surveyed[];
  readonly candidates: readonly Author[];
  readonly questioned: readonly Asked[];
  readonly added: ReadonlyMap<string, HabitChoices['added'][number]>;
}

export const HABIT = nominal('habit', 'Habit');
export const VARIANT = nominal('variant', 'Variant');
export const CANDIDATE = nominal('author', 'Candidate');
const CHANCES = integer('chances', 'Chances', 'The places where any variant was chosen.');
const MOST_DISTINCTIONS = 3;

export const POST_HOC = 'chosen after seeing the questioned text';

export function originOf({ added }: Findings, { name }: Surveyed): string {
  const own = added.get(name);
  return !own ? 'found by Publius' : own.isPostHoc ? POST_HOC : 'chosen with no questioned text at hand';
}

export function countsTable({ habits, candidates, questioned }: Findings): Table {
  return tableOf('counts', 'Every choice', {
    note: 'A questioned text has rows for the habits that it had a chance of.',
    columns: [
      HABIT,
      VARIANT,
      nominal('author', 'Writer'),
      integer('count', 'Chosen'),
      CHANCES,
      share('share', 'Share'),
      nominal('role', 'Role'),
    ],
    rows: habits.flatMap(({ name: habit, variants, counts }) => {
      const writers: { author: string; role: string; own?: Variants; question?: string }[] = [
        ...candidates.map(({ name }, at) => ({ author: name, role: 'known', own: counts[at] })),
        ...questioned.flatMap(({ name, texts, counts: chosen }) =>
          chosen.has(habit)
            ? { author: name, role: 'questioned', own: chosen.get(habit), question: texts[0].id }
            : [],
        ),
      ];
      return variants.flatMap((variant) =>
        writers.map(({ own, ...writer }) => {
          const { count, chances } = rateOf(own, variant);
          return { habit, variant, ...writer, count, chances, share: chances ? count / chances : null };
        }),
      );
    }),
  });
}

export function habitsTable(findings: Findings): Table {
  const { habits, candidates } = findings;
  const nameOf = (candidate: number): string => candidates[candidate].name;
  return tableOf('habits', 'Habits', {
    note: 'A variant tells two candidates apart if one chooses it at least twice as often as the other, and by more than chance.',
    columns: [
      HABIT,
      nominal('kind', 'Kind'),
      nominal('variants', 'Variants'),
      integer('pairs', 'Pairs told apart', 'Of all pairs of candidates.'),
      nominal(
        'marks',
        'It marks',
        'The candidates who choose a variant distinctly more often than another does.',
      ),
      nominal('origin', 'Origin'),
    ],
    rows: habits.map((habit) => ({
      habit: habit.name,
      kind: habit.kind,
      variants: habit.variants.join(' | '),
      pairs: pairsToldApart(habit),
      marks: listed(
        habit.distinctions
          .toSorted((a, b) => b.from.length - a.from.length)
          .map(({ candidate, variant }) => `${nameOf(candidate)} (${variant})`),
        MOST_DISTINCTIONS,
      ),
      origin: originOf(findings, habit),
    })),
  });
}

export function consistencyTable({ habits, candidates }: Findings): Table {
  return tableOf('consistency', 'Consistency', {
    note: `A candidate “mostly” makes a choice from ${100 * MOSTLY}% of the chances. Under ${LEAST_CHANCES} chances are too few.`,
    columns: [
      HABIT,
      CANDIDATE,
      nominal('variant', 'Usual variant'),
      integer('count', 'Chosen'),
      CHANCES,
      nominal('consistency', 'Consistency'),
    ],
    rows: habits.flatMap(({ name: habit, counts }) =>
      counts.map((own, at) => {
        const variant = own ? rankedVariants(own)[0] : null;
        return {
          habit,
          author: candidates[at].name,
          variant,
          count: own?.get(variant!) ?? 0,
          chances: chancesIn(own),
          consistency: consistencyOf(own),
        };
      }),
    ),
  });
}

export function referenceTable({ habits }: Findings): Table {
  return tableOf('reference', 'Among the reference authors', {
    note: 'Each author counts once, however much they wrote.',
    columns: [
      HABIT,
      VARIANT,
      integer('preferring', 'Prefer it', 'They chose it more often than not.'),
      integer('using', 'Ever use it'),
      integer('authors', 'Authors with chances', 'Those who had three chances or more.'),
    ],
    rows: habits.flatMap(({ name: habit, variants, prevalenceOf }) =>
      variants.flatMap((variant) => {
        const { preferring, using, authors } = prevalenceOf(variant);
        return authors ? { habit, variant, preferring, using, authors } : [];
      }),
    ),
  });
}
