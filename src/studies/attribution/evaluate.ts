import { counted, percent } from '../../core/wording.ts';
import { hasSeveral } from '../../corpus/labels.ts';
import { knownTexts } from '../../corpus/selection.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { wilsonInterval } from '../../math/statistics.ts';
import { settingsOf } from '../../methods/attribution/settings.ts';
import {
  holdOut,
  testOn,
  ROUND_TASKS,
  type Prediction,
  type Tested,
} from '../../validation/attribution/evaluation.ts';
import { warningsOf } from '../../validation/attribution/known-set.ts';
import { calibrationError, reliability, type Claim, macroF1, rightCount } from '../../validation/metrics.ts';
import { evaluationOptions } from '../common/answer-options.ts';
import { PROBABILITY } from '../common/answer-tables.ts';
import { assumedIn, assumptionOf } from '../common/assumption.ts';
import { FILE, INTERVAL, TEXTS, WORDS, nominal, share } from '../common/columns.ts';
import { nounsOf, type Nouns } from '../common/nouns.ts';
import { EVALUATION_INPUTS, testTexts, testWarnings } from '../common/scheme.ts';
import { tableOf, type Table } from '../result.ts';
import { defineStudy } from '../study.ts';
import { evaluationAccount } from './accounts.ts';
import { acrossOf } from './across.ts';
import { severalEvaluation } from './multi-label-evaluation.ts';
import { authorsTable, confusionTable, scoresTable } from './performance.ts';

/** Beside thousands, a length with fewer texts would swing the chart by chance. */
const FEW_TEXTS = 10;

function lengthsTable({ test, excerpts }: Tested): Table {
  const rows = Object.entries({ 'whole texts': test, excerpts }).flatMap(([kind, all]) =>
    [...groupBy(all, ({ words }) => 2 ** Math.round(Math.log2(Math.max(words, 1))))]
      .filter(([, { length }]) => length >= Math.min(FEW_TEXTS, all.length / 100))
      .sort(([a], [b]) => a - b)
      .map(([words, own]) => {
        const [low, high] = wilsonInterval(rightCount(own), own.length);
        return { words, kind, texts: own.length, accuracy: rightCount(own) / own.length, low, high };
      }),
  );
  return tableOf('lengths', 'Accuracy by text length', {
    note: `Lengths are rounded to the nearest power of two, and left out if under ${FEW_TEXTS} texts and under 1% have them. Excerpts are cut from held-out texts.`,
    columns: [WORDS, nominal('kind', 'Tested on'), TEXTS, share('accuracy', 'Accuracy'), ...INTERVAL],
    rows,
    charts: [{ kind: 'lines', x: 'words', y: 'accuracy', series: 'kind', logarithmic: ['x'] }],
  });
}

function reliabilityTable(claims: readonly Claim[]): Table {
  return tableOf('reliability', 'Reliability', {
    note: 'Where the probabilities are honest, answers given with 80% are right 80% of the time.',
    columns: [share('probability', 'Probability given'), share('accuracy', 'Share right'), TEXTS],
    rows: reliability(claims).map(({ claimed, right, count }) => ({
      probability: claimed,
      accuracy: right,
      texts: count,
    })),
    charts: [{ kind: 'lines', x: 'probability', y: 'accuracy', diagonal: true }],
  });
}

function predictionsTable(predictions: readonly Prediction[], { one }: Nouns): Table {
  return tableOf('predictions', 'Each text', {
    columns: [
      FILE,
      nominal('author', `True ${one}`),
      nominal('predicted', 'Given to'),
      PROBABILITY,
      nominal('verdict', 'Verdict'),
      WORDS,
    ],
    rows: predictions
      .map(({ text, truth, predicted, probability, verdict, words }) => ({
        document: text.id,
        file: text.name,
        author: truth,
        predicted,
        probability,
        verdict,
        words,
      }))
      .sort((a, b) => compareStrings(a.file, b.file)),
  });
}

export const evaluate = defineStudy({
  name: 'evaluate',
  title: 'Evaluate',
  help: 'Measure how well a method tells these authors apart, on texts that it has not seen.',
  inputs: EVALUATION_INPUTS,
  options: evaluationOptions,
  tasks: ROUND_TASKS,
  account: evaluationAccount,
  async run(documents, given, compute) {
    if (hasSeveral(documents)) return severalEvaluation(documents, given, compute);
    const nouns = nounsOf(given);
    const known = knownTexts(documents);
    const tests = testTexts(documents, given);
    const tested = await (tests ? testOn(known, tests, given, compute) : holdOut(known, given, compute));
    const { knownSet, scheme, test, development } = tested;
    const scores = scoresTable(
      test,
      known.map(({ author }) => author),
      given.beta,
      nouns,
    );
    const { value: accuracy, low, high, majority, chance } = scores.rows[0] as Record<string, number>;
    const developmentAccuracy = development.length > 0 ? rightCount(development) / development.length : null;
    const across =
      given.across === undefined ? undefined : await acrossOf(known, given.across, given, compute);
    const headline = [
      `With ${scheme}, ${rightCount(test).toLocaleString('en')} of ${counted(test.length, 'text')} came out right: ${percent(accuracy)}`,
      `(95% interval ${percent(low)} to ${percent(high)}).`,
      `Always naming the commonest ${nouns.one} gives ${percent(majority)}, and guessing ${percent(chance)}.`,
      ...(developmentAccuracy === null
        ? []
        : [`On the development texts, by which to choose settings, it is ${percent(developmentAccuracy)}.`]),
      ...(across ? [across.sentence] : []),
      assumedIn(given),
    ];
    return {
      headline: headline.join(' '),
      summary: {
        accuracy,
        macroF1: macroF1(test),
        accuracyLow: low,
        accuracyHigh: high,
        majorityBaseline: majority,
        chanceBaseline: chance,
        calibrationError: calibrationError(test),
        developmentAccuracy,
        texts: test.length,
        scheme,
        assumption: assumptionOf(given),
        method: settingsOf(given).method,
      },
      tables: [
        scores,
        authorsTable(test, given.beta, nouns),
        confusionTable(test, nouns),
        predictionsTable(test, nouns),
        reliabilityTable(test),
        lengthsTable(tested),
        ...(across ? [across.table] : []),
      ],
      warnings: [
        ...tested.warnings,
        ...warningsOf(knownSet, given),
        ...testWarnings(tests, knownSet.authors),
      ],
    };
  },
});
