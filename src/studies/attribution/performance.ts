import { compareStrings, groupBy } from '../../math/lists.ts';
import { argMax, wilsonInterval } from '../../math/statistics.ts';
import {
  chanceTallies,
  macroScores,
  microScores,
  ofAuthors,
  rightCount,
  scoresOf,
  talliesOf,
  type Outcome,
  type Scored,
  type Tally,
} from '../../validation/metrics.ts';
import { INTERVAL, TEXTS, nominal, share } from '../common/columns.ts';
import type { Nouns } from '../common/nouns.ts';
import { tableOf, type RowOf, type Table } from '../result.ts';

/** @param known The author of each known text. */
export function scoresTable(
  outcomes: readonly Outcome[],
  known: readonly string[],
  beta: number,
  nouns: Nouns,
): Table {
  const byAuthor = groupBy(known, (author) => author);
  const authors = [...byAuthor.keys()];
  const commonest = authors[argMax([...byAuthor.values()].map((own) => own.length))];
  const rivals = [
    talliesOf(outcomes),
    talliesOf(outcomes.map(({ truth }) => ({ truth, predicted: commonest }))),
    chanceTallies(outcomes, authors),
  ];
  const columns = [
    nominal('measure', 'Measure'),
    share('value', 'Score'),
    ...INTERVAL,
    share('majority', 'Majority', `Always naming the ${nouns.one} with the most known texts.`),
    share('chance', 'Chance', 'Naming a candidate at random.'),
  ];
  const row = (measure: string, of: (tallies: Map<string, Tally>) => number): RowOf<typeof columns> => {
    const [value, majority, chance] = rivals.map(of);
    return { measure, value, low: null, high: null, majority, chance };
  };
  const [low, high] = wilsonInterval(rightCount(outcomes), outcomes.length);
  const names: Record<keyof Scored, string> = {
    precision: 'precision',
    recall: 'recall',
    f1: 'F1',
    fBeta: `F${beta}`,
  };
  const keys = (Object.keys(names) as (keyof Scored)[]).filter((key) => key !== 'fBeta' || beta !== 1);
  return tableOf('scores', 'Scores', {
    note: `Macro scores weigh every ${nouns.one} the same, and micro scores every text.`,
    columns,
    rows: [
      { ...row('accuracy', (tallies) => microScores([...tallies.values()], 1).recall), low, high },
      ...keys.map((key) =>
        row(`macro ${names[key]}`, (tallies) => macroScores(ofAuthors(tallies), beta)[key]),
      ),
      ...keys.map((key) =>
        row(`micro ${names[key]}`, (tallies) => microScores(ofAuthors(tallies), beta)[key]),
      ),
    ],
  });
}

export function authorsTable(outcomes: readonly Outcome[], beta: number, nouns: Nouns): Table {
  return tableOf('authors', `By ${nouns.one}`, {
    columns: [
      nominal('author', nouns.One),
      TEXTS,
      share('precision', 'Precision', `Of the texts given to this ${nouns.one}, the share that are theirs.`),
      share('recall', 'Recall', `Of this ${nouns.one}’s texts, the share that were given to them.`),
      share('f1', 'F1', 'The harmonic mean of precision and recall.'),
      share('f_beta', `F${beta}`, `Like F1, with recall weighing ${beta} times as much as precision.`),
    ],
    rows: [...talliesOf(outcomes)]
      .sort(([a], [b]) => compareStrings(a, b))
      .map(([author, tally]) => {
        const { fBeta, ...scores } = scoresOf(tally, beta);
        return { author, texts: tally.truePositives + tally.falseNegatives, ...scores, f_beta: fBeta };
      }),
  });
}

export function confusionTable(outcomes: readonly Outcome[], nouns: Nouns): Table {
  const cells = [...groupBy(outcomes, ({ truth, predicted }) => JSON.stringify([truth, predicted])).values()];
  return tableOf('confusion', 'Confusion matrix', {
    columns: [nominal('author', `True ${nouns.one}`), nominal('predicted', 'Given to'), TEXTS],
    rows: cells
      .map((own) => ({ author: own[0].truth, predicted: own[0].predicted, texts: own.length }))
      .sort((a, b) => compareStrings(a.author, b.author) || compareStrings(a.predicted, b.predicted)),
    charts: [{ kind: 'grid', row: 'author', column: 'predicted', value: 'texts' }],
  });
}
