import type { Cell } from '../../core/cell.ts';
import { counted, listed, percent } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { byFrequency } from '../../math/lists.ts';
import { mean, quantile, wilsonInterval } from '../../math/statistics.ts';
import type { CapsOf } from '../../validation/checks/caps.ts';
import { type Outcome, macroF1, rightCount } from '../../validation/metrics.ts';
import type { Cap } from '../../validation/verdict.ts';
import { NOTE } from '../common/answer-tables.ts';
import { capWarnings, noteOf } from '../common/answer-wording.ts';
import { ASSUMED } from '../common/assumption.ts';
import { FILE, INTERVAL, integer, nominal, share } from '../common/columns.ts';
import { tableOf, type Draft, type Row, type Table } from '../result.ts';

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
const SETTING = [nominal('features', 'Features'), nominal('method', 'Method'), integer('top', 'Items kept')];

const spelledOut = (names: readonly string[]): string =>
  listed(byFrequency(names).map(([name, count]) => `${count} to ${name}`));

/** Whether the 95% interval of a setting's accuracy is above one in as many as there are authors. */
function beatsGuessing({ outcomes }: Tried): boolean {
  const authors = new Set(outcomes.map(({ truth }) => truth)).size;
  return wilsonInterval(rightCount(outcomes), outcomes.length)[0] > 1 / authors;
}

function sweepTable(all: readonly Tried[], usual: readonly (readonly string[])[]): Table {
  const hasTexts = usual.length > 0;
  const lines = { kind: 'lines', x: 'top', series: 'name', logarithmic: ['x'] } as const;
  const ofQuestioned = [
    share('agreement', 'Agreement', 'The share of the questioned texts that get their most usual answer.'),
    nominal('answers', 'Questioned texts'),
  ];
  return tableOf('sweep', 'Every setting', {
    note: 'Accuracy is on held-out known texts. The best row is partly luck, and would do worse on new texts.',
    columns: [
      ...SETTING,
      share('accuracy', 'Accuracy'),
      ...INTERVAL,
      share('macro_f1', 'Macro F1', 'A score in which every author weighs the same.'),
      ...(hasTexts ? ofQuestioned : []),
    ],
    rows: all.map(({ features, method, top, name, outcomes, answers }) => {
      const [low, high] = wilsonInterval(rightCount(outcomes), outcomes.length);
      const agreement = mean(answers.map((author, text) => Number(usual[text].includes(author))));
      return {
        features,
        method,
        top,
        accuracy: rightCount(outcomes) / outcomes.length,
        low,
        high,
        macro_f1: macroF1(outcomes),
        agreement: hasTexts ? agreement : null,
        answers: hasTexts ? spelledOut(answers) : null,
        name,
      };
    }),
    charts: [
      { ...lines, id: 'accuracy', y: 'accuracy', title: 'Stability of the accuracy' },
      ...(hasTexts
        ? [{ ...lines, id: 'agreement', y: 'agreement', title: 'Stability of the answers' } as const]
        : []),
    ],
  });
}

/** How the settings divide over one text. The leaders are those whom most settings find nearest. */
interface Vote {
  readonly text: Document;
  readonly leaders: readonly string[];
  readonly share: number;
  readonly runnerUp: string | null;
  readonly caps: readonly Cap[];
}

function voteOf(text: Document, answers: readonly string[], capsOf: CapsOf): Vote {
  const ranked = byFrequency(answers);
  const [[first, most]] = ranked;
  const leaders = ranked.filter(([, count]) => count === most).map(([name]) => name);
  const runnerUp = ranked.at(leaders.length)?.[0] ?? null;
  return { text, leaders, share: most / answers.length, runnerUp, caps: capsOf(text, first) };
}

const isStable = ({ share, caps }: Vote): boolean => share >= STABLE && caps.length === 0;

function rowOf(
  vote: Vote,
): Row & Record<'file' | 'author' | 'share' | 'stable' | 'runner_up' | 'note', Cell> {
  const { text, leaders, share, runnerUp, caps } = vote;
  const note = noteOf(caps) ?? (leaders.length > 1 ? `a tie between ${listed(leaders)}` : null);
  return {
    document: text.id,
    file: text.name,
    author: note === null ? leaders[0] : null,
    share,
    stable: isStable(vote) ? 'yes' : 'no',
    runner_up: note === null ? runnerUp : null,
    note,
  };
}

function sentenceOf(vote: Vote): string {
  const { text, leaders, share, caps } = vote;
  if (caps.length > 0) return `${text.name} cannot be compared with the known texts.`;
  if (leaders.length > 1)
    return `For ${text.name} there is a tie: ${listed(leaders)} are each nearest in ${percent(share, 0)} of them.`;
  return `${text.name} is nearest to ${leaders[0]} in ${percent(share, 0)} of them${isStable(vote) ? '' : ', so its answer depends on the setting'}.`;
}

export function summarise(
  all: readonly Tried[],
  texts: readonly Document[],
  capsOf: CapsOf,
): Draft & { warnings: string[] } {
  const votes = texts.map((text, at) =>
    voteOf(
      text,
      all.map(({ answers }) => answers[at]),
      capsOf,
    ),
  );
  const table = sweepTable(
    all,
    votes.map(({ leaders }) => leaders),
  );
  const accuracies = all.map(({ outcomes }) => rightCount(outcomes) / outcomes.length);
  const [lowest, median, highest] = [0, 0.5, 1].map((place) => quantile(accuracies, place));
  const stable = votes.filter(isStable).map(({ leaders }) => leaders[0]);
  const ties = votes.filter(({ leaders }) => leaders.length > 1).length;
  const ofTexts =
    votes.length === 1
      ? sentenceOf(votes[0])
      : `At least ${percent(STABLE, 0)} of them agree on ${stable.length} of ${counted(votes.length, 'questioned text')}${stable.length > 0 ? `: ${spelledOut(stable)}` : ''}.${ties > 0 ? ` For ${counted(ties, 'text')} there is a tie.` : ''}`;
  const perText = [
    tableOf('texts', 'Each questioned text', {
      note: 'The settings read the same texts, so their agreement is no probability. All of them can be wrong together.',
      columns: [
        FILE,
        nominal('author', 'Most often nearest'),
        share('share', 'Share of settings'),
        nominal('stable', 'Stable', `Whether ${percent(STABLE, 0)} of the settings or more agree.`),
        nominal('runner_up', 'Runner-up'),
        NOTE,
      ],
      rows: votes.map(rowOf),
    }),
    tableOf('answers', 'Every answer', {
      columns: [FILE, ...SETTING, nominal('author', 'Nearest')],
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
    }),
  ];
  const hasTexts = texts.length > 0;
  const doubt =
    2 * all.filter(beatsGuessing).length < all.length
      ? ' But most settings did not do surely better than guessing, so their agreement shows nothing.'
      : '';
  return {
    headline: `Over ${counted(all.length, 'setting')}, accuracy on held-out known texts runs from ${percent(lowest)} to ${percent(highest)}, with a median of ${percent(median)}.${hasTexts ? ` ${ofTexts}${doubt}` : ''} ${ASSUMED['closed set']}`,
    summary: {
      assumption: 'closed set',
      settings: all.length,
      scheme: all[0].scheme,
      lowestAccuracy: lowest,
      medianAccuracy: median,
      highestAccuracy: highest,
      texts: texts.length,
      stable: stable.length,
    },
    tables: hasTexts ? [table, ...perText] : [table],
    warnings: capWarnings(votes),
  };
}
