import { z } from 'zod';
import { shown } from '../../core/cell.ts';
import { Problem } from '../../core/problem.ts';
import { isUncorrected } from '../../corpus/ocr/mark.ts';
import { countFeatures, locate } from '../../features/count.ts';
import type { Counts } from '../../features/counts.ts';
import { FAMILIES, familyOf, featureById } from '../../features/families.ts';
import type { FeatureChoice } from '../../features/feature.ts';
import { keyText, positionsIn, unite } from '../../features/keys.ts';
import { range } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { rungAt } from '../../models/calibration.ts';
import { explain, score } from '../../models/classifier.ts';
import { RATE_BASE } from '../../models/view.ts';
import { tokenise } from '../../text/text.ts';
import { OCR_NOTE, survivesOcr } from '../check/ocr.ts';
import type { Column, Row, Table } from '../result.ts';
import { defineStudy } from '../study.ts';
import { cellsOf } from './answer-tables.ts';
import { capWarnings, sentenceOf } from './answer-wording.ts';
import { ANSWER_INPUTS, answerOptions, answersFor } from './answers.ts';
import { assumedIn, assuming, assumptionOf } from './assumption.ts';
import { colour, contributionsOf, type Contributions } from './contributions.ts';
import { evidenceAccount } from './evidence-accounts.ts';
import type { Material } from './material.ts';
import { questionedText } from './trained.ts';

export const oneTextOptions = answerOptions.extend({
  text: z
    .string()
    .optional()
    .meta({ title: 'Text', description: 'The questioned text to look at, by name; the first if not given.' }),
});

interface Pick {
  readonly feature: string;
  readonly key: Int32Array;
  readonly amount: number;
}

/** The strongest items on one side, where `sign` is 1 for the winner and -1 for the rival. */
function strongest(all: readonly Contributions[], sign: number, most: number): Pick[] {
  const picks = all.flatMap(({ feature, keys, amounts }) =>
    range(amounts.length)
      .filter((item) => sign * amounts[item] > 0)
      .sort((a, b) => sign * (amounts[b] - amounts[a]))
      .slice(0, most)
      .map((item) => ({ feature, key: keys.subarray(2 * item, 2 * item + 2), amount: amounts[item] })),
  );
  return picks.sort((a, b) => sign * (b.amount - a.amount)).slice(0, most);
}

/** Each row's count of one item. */
function countsOf({ keys, table }: Counts, key: Int32Array, rows: readonly number[]): number[] {
  const column = positionsIn(unite([key]).index, keys).indexOf(0);
  return rows.map((row) => {
    const place = table.indices.subarray(table.offsets[row], table.offsets[row + 1]).indexOf(column);
    return place < 0 ? 0 : table.values[table.offsets[row] + place];
  });
}

function rateOf(counts: Counts, key: Int32Array, rows: readonly number[]): number {
  return (
    (RATE_BASE * sum(countsOf(counts, key, rows))) / Math.max(1, sum(rows.map((row) => counts.sizes[row])))
  );
}

/** An item's name, which only a text that has it can tell. */
function nameOf(key: Int32Array, choice: FeatureChoice, known: Counts, { items }: Material): string {
  const holder = items[countsOf(known, key, range(items.length)).findIndex((count) => count > 0)];
  const found = locate(tokenise(holder), choice, (high, low) => high === key[0] && low === key[1]);
  return found.get(keyText(key[0], key[1]))?.name ?? '';
}

const CONTRIBUTION: Column = {
  key: 'contribution',
  label: 'Contribution',
  format: 'number',
  help: 'What this adds to the natural log of the odds for the first author over the second.',
};

function familiesTable(
  all: readonly Contributions[],
  hidden: readonly Contributions[],
  constant: number,
): Table {
  const rows = FAMILIES.flatMap(({ id, label }) => {
    const own = all.filter(({ feature }) => familyOf(feature) === id);
    return own.length > 0
      ? [{ family: label, contribution: sum(own.map(({ amounts }) => sum(amounts))) }]
      : [];
  });
  return {
    id: 'families',
    title: 'By family',
    note: 'These add up to the log odds. The baseline is what the model gives to any text of this length.',
    columns: [{ key: 'family', label: 'Family' }, CONTRIBUTION],
    rows: [
      ...rows,
      ...(hidden.length > 0
        ? [
            {
              family: 'Not shown, because of OCR',
              contribution: sum(hidden.map(({ amounts }) => sum(amounts))),
            },
          ]
        : []),
      { family: 'Baseline', contribution: constant },
    ],
  };
}

export const evidence = defineStudy({
  name: 'evidence',
  title: 'Evidence',
  help: 'Show what speaks for and against the nearest candidate for one questioned text.',
  inputs: ANSWER_INPUTS,
  options: assuming(
    'open set',
    oneTextOptions.extend({
      against: z.string().optional().meta({
        title: 'Against',
        description: 'The candidate to compare with; the runner-up if not given.',
      }),
      items: z
        .int()
        .min(1)
        .max(500)
        .default(15)
        .meta({ title: 'Items', description: 'How many items to list on each side.' }),
    }),
  ),
  isLookup: true,
  account: evidenceAccount,
  async run(documents, options, compute) {
    const text = questionedText(documents, options.text);
    const { trained, answers } = await answersFor(documents, [text], options, compute);
    const [answer] = answers;
    const { material, classifier } = trained;
    const { settings } = classifier;
    const { authors, dataset } = material;
    const counts = countFeatures([text], settings.features);
    const [raw] = score(classifier, counts);
    const { scores, ranking } = answer;
    const [a, b] = [
      ranking[0],
      options.against === undefined ? ranking[1] : authors.indexOf(options.against),
    ];
    if (b < 0 || b === a)
      throw new Problem(
        `Compare with a known author other than ${authors[a]}, who is the nearest candidate.`,
      );
    // What turns the lead in score into the log of the odds.
    const factor =
      scores[a] === scores[b]
        ? rungAt(classifier.calibration, text.words).sharpness
        : Math.log(answer.closed[a] / answer.closed[b]) / (scores[a] - scores[b]);
    const explanation = explain(classifier, counts, a, b);
    const compared = documents.filter(
      ({ role, author }) => role === 'known' && [authors[a], authors[b]].includes(author),
    );
    const hasOcr = [text, ...compared].some(isUncorrected);
    const every = contributionsOf(explanation, factor);
    const all = every.filter(({ feature }) => !hasOcr || survivesOcr(feature));
    const hidden = every.filter((own) => !all.includes(own));

    const [ofWinner, ofRival] = [a, b].map((own) =>
      range(dataset.classes.length).filter((row) => dataset.classes[row] === own),
    );
    const rows = [1, -1]
      .flatMap((sign) => strongest(all, sign, options.items))
      .map(({ feature, key, amount }): Row => {
        const number = settings.features.findIndex(({ id }) => id === feature);
        const known = dataset.counts[number];
        return {
          item: nameOf(key, settings.features[number], known, material),
          feature,
          kind: featureById(feature).label,
          favours: authors[amount > 0 ? a : b],
          contribution: amount,
          rate_text: rateOf(counts[number], key, [0]),
          rate_winner: rateOf(known, key, ofWinner),
          rate_rival: rateOf(known, key, ofRival),
        };
      });
    const rate = (key: string, label: string): Column => ({
      key,
      label,
      format: 'number',
      help: 'Per 1,000 words, or per 1,000 runs for n-grams.',
    });
    const baseline = explanation.constant + (scores[a] - raw[a]) - (scores[b] - raw[b]);
    const logOdds = factor * (scores[a] - scores[b]);
    const lead = `Between two candidates alone${answer.caps.length > 0 ? ', and before what limits the answer' : ''}, the log odds for ${authors[a]} over ${authors[b]} are ${shown(logOdds, 'number')}.`;
    return {
      headline: `${sentenceOf(answer)} ${assumedIn(options)} ${lead}${answer.probability === null ? ' That is no answer.' : ''}`,
      summary: {
        file: text.name,
        ...cellsOf(answer, assumptionOf(options)),
        winner: authors[a],
        rival: authors[b],
        logOdds,
      },
      tables: [
        {
          id: 'evidence',
          title: 'Strongest evidence',
          note: `The answer rests on thousands of small contributions, of which these are the largest. An item can speak by being absent.${hasOcr ? ` ${OCR_NOTE}` : ''}`,
          columns: [
            { key: 'item', label: 'Item' },
            { key: 'feature', label: 'Feature' },
            { key: 'favours', label: 'Speaks for' },
            CONTRIBUTION,
            rate('rate_text', 'Rate in the text'),
            rate('rate_winner', `Rate in ${authors[a]}`),
            rate('rate_rival', `Rate in ${authors[b]}`),
          ],
          rows,
        },
        familiesTable(all, hidden, factor * baseline),
      ],
      charts: [
        {
          kind: 'bars',
          id: 'families',
          title: 'Contribution by family',
          table: 'families',
          label: 'family',
          values: ['contribution'],
        },
      ],
      colourings: [
        { document: text.id, text: text.text, spans: colour(tokenise(text), all, settings.features) },
      ],
      warnings: capWarnings(answers),
    };
  },
});
