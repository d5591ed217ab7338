import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { counted, languageName, listed } from '../../core/wording.ts';
import { withRole } from '../../corpus/selection.ts';
import { LANGUAGES } from '../../lang/languages.ts';
import { surveyOf } from '../../methods/contrast/habit-survey.ts';
import { rarePhrases } from '../../methods/contrast/rare-phrases.ts';
import { countChoices, habitCountsOf } from '../../representation/habit-counts.ts';
import { wordsIn } from '../../representation/writers.ts';
import {
  addedHabits,
  habitOptions,
  habitSources,
  showsHabits,
  type HabitChoices,
} from '../common/habit-choices.ts';
import { asAsked, chosenTexts, questionedOptions, withChosenTexts } from '../common/questioned.ts';
import { KNOWN, QUESTIONED, defineStudy } from '../study.ts';
import { habitsAccount } from './account.ts';
import {
  balanceTable,
  comparisonTable,
  countOn,
  pairsOf,
  phrasesTable,
  rejectedTable,
  type Pair,
} from './comparison.ts';
import { consistencyTable, countsTable, habitsTable, referenceTable, type Findings } from './tables.ts';

/** With more pairs of a text and a candidate, a run is a survey, and only counts. */
const MOST_PAIRS = 5000;
const MOST_NAMED = 4;

const options = z.strictObject({
  ...questionedOptions,
  ...habitOptions,
  reject: z
    .array(z.string().meta({ format: 'whole' }))
    .default([])
    .meta({
      title: 'Habits rejected for this run',
      description: 'A habit to leave out, by its name. Repeat the flag for more.',
    }),
});
type Options = z.infer<typeof options>;

function rejectedHabits(
  { reject, choices }: Options,
  names: readonly string[],
  isPostHoc: boolean,
): HabitChoices['rejected'] {
  const given = reject.map((typed) => {
    const habit = names.find((name) => name.toLowerCase() === typed.trim().toLowerCase());
    if (!habit) throw new Problem(`There is no habit "${typed}" to reject. Choose from ${listed(names, 8)}.`);
    return { habit, reason: '', isPostHoc };
  });
  return [...new Map([...given, ...(choices?.rejected ?? [])].map((own) => [own.habit, own])).values()];
}

function headlineOf(findings: Findings, pairs: readonly Pair[]): string {
  const { habits, candidates, questioned } = findings;
  const telling = habits.filter(({ distinctions }) => distinctions.length > 0).length;
  const found =
    candidates.length > 1
      ? `Of ${counted(habits.length, 'habit')}, ${counted(telling, 'tells', 'tell')} candidates apart.`
      : `The texts show ${counted(habits.length, 'habit')}.`;
  if (questioned.length !== 1 || pairs.length > MOST_NAMED) return found;
  const sides = pairs.map(
    (pair) =>
      `${countOn(findings, pair, 'for')} for ${pair.about.author} and ${countOn(findings, pair, 'against')} against`,
  );
  return `${found} Of those in ${questioned[0].name}, there are ${sides.join('; ')}. That is a description, and no verdict.`;
}

export const habits = defineStudy({
  name: 'habits',
  title: 'Habits',
  help: 'Count each writer’s choices between variants, such as “u” and “you”, beside those of the questioned texts.',
  inputs: [
    KNOWN,
    { ...QUESTIONED, optional: true },
    {
      flag: 'reference',
      role: 'reference',
      help: 'texts by other people, which show how common a habit is',
      optional: true,
    },
  ],
  options,
  tasks: [countChoices],
  takingPart: withChosenTexts,
  account: habitsAccount,
  async run(documents, chosen, compute) {
    const { candidates, reference, inventory } = await habitSources(documents, chosen, compute);
    if (candidates.length === 0)
      throw new Problem(
        'There is no known text with an author, other than uncorrected OCR. Add one, or correct the scans.',
      );
    const asked = asAsked(chosenTexts(documents, chosen.texts).filter(showsHabits), chosen.pool);
    const groups = [
      asked.map(([, texts]) => texts),
      ...[candidates, reference].map((own) => own.map(({ texts }) => texts)),
    ];
    const [ofTexts, ofCandidates, ofReference] = await Promise.all(
      groups.map((own) => habitCountsOf(own, inventory, compute)),
    );
    const added = addedHabits(chosen, documents);
    const all = surveyOf(ofCandidates, { reference: ofReference, questioned: ofTexts }, added);
    const rejected = rejectedHabits(
      chosen,
      all.map(({ name }) => name),
      withRole(documents, 'questioned').length > 0,
    );
    const findings: Findings = {
      habits: all.filter(({ name }) => !rejected.some(({ habit }) => habit === name)),
      candidates,
      questioned: asked.map(([name, texts], at) => ({ name, texts, words: wordsIn(texts), ...ofTexts[at] })),
      added,
    };
    const isSurvey = asked.length * candidates.length > MOST_PAIRS;
    const pairs = isSurvey
      ? []
      : pairsOf(findings, rarePhrases(groups[0], groups[1], groups[2], inventory.language));
    const scans = withChosenTexts(documents, chosen).filter((text) => !showsHabits(text));
    return {
      headline: headlineOf(findings, pairs),
      summary: {
        habits: findings.habits.length,
        candidates: candidates.length,
        texts: asked.length,
        referenceAuthors: reference.length,
        language: inventory.language,
        pooled: asked[0]?.[1].length > 1 ? asked[0][1].length : null,
      },
      tables: [
        countsTable(findings),
        habitsTable(findings),
        consistencyTable(findings),
        referenceTable(findings),
        balanceTable(findings, pairs),
        comparisonTable(findings, pairs),
        phrasesTable(pairs, reference.length),
        rejectedTable(rejected, all, pairs),
      ],
      warnings: [
        scans.length > 0 &&
          `Left out ${counted(scans.length, 'text')} of uncorrected OCR, whose spelling and punctuation may not be the writer’s: ${listed(scans.map(({ name }) => name))}.`,
        isSurvey &&
          'The questioned texts are too many to set each beside each candidate. Choose some of them, or pool them.',
        pairs.length > 0 &&
          reference.length === 0 &&
          'With no reference authors it is not known how common these habits are. Many other people may share those that point to a candidate.',
        !LANGUAGES[inventory.language]?.variation &&
          `Publius has no list of spellings for the known texts’ language (${languageName(inventory.language)}). Add the variants that you know of.`,
      ],
    };
  },
});
