import { defineTask, type Compute, type Task } from '../../core/compute.ts';
import { OUTSIDER, proseOf, type Document } from '../../corpus/document.ts';
import { isByLabel } from '../../corpus/labels.ts';
import type { Counts } from '../../features/counts.ts';
import { pickKeys } from '../../features/keys.ts';
import { groupBy } from '../../math/lists.ts';
import { pickSparse, transposeSparse } from '../../math/sparse.ts';
import { score } from '../../methods/attribution/classifier.ts';
import type { Settings } from '../../methods/attribution/method.ts';
import { methodById } from '../../methods/attribution/methods.ts';
import { settingsOf } from '../../methods/attribution/settings.ts';
import { pooled, excerptsOf, type Dataset } from '../../representation/dataset.ts';
import type { Amount } from '../../representation/items.ts';
import { documentFrequencies, selectColumns, type Cut } from '../../representation/selection.ts';
import type { Claim, Outcome } from '../metrics.ts';
import { train } from '../training.ts';
import { judge, type Judgement } from '../verdict.ts';
import { answersFor, type AnswerSettings } from './answers.ts';
import { knownSetOf, type KnownSet } from './known-set.ts';
import { roundsOf, type Round, type SchemeOptions } from './rounds.ts';

type Options = AnswerSettings & SchemeOptions;

export interface Prediction extends Outcome, Claim {
  readonly text: Document;
  readonly words: number;
  readonly verdict: string;
}

export interface Tested {
  readonly knownSet: KnownSet;
  readonly scheme: string;
  readonly warnings: readonly string[];
  readonly test: readonly Prediction[];
  readonly development: readonly Prediction[];
  /** Excerpts of the tested texts. */
  readonly excerpts: readonly Prediction[];
}

type Brief = Pick<Prediction, 'probability' | 'verdict' | 'words'> & { readonly best: number };

/** An evaluation counts the nearest candidate whatever the verdict, unless an outsider is likelier than them all. */
function brief({ ranking: [best], probabilities, ofOutsider, verdict }: Judgement, words: number): Brief {
  return ofOutsider > 0.5
    ? { best: -1, probability: ofOutsider, verdict, words }
    : { best, probability: probabilities[best], verdict, words };
}

function predictionOf(
  text: Document,
  { best, ...rest }: Brief,
  authors: readonly string[],
  closedSet: boolean,
): Prediction {
  const truth = !closedSet && !authors.includes(text.author) ? OUTSIDER : text.author;
  const predicted = authors[best] ?? OUTSIDER;
  return { ...rest, text, truth, predicted, isRight: truth === predicted };
}

/** Drops the items that no round could use, and sorts the rest, so that every round reads memory from front to back. */
const sortEntries = defineTask('sort-entries', ({ counts, cut }: { counts: Counts; cut: Cut }): Counts => {
  const byColumn = transposeSparse(counts.table);
  if (!cut.leastDocuments) return { ...counts, table: transposeSparse(byColumn) };
  const kept = selectColumns(counts, documentFrequencies(counts), cut);
  return { ...counts, keys: pickKeys(counts.keys, kept), table: transposeSparse(pickSparse(byColumn, kept)) };
});

const testRound = defineTask(
  'test-round',
  async (
    {
      dataset,
      round,
      settings,
      amounts,
    }: { dataset: Dataset; round: Round; settings: Settings; amounts?: readonly Amount[] },
    compute,
  ) => {
    const { classifier } = await train(dataset, round.train, settings, compute);
    const excerpts = excerptsOf(dataset, new Map(round.test.flat().map((row) => [row, row])));
    const sets = [
      { ...pooled(dataset, round.test), rows: round.test.map(([first]) => first) },
      { ...pooled(dataset, round.development), rows: round.development.map(([first]) => first) },
      { ...excerpts, rows: excerpts.parents },
    ];
    return sets.map(({ counts, words, rows }) =>
      score(classifier, counts).map((scores, i) => ({
        row: rows[i],
        answer: brief(judge(scores, words[i], classifier.calibration, { amounts }), words[i]),
      })),
    );
  },
);

export const ROUND_TASKS: readonly Task[] = [sortEntries, testRound];

/** An outsider is looked for in texts, and not in counts, so each round of an open set is a case of its own. */
async function openRounds(
  known: readonly Document[],
  { items }: KnownSet,
  rounds: readonly Round[],
  given: Options,
  compute: Compute,
): Promise<Pick<Tested, 'test' | 'development' | 'excerpts'>> {
  const textOf = (rows: readonly number[]): Document => {
    const whole = known[items[rows[0]].document];
    return { ...whole, ...proseOf(rows.map((row) => items[row].text).join(' ')), language: whole.language };
  };
  const [test, development]: Prediction[][] = [[], []];
  for (const round of rounds) {
    const rest = [...groupBy(round.train, (row) => items[row].document).values()].map(textOf);
    const all = (await testOn(rest, [...round.test, ...round.development].map(textOf), given, compute)).test;
    test.push(...all.slice(0, round.test.length));
    development.push(...all.slice(round.test.length));
  }
  return { test, development, excerpts: [] };
}

/** Predicts known texts from the others, round by round. */
export async function holdOut(known: readonly Document[], given: Options, compute: Compute): Promise<Tested> {
  const [settings, closedSet] = [settingsOf(given), given.closedSet === true];
  const knownSet = await knownSetOf(
    known,
    settings,
    { excerpts: true, atOnce: given.split ? 1 : compute.threads },
    compute,
  );
  const { rounds, ...how } = roundsOf(knownSet, known, given);
  if (!closedSet) return { knownSet, ...how, ...(await openRounds(known, knownSet, rounds, given, compute)) };
  const amounts = isByLabel(given) ? undefined : knownSet.amounts;
  const cut = { leastDocuments: methodById(settings.method).leastDocuments };
  const tables = knownSet.dataset.counts.map((counts) => ({ counts, cut }));
  const dataset = { ...knownSet.dataset, counts: await compute.map(sortEntries, tables, 'Sorting counts') };
  const orders = rounds.map((round) => ({ dataset, round, settings, amounts }));
  const results =
    orders.length === 1
      ? [await testRound.run(orders[0], compute)]
      : await compute.map(testRound, orders, 'Testing folds');
  const [test, development, excerpts] = [0, 1, 2].map((set) =>
    results
      .flatMap((sets) => sets[set])
      .map(({ row, answer }) =>
        predictionOf(known[knownSet.items[row].document], answer, knownSet.authors, closedSet),
      ),
  );
  return { knownSet, ...how, test, development, excerpts };
}

/** Predicts separate test texts from all the known ones. */
export async function testOn(
  known: readonly Document[],
  tests: readonly Document[],
  given: Options,
  compute: Compute,
): Promise<Tested> {
  const { trained, answers } = await answersFor(known, tests, given, compute);
  const { knownSet } = trained;
  const test = answers.map((answer) =>
    predictionOf(answer.text, brief(answer, answer.text.words), knownSet.authors, given.closedSet === true),
  );
  return { knownSet, scheme: 'separate test texts', warnings: [], test, development: [], excerpts: [] };
}
