import { counted, listed, percent } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import type { Outcome } from '../../math/scores.ts';
import { mean, quantile, wilsonInterval } from '../../math/statistics.ts';
import { FILE } from '../attribution/answer-tables.ts';
import { INTERVAL, macroF1, rightCount, share } from '../attribution/performance.ts';
import type { Chart, Column, Result, Table } from '../result.ts';
import { rankedOf } from '../words/word-table.ts';

/** One setting, and what came of it. */
export interface Tried {
  readonly features: string;
  readonly method: string;
  readonly top: number;
  /** The method and the features, in words. */
  readonly name: string;
  readonly scheme: string;
  readonly outcomes: readonly Outcome[];
  /** The best candidate for each questioned text. */
  readonly answers: readonly string[];
}

/** An answer is stable if this share of the settings give it. */
const STABLE = 0.9;
const SETTING: readonly Column[] = [
  { key: 'features', label: 'Features' },
  { key: 'method', label: 'Method' },
  { key: 'top', label: 'Items kept', format: 'integer' },
];

const spelledOut = (names: readonly string[]): string =>
  listed(rankedOf(names).map(([name, count]) => `${count} to ${name}`));

/** Whether the 95% interval of a setting's accuracy is above one in as many as there are authors. */
function beatsGuessing({ outcomes }: Tried): boolean {
  const authors = new Set(outcomes.map(({ truth }) => truth)).size;
  return wilsonInterval(rightCount(outcomes), outcomes.length)[0] > 1 / authors;
}

function sweepTable(all: readonly Tried[], usual: readonly string[]): Table {
  const ofQuestioned = [
    share('agreement', 'Agreement', 'The share of the questioned texts that get their most usual answer.'),
    { key: 'answers', label: 'Questioned texts' },
  ];
  return {
    id: 'sweep',
    title: 'Every setting',
    note: 'Accuracy is on held-out known texts. The best row is partly luck, and would do worse on new texts.',
    columns: [
      ...SETTING,
      share('accuracy', 'Accuracy'),
      ...INTERVAL,
      share('macro_f1', 'Macro F1', 'A score in which every author weighs the same.'),
      ...(usual.length > 0 ? ofQuestioned : []),
    ],
    rows: all.map(({ features, method, top, name, outcomes, answers }) => {
      const [low, high] = wilsonInterval(rightCount(outcomes), outcomes.length);
      const agreement = mean(answers.map((author, text) => Number(author === usual[text])));
      return {
        features,
        method,
        top,
        accuracy: rightCount(outcomes) / outcomes.length,
        low,
        high,
        macro_f1: macroF1(outcomes),
        ...(usual.length > 0 && { agreement, answers: spelledOut(answers) }),
        name,
      };
    }),
  };
}

const lines = (y: string, title: string): Chart => ({
  kind: 'lines',
  id: y,
  title,
  table: 'sweep',
  x: 'top',
  y,
  series: 'name',
  logarithmic: ['x'],
});

export function summarise(all: readonly Tried[], texts: readonly Document[]): Omit<Result, 'warnings'> {
  const votes = texts.map(({ id, name }, text) => {
    const [[author, count], second] = rankedOf(all.map(({ answers }) => answers[text]));
    return {
      document: id,
      file: name,
      author,
      share: count / all.length,
      stable: count / all.length >= STABLE ? 'yes' : 'no',
      runner_up: (second as [string, number] | undefined)?.[0] ?? null,
    };
  });
  const table = sweepTable(
    all,
    votes.map(({ author }) => author),
  );
  const accuracies = table.rows.map(({ accuracy }) => Number(accuracy));
  const [lowest, median, highest] = [0, 0.5, 1].map((place) => quantile(accuracies, place));
  const stable = votes.filter((vote) => vote.stable === 'yes').map(({ author }) => author);
  const [only] = votes;
  const ofTexts =
    votes.length === 1
      ? `${only.file} goes to ${only.author} in ${percent(only.share, 0)} of them${stable.length > 0 ? '' : ', so its answer depends on the setting'}.`
      : `At least ${percent(STABLE, 0)} of them agree on ${stable.length} of ${counted(votes.length, 'questioned text')}${stable.length > 0 ? `: ${spelledOut(stable)}` : ''}.`;
  const perText: Table[] = [
    {
      id: 'texts',
      title: 'Each questioned text',
      note: 'The settings read the same texts, so their agreement is no probability. All of them can be wrong together.',
      columns: [
        FILE,
        { key: 'author', label: 'Most usual answer' },
        share('share', 'Share of settings'),
        {
          key: 'stable',
          label: 'Stable',
          help: `Whether ${percent(STABLE, 0)} of the settings or more agree.`,
        },
        { key: 'runner_up', label: 'Runner-up' },
      ],
      rows: votes,
    },
    {
      id: 'answers',
      title: 'Every answer',
      columns: [FILE, ...SETTING, { key: 'author', label: 'Best candidate' }],
      rows: texts.flatMap(({ id, name }, text) =>
        all.map(({ features, method, top, answers }) => ({
          document: id,
          file: name,
          features,
          method,
          top,
          author: answers[text],
        })),
      ),
    },
  ];
  const hasTexts = texts.length > 0;
  const doubt =
    2 * all.filter(beatsGuessing).length < all.length
      ? ' But most settings did not do surely better than guessing, so their agreement shows nothing.'
      : '';
  return {
    headline: `Over ${counted(all.length, 'setting')}, accuracy on held-out known texts runs from ${percent(lowest)} to ${percent(highest)}, with a median of ${percent(median)}.${hasTexts ? ` ${ofTexts}${doubt}` : ''}`,
    summary: {
      settings: all.length,
      scheme: all[0].scheme,
      lowestAccuracy: lowest,
      medianAccuracy: median,
      highestAccuracy: highest,
      texts: texts.length,
      stable: stable.length,
    },
    tables: hasTexts ? [table, ...perText] : [table],
    charts: [
      lines('accuracy', 'Stability of the accuracy'),
      ...(hasTexts ? [lines('agreement', 'Stability of the answers')] : []),
    ],
  };
}
