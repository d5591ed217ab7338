import { z } from 'zod';
import { defineTask, type Compute } from '../../core/compute.ts';
import { counted, percent } from '../../core/wording.ts';
import { OUTSIDER, type Document } from '../../corpus/document.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { calibrationError, reliability, type Claim, type Outcome } from '../../math/scores.ts';
import { wilsonInterval } from '../../math/statistics.ts';
import { score, train } from '../../models/classifier.ts';
import { pooled, probesOf, type Dataset } from '../../models/dataset.ts';
import { settingsOf, type Settings } from '../../models/settings.ts';
import { judge, type Judgement } from '../../models/verdict.ts';
import type { Chart, Table } from '../result.ts';
import { defineStudy } from '../study.ts';
import { evaluationAccount } from './accounts.ts';
import { FILE, PROBABILITY, WORDS, openSetOptions } from './attribute.ts';
import { knownTexts } from './items.ts';
import { materialOf, warningsOf, type Material } from './material.ts';
import {
  INTERVAL,
  TEXTS,
  authorsTable,
  confusionTable,
  macroF1,
  rightCount,
  scoresTable,
  share,
} from './performance.ts';
import { EVALUATION_INPUTS, roundsOf, schemeOptions, testTexts, testWarnings, type Round } from './scheme.ts';
import { scoresOf, trainedOn } from './trained.ts';

const options = openSetOptions.extend({
  ...schemeOptions,
  beta: z
    .number()
    .positive()
    .default(2)
    .meta({ title: 'Beta', description: 'How many times as much recall weighs as precision in F-beta.' }),
});
type Options = z.infer<typeof options>;

interface Prediction extends Outcome, Claim {
  readonly text: Document;
  readonly words: number;
  readonly verdict: string;
}

interface Tested {
  readonly material: Material;
  readonly scheme: string;
  readonly test: readonly Prediction[];
  readonly development: readonly Prediction[];
  /** Excerpts of the tested texts. */
  readonly excerpts: readonly Prediction[];
}

type Brief = Pick<Judgement, 'probability' | 'verdict'> & { readonly best: number; readonly words: number };

function brief({ ranking, isOutsider, probability, verdict }: Judgement, words: number): Brief {
  return { best: isOutsider ? -1 : ranking[0], probability, verdict, words };
}

function predictionOf(
  text: Document,
  { best, ...rest }: Brief,
  authors: readonly string[],
  openSet: boolean,
): Prediction {
  const truth = openSet && !authors.includes(text.author) ? OUTSIDER : text.author;
  const predicted = authors[best] ?? OUTSIDER;
  return { ...rest, text, truth, predicted, isRight: truth === predicted };
}

const testRound = defineTask(
  'test-round',
  async (
    {
      dataset,
      round,
      settings,
      openSet,
    }: { dataset: Dataset; round: Round; settings: Settings; openSet: boolean },
    compute,
  ) => {
    const classifier = await train(dataset, round.train, settings, compute);
    const probes = probesOf(dataset, new Map(round.test.flat().map((row) => [row, row])));
    const sets = [
      { ...pooled(dataset, round.test), rows: round.test.map(([first]) => first) },
      { ...pooled(dataset, round.development), rows: round.development.map(([first]) => first) },
      { ...probes, rows: probes.parents },
    ];
    return sets.map(({ counts, words, rows }) =>
      score(classifier, counts).map((scores, i) => ({
        row: rows[i],
        answer: brief(judge(scores, words[i], classifier.calibration, openSet), words[i]),
      })),
    );
  },
);

async function holdOut(known: readonly Document[], given: Options, compute: Compute): Promise<Tested> {
  const [settings, { openSet }] = [settingsOf(given), given];
  const material = await materialOf(
    known,
    settings,
    { probes: true, atOnce: given.split ? 1 : compute.threads },
    compute,
  );
  const { rounds, scheme } = roundsOf(material, given);
  const orders = rounds.map((round) => ({ dataset: material.dataset, round, settings, openSet }));
  const results =
    orders.length === 1
      ? [await testRound.run(orders[0], compute)]
      : await compute.map(testRound, orders, 'Testing folds');
  const [test, development, excerpts] = [0, 1, 2].map((set) =>
    results
      .flatMap((sets) => sets[set])
      .map(({ row, answer }) =>
        predictionOf(known[material.items[row].document], answer, material.authors, openSet),
      ),
  );
  return { material, scheme, test, development, excerpts };
}

async function testOn(
  known: readonly Document[],
  tests: readonly Document[],
  given: Options,
  compute: Compute,
): Promise<Tested> {
  const trained = await trainedOn(known, settingsOf(given), compute);
  const { material, classifier } = trained;
  const test = (await scoresOf(trained, tests, compute)).map((scores, number) => {
    const { words } = tests[number];
    const answer = brief(judge(scores, words, classifier.calibration, given.openSet), words);
    return predictionOf(tests[number], answer, material.authors, given.openSet);
  });
  return { material, scheme: 'separate test texts', test, development: [], excerpts: [] };
}

function lengthsTable({ test, excerpts }: Tested): Table {
  const rows = Object.entries({ 'whole texts': test, excerpts }).flatMap(([kind, all]) =>
    [...groupBy(all, ({ words }) => 2 ** Math.round(Math.log2(Math.max(words, 1))))]
      .sort(([a], [b]) => a - b)
      .map(([words, own]) => {
        const [low, high] = wilsonInterval(rightCount(own), own.length);
        return { words, kind, texts: own.length, accuracy: rightCount(own) / own.length, low, high };
      }),
  );
  return {
    id: 'lengths',
    title: 'Accuracy by text length',
    note: 'Lengths are rounded to the nearest power of two. Excerpts are cut from held-out texts.',
    columns: [WORDS, { key: 'kind', label: 'Tested on' }, TEXTS, share('accuracy', 'Accuracy'), ...INTERVAL],
    rows,
  };
}

function reliabilityTable(claims: readonly Claim[]): Table {
  return {
    id: 'reliability',
    title: 'Reliability',
    note: 'Where the probabilities are honest, answers given with 80% are right 80% of the time.',
    columns: [share('probability', 'Probability given'), share('accuracy', 'Share right'), TEXTS],
    rows: reliability(claims).map(({ claimed, right, count }) => ({
      probability: claimed,
      accuracy: right,
      texts: count,
    })),
  };
}

function predictionsTable(predictions: readonly Prediction[]): Table {
  return {
    id: 'predictions',
    title: 'Each text',
    columns: [
      FILE,
      { key: 'author', label: 'True author' },
      { key: 'predicted', label: 'Given to' },
      PROBABILITY,
      { key: 'verdict', label: 'Verdict' },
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
  };
}

const CHARTS: readonly Chart[] = [
  {
    kind: 'grid',
    id: 'confusion',
    title: 'Confusion matrix',
    table: 'confusion',
    row: 'author',
    column: 'predicted',
    value: 'texts',
  },
  {
    kind: 'lines',
    id: 'reliability',
    title: 'Reliability',
    table: 'reliability',
    x: 'probability',
    y: 'accuracy',
    diagonal: true,
  },
  {
    kind: 'lines',
    id: 'lengths',
    title: 'Accuracy by text length',
    table: 'lengths',
    x: 'words',
    y: 'accuracy',
    series: 'kind',
    logarithmic: ['x'],
  },
];

export const evaluate = defineStudy({
  name: 'evaluate',
  title: 'Evaluate',
  help: 'Measure how well a method tells these authors apart, on texts that it has not seen.',
  inputs: EVALUATION_INPUTS,
  options,
  tasks: [testRound],
  account: evaluationAccount,
  async run(documents, given, compute) {
    const known = knownTexts(documents);
    const tests = testTexts(documents, given);
    const tested = await (tests ? testOn(known, tests, given, compute) : holdOut(known, given, compute));
    const { material, scheme, test, development } = tested;
    const scores = scoresTable(
      test,
      known.map(({ author }) => author),
      given.beta,
    );
    const { value: accuracy, low, high, majority, chance } = scores.rows[0] as Record<string, number>;
    const developmentAccuracy = development.length > 0 ? rightCount(development) / development.length : null;
    const headline = [
      `With ${scheme}, ${rightCount(test).toLocaleString('en')} of ${counted(test.length, 'text')} came out right: ${percent(accuracy)}`,
      `(95% interval ${percent(low)} to ${percent(high)}).`,
      `Always naming the commonest author gives ${percent(majority)}, and guessing ${percent(chance)}.`,
      ...(developmentAccuracy === null
        ? []
        : [`On the development texts, by which to choose settings, it is ${percent(developmentAccuracy)}.`]),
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
        method: given.method,
      },
      tables: [
        scores,
        authorsTable(test, given.beta),
        confusionTable(test),
        predictionsTable(test),
        reliabilityTable(test),
        lengthsTable(tested),
      ],
      charts: CHARTS,
      warnings: [...warningsOf(material, given), ...testWarnings(tests, material.authors)],
    };
  },
});
