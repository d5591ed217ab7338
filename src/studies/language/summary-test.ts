import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { counted, percent } from '../../core/wording.ts';
import { copyGroups } from '../../corpus/selection.ts';
import { range, allBut } from '../../math/lists.ts';
import { mean, sum } from '../../math/statistics.ts';
import { seedOption } from '../../methods/attribution/settings.ts';
import type { Clue } from '../../methods/summaries/clues.ts';
import { ALL_CLUES, extract, fitWeights, type Weights } from '../../methods/summaries/extractor.ts';
import { rouge } from '../../methods/summaries/rouge.ts';
import { stratifiedFolds } from '../../validation/folds.ts';
import { nominal, share } from '../common/columns.ts';
import { tableOf } from '../result.ts';
import { defineStudy } from '../study.ts';
import {
  AUTOMATIC,
  PAIRS,
  pairOptions,
  pairsOf,
  type Pair,
  EXTRACTION,
  KUPIEC,
  NAMES,
  weightsTable,
} from './summary-pairs.ts';

type Scores = Record<(typeof SCORES)[number]['key'], number>;

/** Each extract has as many sentences as the written summary. */
function scoresOf(pairs: readonly Pair[], pick: (pair: Pair, at: number) => number[]): Scores {
  const picks = pairs.map(pick);
  const overlap = (length: number): number =>
    mean(
      pairs.map(({ candidates, summary }, at) =>
        rouge(
          picks[at].flatMap((own) => candidates[own].words),
          summary.flat(),
          length,
        ),
      ),
    );
  const right = sum(pairs.map(({ matched }, at) => picks[at].filter((own) => matched.has(own)).length));
  return { precision: right / picks.flat().length, rouge1: overlap(1), rouge2: overlap(2) };
}

const SCORES = [
  share('precision', 'Sentence precision', 'The share of picked sentences that match the written summary.'),
  share(
    'rouge1',
    'ROUGE-1',
    'The words that extract and written summary share, as a part of both: 100% if they have the same words.',
  ),
  share('rouge2', 'ROUGE-2', 'The same for pairs of words.'),
];

export const summaryTest = defineStudy({
  name: 'evaluate-summaries',
  title: 'Quality of summaries',
  help: 'Cross-validate the summariser on texts with written summaries, beside taking their first sentences.',
  inputs: [PAIRS],
  options: pairOptions.extend({
    folds: z.int().min(2).default(10).meta({
      title: 'Folds',
      description:
        'The texts are dealt into this many groups. Each is summarised with weights learned from the others.',
    }),
    seed: seedOption,
  }),
  isExploratory: true,
  account: () => ({
    question: ['How near do the picked sentences come to written summaries?'],
    method: [
      EXTRACTION,
      `Each text was summarised with weights that had not learned from it, at the length of its written summary. ${AUTOMATIC}`,
    ],
    references: [
      KUPIEC,
      'Lin, C.-Y. (2004). ROUGE: a package for automatic evaluation of summaries. Text Summarization Branches Out, 74–81.',
    ],
    limitations: [
      'Shared words are a rough measure of what a summary says. The figures hold for texts of this kind.',
    ],
  }),
  async run(documents, { summaryColumn, folds: wanted, seed }) {
    const { pairs, warnings } = pairsOf(documents, summaryColumn);
    const groups = copyGroups(pairs.map(({ text }) => text));
    const folds = stratifiedFolds({ classes: new Int32Array(pairs.length), groups }, wanted, seed);
    if (folds.length < 2) throw new Problem('One text cannot be both learned and tested. Add more pairs.');
    const heldOut = new Array<Weights>(pairs.length);
    for (const fold of folds) {
      const weights = fitWeights(allBut(pairs.length, fold).map((at) => pairs[at]));
      for (const at of fold) heldOut[at] = weights;
    }
    const using = (used: readonly Clue[]): Scores =>
      scoresOf(pairs, ({ candidates, summary }, at) =>
        extract(heldOut[at], candidates, summary.length, used),
      );
    const all = using(ALL_CLUES);
    const first = scoresOf(pairs, ({ candidates, summary }) =>
      range(Math.min(summary.length, candidates.length)),
    );
    const ablation = [
      { features: 'all five', ...all },
      ...ALL_CLUES.map((clue) => ({
        features: `without ${NAMES[clue]}`,
        ...using(ALL_CLUES.filter((other) => other !== clue)),
      })),
      ...ALL_CLUES.map((clue) => ({ features: `${NAMES[clue]} alone`, ...using([clue]) })),
    ];
    return {
      headline: `In ${folds.length} folds of ${counted(pairs.length, 'text')}, ${percent(all.precision)} of the picked sentences match the written summary, against ${percent(first.precision)} of the first sentences. ${AUTOMATIC}`,
      summary: {
        ...all,
        baselinePrecision: first.precision,
        baselineRouge1: first.rouge1,
        baselineRouge2: first.rouge2,
        pairs: pairs.length,
      },
      tables: [
        tableOf('scores', 'Scores', {
          note: 'Each extract has as many sentences as the written summary.',
          columns: [nominal('method', 'Method'), ...SCORES],
          rows: [
            { method: 'Trained extractor', ...all },
            { method: 'First sentences', ...first },
          ],
        }),
        tableOf('ablation', 'What each feature adds', {
          note: 'Ties go to the earlier sentence, so place always has some say.',
          columns: [nominal('features', 'Features'), ...SCORES],
          rows: ablation,
          charts: [{ kind: 'bars', label: 'features', values: ['precision'] }],
        }),
        weightsTable(fitWeights(pairs)),
      ],
      warnings,
    };
  },
});
