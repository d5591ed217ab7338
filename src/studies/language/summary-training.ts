import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { counted, listed, percent } from '../../core/wording.ts';
import { compareContents, contentKey, type Document } from '../../corpus/document.ts';
import { groupBy, range } from '../../math/lists.ts';
import { mean, sum } from '../../math/statistics.ts';
import { allBut, stratifiedFolds } from '../../models/dataset.ts';
import { seedOption } from '../../models/settings.ts';
import { candidatesOf, type Clue } from '../../models/summaries/clues.ts';
import {
  ALL_CLUES,
  extract,
  fitWeights,
  type Example,
  type Weights,
} from '../../models/summaries/extractor.ts';
import { align, rouge } from '../../models/summaries/rouge.ts';
import { normalise } from '../../text/normalise.ts';
import { share } from '../attribution/performance.ts';
import { cellOf, columnsOf } from '../classification/labels.ts';
import { modelFile } from '../model-file.ts';
import type { Row, Table } from '../result.ts';
import { defineStudy, type Input } from '../study.ts';
import { sentenceTokens } from './speakers.ts';
import { EXTRACTION, KUPIEC, SUMMARISER } from './summary.ts';

interface Pair extends Example {
  readonly key: string;
  readonly summary: readonly (readonly string[])[];
}

const PAIRS: Input = {
  flag: 'pairs',
  role: 'known',
  help: 'a table with the columns text and summary',
  isAnonymous: true,
};
const pairOptions = z.strictObject({
  summaryColumn: z
    .string()
    .optional()
    .meta({ title: 'Column of summaries', description: 'Its header; by default summary or abstract.' }),
});
const NAMES: Readonly<Record<Clue, string>> = {
  cue: 'cue phrases',
  place: 'place',
  theme: 'frequent words',
  capitals: 'capitalised words',
  length: 'length',
};
const AUTOMATIC = 'Sentences were labelled automatically, by their overlap with the written summaries.';
const FEW_MATCHED = 50;

function pairsOf(documents: readonly Document[], wanted?: string): { pairs: Pair[]; warnings: string[] } {
  const columns = columnsOf(documents);
  const column = (wanted === undefined ? ['summary', 'abstract'] : [wanted.trim().toLowerCase()]).find(
    (name) => columns.includes(name),
  );
  if (column === undefined)
    throw new Problem(
      `The known texts have no column "${wanted ?? 'summary'}". Add a table with the columns text and summary${columns.length ? `, or name one of these (--summary-column): ${columns.join(', ')}` : ''}.`,
    );
  const lacking: string[] = [];
  const pairs = documents.toSorted(compareContents).flatMap((text) => {
    const summary = sentenceTokens(
      { text: normalise(cellOf(text, column)), language: text.language },
      'words',
    )
      .map((tokens) => tokens.filter((token) => /\p{L}/u.test(token)))
      .filter(({ length }) => length > 0);
    if (summary.length === 0) lacking.push(text.name);
    if (summary.length === 0) return [];
    const candidates = candidatesOf(text);
    return {
      key: contentKey(text),
      summary,
      candidates,
      matched: align(
        candidates.map(({ words }) => words),
        summary,
      ),
    };
  });
  const matched = sum(pairs.map((pair) => pair.matched.size));
  if (matched === 0)
    throw new Problem(
      'No sentence of the texts is like one of their summaries, so there is nothing to learn. Check that each row holds a text and its own summary.',
    );
  const warnings = [
    ...(lacking.length
      ? [`Left out ${counted(lacking.length, 'text')} with no summary: ${listed(lacking)}.`]
      : []),
    ...(matched < FEW_MATCHED
      ? [
          `Only ${counted(matched, 'sentence matches', 'sentences match')} a summary, so the weights are rough. Add more pairs.`,
        ]
      : []),
  ];
  return { pairs, warnings };
}

function weightsTable({ clues }: Weights): Table {
  return {
    id: 'weights',
    title: 'Weights',
    note: `What each value adds to the natural log of a sentence’s odds. ${AUTOMATIC}`,
    columns: [
      { key: 'feature', label: 'Feature' },
      { key: 'value', label: 'Value' },
      { key: 'weight', label: 'Weight', format: 'number' },
    ],
    rows: ALL_CLUES.flatMap((clue) =>
      Object.entries(clues[clue]).map(([value, weight]) => ({ feature: NAMES[clue], value, weight })),
    ),
  };
}

export const trainSummariser = defineStudy({
  name: 'train-summariser',
  title: 'Train the summariser',
  help: 'Train the summariser on your own texts and summaries, and save it for "summarise --weights".',
  inputs: [PAIRS],
  options: pairOptions,
  isLookup: true,
  isExploratory: true,
  saves: 'the file for the weights',
  async run(documents, { summaryColumn }) {
    const { pairs, warnings } = pairsOf(documents, summaryColumn);
    const weights = fitWeights(pairs);
    return {
      headline: `The summariser has learned from ${counted(pairs.length, 'text')}. ${AUTOMATIC}`,
      summary: { pairs: pairs.length },
      tables: [weightsTable(weights)],
      charts: [],
      files: [modelFile(SUMMARISER, weights)],
      warnings,
    };
  },
});

/** Each extract has as many sentences as the written summary. */
function scoresOf(
  pairs: readonly Pair[],
  pick: (pair: Pair, at: number) => number[],
): Record<string, number> {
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
  share('rouge1', 'ROUGE-1', 'The words shared with the written summary, as F1.'),
  share('rouge2', 'ROUGE-2', 'The same for pairs of words.'),
];

export const summaryTest = defineStudy({
  name: 'evaluate-summaries',
  title: 'Quality of summaries',
  help: 'Cross-validate the summariser on texts with written summaries, beside taking their first sentences.',
  inputs: [PAIRS],
  options: pairOptions.extend({
    folds: z.int().min(2).default(10).meta({ title: 'Folds' }),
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
    const copies = groupBy(pairs.keys(), (at) => pairs[at].key);
    const groups = Int32Array.from(pairs, ({ key }) => (copies.get(key) as number[])[0]);
    const folds = stratifiedFolds({ classes: new Int32Array(pairs.length), groups }, wanted, seed);
    if (folds.length < 2) throw new Problem('One text cannot be both learned and tested. Add more pairs.');
    const heldOut = new Array<Weights>(pairs.length);
    for (const fold of folds) {
      const weights = fitWeights(allBut(pairs.length, fold).map((at) => pairs[at]));
      for (const at of fold) heldOut[at] = weights;
    }
    const using = (used: readonly Clue[]): Record<string, number> =>
      scoresOf(pairs, ({ candidates, summary }, at) =>
        extract(heldOut[at], candidates, summary.length, used),
      );
    const all = using(ALL_CLUES);
    const first = scoresOf(pairs, ({ candidates, summary }) =>
      range(Math.min(summary.length, candidates.length)),
    );
    const ablation: Row[] = [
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
        {
          id: 'scores',
          title: 'Scores',
          note: 'Each extract has as many sentences as the written summary.',
          columns: [{ key: 'method', label: 'Method' }, ...SCORES],
          rows: [
            { method: 'Trained extractor', ...all },
            { method: 'First sentences', ...first },
          ],
        },
        {
          id: 'ablation',
          title: 'Ablation',
          note: 'Ties go to the earlier sentence, so place always has some say.',
          columns: [{ key: 'features', label: 'Features' }, ...SCORES],
          rows: ablation,
        },
        weightsTable(fitWeights(pairs)),
      ],
      charts: [
        {
          kind: 'bars',
          id: 'ablation',
          title: 'Ablation',
          table: 'ablation',
          label: 'features',
          values: ['precision'],
        },
      ],
      warnings,
    };
  },
});
