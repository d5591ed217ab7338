import { z } from 'zod';
import { advised } from '../../core/advice.ts';
import { Problem } from '../../core/problem.ts';
import { counted, languageName, listed, percent } from '../../core/wording.ts';
import { groupBy } from '../../math/lists.ts';
import { BUILT_IN, UNDETERMINED, baseOf, kinOf } from '../../text/language/tags.ts';
import { cutEvenly } from '../../text/samples.ts';
import { type Trial, type Round, identifyPieces, isRight } from '../../validation/identification.ts';
import { integer, nominal, share } from '../common/columns.ts';
import { tableOf, type Table } from '../result.ts';
import { defineStudy } from '../study.ts';
import {
  METHOD,
  SIBUN,
  declarations,
  ownCollections,
  profilesOption,
  specimenOf,
  type Collection,
} from './specimens.ts';

const LENGTHS = [20, 50, 100, 200, 500, 1000];
const MOST_DRAWN = 14;
const PIECES = integer('pieces', 'Pieces');

/** Every other article. A language's only text is cut up. */
function half(collections: readonly Collection[], side: number): Collection[] {
  return collections.map(({ language, articles, words }) => ({
    language,
    words,
    articles: (articles.length > 1 ? articles : cutEvenly(articles[0], 10)).filter(
      (_, at) => at % 2 === side,
    ),
  }));
}

function scored(trials: readonly Trial[]): Record<(typeof SCORES)[number]['key'], number> {
  const shareOf = (test: (trial: Trial) => boolean): number => trials.filter(test).length / trials.length;
  return {
    pieces: trials.length,
    accuracy: shareOf(isRight),
    undetermined: shareOf(({ answer }) => answer === UNDETERMINED),
    wrong: shareOf((trial) => !isRight(trial) && trial.answer !== UNDETERMINED),
    exact: shareOf(({ truth, answer }) => baseOf(truth) === baseOf(answer)),
  };
}

const SCORES = [
  PIECES,
  share(
    'accuracy',
    'Right',
    'Near-identical standards, such as Bosnian and Croatian, count as one language.',
  ),
  share('undetermined', 'Undetermined'),
  share('wrong', 'Wrong'),
  share('exact', 'Exactly right', 'With near-identical standards counted apart.'),
];

function confusionTable(id: string, title: string, trials: readonly Trial[]): Table {
  return tableOf(id, title, {
    columns: [nominal('language', 'True language'), nominal('predicted', 'Given'), PIECES],
    rows: [...groupBy(trials, ({ truth, answer }) => `${truth}\n${answer}`).values()].map((own) => ({
      language: languageName(own[0].truth),
      predicted: languageName(own[0].answer),
      pieces: own.length,
    })),
    charts:
      id === 'hardest'
        ? [{ kind: 'grid', id: 'confusion', row: 'language', column: 'predicted', value: 'pieces' }]
        : [],
  });
}

export const identificationTest = defineStudy({
  name: 'evaluate-language',
  title: 'Accuracy of language identification',
  help: 'Measure how often languages are identified rightly, by the length of the text.',
  inputs: [
    {
      flag: 'known',
      role: 'known',
      help: 'texts to test on, in a subfolder for each language; without it, the Universal Declaration of Human Rights',
      optional: true,
      implies: { profiles: 'built-in' },
    },
  ],
  options: z.strictObject({
    profiles: profilesOption.optional().meta({
      title: 'Profiles',
      description:
        'Which to test on the known texts. Your own are made from one half and tested on the other.',
    }),
    length: z.int().min(10).max(10_000).default(200).meta({
      title: 'Piece length',
      description: 'In characters. The headline and the confusion matrix are of pieces of this length.',
    }),
  }),
  tasks: [identifyPieces],
  isExploratory: true,
  account: ({ profiles }) => ({
    question: ['How often is the language of a piece of text identified rightly?'],
    method: [
      METHOD,
      'The texts were cut into pieces of several lengths. No piece was part of a profile that judged it.',
    ],
    references: [SIBUN],
    limitations: profiles ? [] : ['All the pieces come from one legal document. Informal writing is harder.'],
    unprinted: ['confusion'],
  }),
  async run(documents, { profiles, length }, compute) {
    const collections = profiles ? ownCollections(documents, profiles) : await declarations();
    const rivals = profiles === 'both' ? await declarations() : [];
    const lengths = [...new Set([...LENGTHS, length])].sort((a, b) => a - b);
    const rounds: Round[] =
      profiles === 'built-in'
        ? collections.map((own) => ({ tested: [specimenOf(own)], lengths }))
        : [0, 1].map((side) => ({
            learned: [...rivals, ...half(collections, 1 - side)].map(specimenOf),
            tested: half(collections, side).map(({ language, articles }) =>
              specimenOf({ language, articles }),
            ),
            lengths,
          }));
    const trials = (await compute.map(identifyPieces, rounds, 'Identifying pieces')).flat();
    const chosen = trials.filter(({ characters }) => characters === length);
    if (chosen.length === 0)
      throw new Problem(
        `The texts give no piece of ${length} characters. Add more, or test shorter pieces.`,
        '--length',
      );
    const byLanguage = [...groupBy(chosen, ({ truth }) => truth)]
      .map(([tag, own]) => ({ language: tag, name: languageName(tag), ...scored(own) }))
      .sort((a, b) => a.exact - b.exact);
    const confused = byLanguage.filter(({ exact }) => exact !== 1);
    const hardest = byLanguage.length > MOST_DRAWN && confused.length > 1 ? confused : byLanguage;
    const drawn = new Set(hardest.slice(0, MOST_DRAWN).map(({ language }) => language));
    const title =
      drawn.size < byLanguage.length
        ? `Confusion matrix of the ${drawn.size} hardest languages`
        : 'Confusion matrix';
    const strangers = collections
      .map(({ language }) => language)
      .filter(
        (language) => profiles === 'built-in' && !BUILT_IN.some((tag) => kinOf(tag) === kinOf(language)),
      );
    const summary = scored(chosen);
    return {
      headline: `Of ${counted(chosen.length, 'piece')} of ${length.toLocaleString('en')} characters in ${counted(byLanguage.length, 'language')}, ${percent(summary.accuracy)} came out right, ${percent(summary.undetermined)} undetermined and ${percent(summary.wrong)} wrong.`,
      summary: { ...summary, languages: byLanguage.length },
      tables: [
        tableOf('lengths', 'Accuracy by length', {
          columns: [integer('characters', 'Characters'), ...SCORES],
          rows: [...groupBy(trials, ({ characters }) => characters)].map(([characters, own]) => ({
            characters,
            ...scored(own),
          })),
          charts: [{ kind: 'lines', x: 'characters', y: 'accuracy', logarithmic: ['x'] }],
        }),
        tableOf('languages', 'By language', {
          columns: [nominal('language', 'Tag'), nominal('name', 'Language'), ...SCORES],
          rows: byLanguage,
        }),
        confusionTable(
          'hardest',
          title,
          chosen.filter(({ truth }) => drawn.has(truth)),
        ),
        confusionTable('confusion', 'Every confusion', chosen),
      ],
      warnings: [
        strangers.length > 0 &&
          `No built-in profile is for ${listed(strangers)}. Name each folder by its language, such as fr or French, or ${advised('profiles')}.`,
      ],
    };
  },
});
