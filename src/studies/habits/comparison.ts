import { listed } from '../../core/wording.ts';
import { groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import {
  indicationsOf,
  rivalRates,
  type Indication,
  type Surveyed,
} from '../../methods/contrast/habit-survey.ts';
import { rateOf, type Rate } from '../../methods/contrast/habits.ts';
import type { RarePhrase } from '../../methods/contrast/rare-phrases.ts';
import { FILE, integer, nominal, outOf } from '../common/columns.ts';
import type { HabitChoices } from '../common/habit-choices.ts';
import { tableOf, type Table } from '../result.ts';
import { CANDIDATE, HABIT, POST_HOC, VARIANT, type Asked, type Findings } from './tables.ts';

/** One questioned text set beside one candidate. */
export interface Pair {
  readonly text: Asked;
  readonly candidate: number;
  readonly about: Readonly<Record<'question' | 'file' | 'author', string>>;
  readonly indications: readonly Indication[];
  readonly phrases: readonly RarePhrase[];
}

const MOST_PHRASES = 10;
const MOST_EXAMPLES = 2;

const rateText = ({ count, chances }: Rate): string | null => outOf(count, chances);

export function pairsOf(
  { habits, candidates, questioned }: Findings,
  phrases: readonly (readonly RarePhrase[])[],
): Pair[] {
  return questioned.flatMap((text, at) => {
    const held = groupBy(phrases[at], ({ candidate }) => candidate);
    return candidates.map(({ name }, candidate) => ({
      text,
      candidate,
      about: { question: text.texts[0].id, file: text.name, author: name },
      indications: indicationsOf(habits, text, candidate),
      phrases: held.get(candidate) ?? [],
    }));
  });
}

const isPostHoc = ({ added }: Findings, { habit }: Indication): boolean =>
  added.get(habit.name)?.isPostHoc ?? false;

/** The other candidates who mostly choose a variant that speaks for this one. */
function sharersOf(
  { candidates }: Findings,
  candidate: number,
  { habit, side, variant }: Indication,
): string[] {
  return candidates.flatMap(({ name }, other) => {
    const { count, chances } = rateOf(habit.counts[other], variant);
    return side === 'for' && other !== candidate && 2 * count > chances ? name : [];
  });
}

/** The text's own words for a broad habit, such as "dont" for an apostrophe left out. */
function examplesOf({ habits, counts }: Asked, { habit, instances }: Indication): string[] {
  if (counts.get(habit.name)!.size > 1) return instances.map(({ variant }) => variant);
  const narrower = [...habits.values()].filter(({ broader }) => broader?.includes(habit.name));
  return narrower
    .flatMap(({ name }) => (counts.get(name)!.size > 1 ? [] : [...counts.get(name)!.keys()]))
    .filter((form) => habit.kind !== 'apostrophe' || !form.includes(' '));
}

export function comparisonTable(findings: Findings, pairs: readonly Pair[]): Table {
  return tableOf('comparison', 'For and against each candidate', {
    note: 'Each count is of the variant, out of the chances to choose it.',
    columns: [
      FILE,
      CANDIDATE,
      nominal('side', 'Points'),
      HABIT,
      VARIANT,
      nominal('in_text', 'In the text'),
      nominal('in_known', 'This candidate'),
      nominal('in_rivals', 'Other candidates'),
      nominal(
        'in_reference',
        'Reference authors',
        'Those who prefer the variant, of those who had three chances or more.',
      ),
      nominal('note', 'Note'),
    ],
    rows: pairs.flatMap(({ text, candidate, about, indications }) =>
      indications.map((own) => {
        const { habit, side, variant } = own;
        const rivals = rivalRates(habit, candidate, variant);
        const { preferring, authors } = habit.prevalenceOf(variant);
        const sharers = sharersOf(findings, candidate, own);
        const examples = examplesOf(text, own).map((example) => `“${example}”`);
        const notes = [
          isPostHoc(findings, own) && POST_HOC,
          examples.length > 0 && `as in ${listed(examples.slice(0, MOST_EXAMPLES))}`,
          sharers.length > 0 && `shared with ${listed(sharers)}`,
          side === 'for' && 2 * preferring > authors && 'usual among the reference authors',
        ];
        return {
          ...about,
          side,
          habit: habit.name,
          variant,
          in_text: rateText(rateOf(text.counts.get(habit.name), variant)),
          in_known: rateText(rateOf(habit.counts[candidate], variant)),
          in_rivals: outOf(sum(rivals.map(({ count }) => count)), sum(rivals.map(({ chances }) => chances))),
          in_reference: outOf(preferring, authors),
          note: notes.filter(Boolean).join('; ') || null,
        };
      }),
    ),
  });
}

/** Leaves out the habits that were chosen with the text at hand. */
export const countOn = (findings: Findings, { indications }: Pair, side: Indication['side']): number =>
  indications.filter((own) => own.side === side && !isPostHoc(findings, own)).length;

export function balanceTable(findings: Findings, pairs: readonly Pair[]): Table {
  return tableOf('balance', 'Habits for and against', {
    note: `These counts are no verdict. Habits go together, and a candidate with more known writing shows more of them. A habit that was ${POST_HOC} is not counted.`,
    columns: [
      FILE,
      CANDIDATE,
      integer('for', 'For'),
      integer('shared', 'Of those, shared', 'Another candidate mostly makes the same choice.'),
      integer('against', 'Against'),
      integer('phrases', 'Rare phrases'),
      integer('known_words', 'Known words'),
    ],
    rows: pairs.map((pair) => ({
      ...pair.about,
      for: countOn(findings, pair, 'for'),
      shared: pair.indications.filter(
        (own) => !isPostHoc(findings, own) && sharersOf(findings, pair.candidate, own).length > 0,
      ).length,
      against: countOn(findings, pair, 'against'),
      phrases: pair.phrases.length,
      known_words: findings.candidates[pair.candidate].words,
    })),
  });
}

export function phrasesTable(pairs: readonly Pair[], referenceAuthors: number): Table {
  return tableOf('phrases', 'Rare shared phrases', {
    note: `Phrases of the text that one candidate alone has${referenceAuthors ? ', and at most a tenth of the reference authors' : '. With no reference authors, their rarity is not known'}. Any text shares a few with anyone. At most ${MOST_PHRASES} are listed for each.`,
    columns: [
      FILE,
      CANDIDATE,
      nominal('phrase', 'Phrase'),
      integer('in_text', 'In the text'),
      integer('in_known', 'In the known texts'),
      nominal('in_reference', 'Reference authors with it'),
      nominal(
        'topical',
        'May be topic',
        'It has a word that may come of the subject, and not of the writer.',
      ),
    ],
    rows: pairs.flatMap(({ about, phrases }) =>
      phrases.slice(0, MOST_PHRASES).map((own) => ({
        ...about,
        phrase: own.phrase,
        in_text: own.inText,
        in_known: own.inKnown,
        in_reference: outOf(own.referenceAuthors, referenceAuthors),
        topical: own.isTopical ? 'yes' : 'no',
      })),
    ),
  });
}

/** What a rejected habit would have shown stays on the record, so that none can be dropped for pointing the wrong way. */
export function rejectedTable(
  rejected: HabitChoices['rejected'],
  all: readonly Surveyed[],
  pairs: readonly Pair[],
): Table {
  return tableOf('rejected', 'Habits that the analyst rejected', {
    columns: [
      HABIT,
      nominal('reason', 'Reason'),
      nominal('when', 'Rejected'),
      nominal('shown', 'It would have pointed'),
    ],
    rows: rejected.map(({ habit, reason, isPostHoc: isLate }) => {
      const own = all.filter(({ name }) => name === habit);
      const shown = pairs.flatMap(({ text, candidate, about }) =>
        indicationsOf(own, text, candidate).map(({ side }) => `${side} ${about.author} in ${about.file}`),
      );
      return {
        habit,
        reason: reason || 'none given',
        when: isLate ? 'after seeing the questioned text' : 'with no questioned text at hand',
        shown: listed(shown, 6) || 'nowhere',
      };
    }),
  });
}
