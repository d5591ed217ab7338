import { defineTask, type Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { compareContents } from '../../corpus/document.ts';
import { labelsOf, type Labelled } from '../../corpus/labels.ts';
import { countAll } from '../../features/batches.ts';
import { pickCounts, type Counts } from '../../features/counts.ts';
import { compareStrings } from '../../math/lists.ts';
import { argMax } from '../../math/statistics.ts';
import { isSupervised } from '../../representation/selection.ts';
import { scoreLinear, type LinearModel } from './linear.ts';
import type { Settings } from './method.ts';
import { settingsOf, type ModelOptions } from './settings.ts';
import type { Own } from './svm.ts';
import { fitQuestions, topicSvm } from './topic-svm.ts';

// Texts with several labels: one SVM for each label, against the texts without it.

const MOST_LABELS = 500;

/** Known texts, counted, with the numbers of each one's labels. */
export interface Labelling {
  readonly settings: Settings & Own;
  readonly labels: readonly string[];
  readonly counts: readonly Counts[];
  readonly sets: readonly (readonly number[])[];
}

function severalSettings(options: ModelOptions): Settings & Own {
  if (!['auto', topicSvm.id].includes(options.method) || isSupervised(options.select))
    throw new Problem(
      'Some texts have several labels, which only the topic SVM learns, with items chosen by frequency. Go back to those settings, or ask about one label.',
      '--one-against-rest',
    );
  return settingsOf({ ...options, method: topicSvm.id }) as Settings & Own;
}

/** Whoever asked for the automatic method, and not for topics, must know that another answered. */
export function severalWarnings({ method, preset }: ModelOptions): string[] {
  return method === 'auto' && preset === undefined
    ? ['Some texts have several labels, so the topic SVM answered in place of the automatic method.']
    : [];
}

/** The known texts come in an order that owes nothing to their files. */
export async function labellingOf(
  documents: readonly Labelled[],
  options: ModelOptions,
  compute: Compute,
): Promise<{ labelling: Labelling; known: Labelled[] }> {
  const settings = severalSettings(options);
  const known = documents
    .filter(({ role }) => role === 'known')
    .sort((a, b) => compareStrings(a.author, b.author) || compareContents(a, b));
  const labels = [...new Set(known.flatMap(labelsOf))].sort(compareStrings);
  if (labels.length > MOST_LABELS)
    throw new Problem(
      `The known texts have ${labels.length} labels, and at most ${MOST_LABELS} can be learned. Choose another column.`,
      '--label',
    );
  const sets = known.map((text) => labelsOf(text).map((label) => labels.indexOf(label)));
  return {
    labelling: { settings, labels, sets, counts: await countAll(known, settings.features, compute) },
    known,
  };
}

const rowsOf = (counts: readonly Counts[], rows: readonly number[]): Counts[] =>
  counts.map((own) => pickCounts(own, rows));

export function fitSeveral(
  { settings, labels, counts, sets }: Labelling,
  rows: readonly number[],
): LinearModel {
  const classes = new Int32Array(rows.length);
  const training = { settings, classCount: 1, classes, groups: classes };
  const spaces = rowsOf(counts, rows).map((own) => topicSvm.prepare(own, training));
  const questions = labels.map((_, label) => {
    const members = Uint8Array.from(rows, (row) => Number(sets[row].includes(label)));
    return { isMember: (row: number) => members[row] === 1 };
  });
  return fitQuestions(spaces, questions, settings);
}

/** The labels that score above 0, the highest first. Every known text has one, so the best stands if none does. */
export function labelsFor(scores: Float64Array): number[] {
  const above = [...scores.keys()].filter((label) => scores[label] > 0).sort((a, b) => scores[b] - scores[a]);
  return above.length > 0 ? above : [argMax(scores)];
}

export const testSeveral = defineTask(
  'classification.several',
  ({ labelling, train, test }: { labelling: Labelling; train: number[]; test: number[] }) =>
    scoreLinear(fitSeveral(labelling, train), rowsOf(labelling.counts, test)).map(labelsFor),
);
