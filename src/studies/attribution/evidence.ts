import { z } from 'zod';
import { shown } from '../../core/cell.ts';
import { Problem } from '../../core/problem.ts';
import { isUncorrected } from '../../corpus/ocr/mark.ts';
import { questionedText } from '../../corpus/selection.ts';
import { countFeatures, locate } from '../../features/count.ts';
import type { Counts } from '../../features/counts.ts';
import { FAMILIES, familyOf, featureById } from '../../features/families.ts';
import type { FeatureChoice } from '../../features/feature.ts';
import { keyText, positionsIn, unite } from '../../features/keys.ts';
import { range } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { explain, score } from '../../methods/attribution/classifier.ts';
import {
  colour,
  contributionsOf,
  strongest,
  type Contributions,
} from '../../methods/attribution/contributions.ts';
import { RATE_BASE } from '../../representation/view.ts';
import { tokenise } from '../../text/text.ts';
import { answersFor } from '../../validation/attribution/answers.ts';
import type { KnownSet } from '../../validation/attribution/known-set.ts';
import { binAt } from '../../validation/calibration.ts';
import { OCR_NOTE, survivesOcr } from '../../validation/checks/ocr.ts';
import { oneTextOptions, ANSWER_INPUTS } from '../common/answer-options.ts';
import { cellsOf } from '../common/answer-tables.ts';
import { capWarnings, sentenceOf } from '../common/answer-wording.ts';
import { assumedIn, assuming, assumptionOf } from '../common/assumption.ts';
import { decimal, nominal } from '../common/columns.ts';
import { nounsOf, type Nouns } from '../common/nouns.ts';
import { countOption } from '../common/options.ts';
import { askedTexts } from '../common/questioned.ts';
import { tableOf, type Column, type Table } from '../result.ts';
import { defineStudy } from '../study.ts';
import { evidenceAccount } from './evidence-accounts.ts';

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

function unitOf(feature: string): string {
  const { per, unit = per === 'word' ? 'words' : 'n-grams' } = featureById(feature);
  // Its items are measures of a whole text, which no count of words underlies.
  return feature === 'stylistic.richness' ? 'an index' : `per 1,000 ${unit}`;
}

/** An item's name, which only a text that has it can tell. */
function nameOf(key: Int32Array, choice: FeatureChoice, known: Counts, { items }: KnownSet): string {
  const holder = items[countsOf(known, key, range(items.length)).findIndex((count) => count > 0)];
  const found = locate(tokenise(holder), choice, (high, low) => high === key[0] && low === key[1]);
  return found.get(keyText(key[0], key[1]))?.name ?? '';
}

const contributionColumn = ({ one }: Nouns): Column<'contribution'> =>
  decimal(
    'contribution',
    'Contribution',
    `What this adds to the natural log of the odds for the first ${one} over the second.`,
  );

function familiesTable(
  all: readonly Contributions[],
  hidden: readonly Contributions[],
  constant: number,
  nouns: Nouns,
): Table {
  const rows = FAMILIES.flatMap(({ id, label }) => {
    const own = all.filter(({ feature }) => familyOf(feature) === id);
    return own.length > 0
      ? [{ family: label, contribution: sum(own.map(({ amounts }) => sum(amounts))) }]
      : [];
  });
  return tableOf('families', 'By family', {
    note: 'These add up to the log odds. The baseline is what the model gives to any text of this length.',
    columns: [nominal('family', 'Family'), contributionColumn(nouns)],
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
    charts: [{ kind: 'bars', title: 'Contribution by family', label: 'family', values: ['contribution'] }],
  });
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
      items: countOption(15, 500).meta({
        title: 'Items',
        description: 'How many items to list on each side.',
      }),
    }),
  ),
  isLookup: true,
  account: evidenceAccount,
  async run(documents, options, compute) {
    const text = questionedText(askedTexts(documents, options), options.text);
    const { trained, answers } = await answersFor(documents, [text], options, compute);
    const [answer] = answers;
    const { knownSet, classifier } = trained;
    const { settings } = classifier;
    const { authors, dataset } = knownSet;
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
        ? binAt(classifier.calibration, text.words).inverseTemperature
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
      .map(({ feature, key, amount }) => {
        const number = settings.features.findIndex(({ id }) => id === feature);
        const known = dataset.counts[number];
        return {
          item: nameOf(key, settings.features[number], known, knownSet),
          feature,
          kind: featureById(feature).label,
          favours: authors[amount > 0 ? a : b],
          contribution: amount,
          rate_text: rateOf(counts[number], key, [0]),
          rate_winner: rateOf(known, key, ofWinner),
          rate_rival: rateOf(known, key, ofRival),
          unit: unitOf(feature),
        };
      });
    const nouns = nounsOf(options);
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
        tableOf('evidence', 'Strongest evidence', {
          note: `The answer rests on thousands of small contributions, of which these are the largest. An item can speak by being absent.${hasOcr ? ` ${OCR_NOTE}` : ''}`,
          columns: [
            nominal('item', 'Item'),
            nominal('feature', 'Feature'),
            nominal('favours', 'Speaks for'),
            contributionColumn(nouns),
            decimal('rate_text', 'Rate in the text'),
            decimal('rate_winner', `Rate in ${authors[a]}`),
            decimal('rate_rival', `Rate in ${authors[b]}`),
            nominal('unit', 'Rates are'),
          ],
          rows,
        }),
        familiesTable(all, hidden, factor * baseline, nouns),
      ],
      colourings: [
        { document: text.id, text: text.text, spans: colour(tokenise(text), all, settings.features) },
      ],
      warnings: capWarnings(answers),
    };
  },
});
