import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted, percent } from '../../core/wording.ts';
import { labelsOf, type Labelled } from '../../corpus/labels.ts';
import { copyGroups } from '../../corpus/selection.ts';
import { worksOf } from '../../corpus/works.ts';
import { countAll } from '../../features/batches.ts';
import { compareStrings, groupBy, range, allBut } from '../../math/lists.ts';
import { argMax } from '../../math/statistics.ts';
import { scoreLinear } from '../../methods/attribution/linear.ts';
import {
  fitSeveral,
  labellingOf,
  labelsFor,
  severalWarnings,
  testSeveral,
} from '../../methods/attribution/multi-label.ts';
import type { ModelOptions } from '../../methods/attribution/settings.ts';
import { type LabelsGiven, multiLabelScores } from '../../validation/attribution/multi-label.ts';
import { USUAL_FOLDS, schemeOf, unitOf, type SchemeOptions } from '../../validation/attribution/rounds.ts';
import { joinedGroups, stratifiedFolds } from '../../validation/folds.ts';
import { scoresOf } from '../../validation/metrics.ts';
import { ASSUMED_OF_CLASSES } from '../common/assumption.ts';
import { FILE, TEXTS, nominal, share } from '../common/columns.ts';
import { testTexts } from '../common/scheme.ts';
import { tableOf, type Draft } from '../result.ts';

type Options = ModelOptions & SchemeOptions & { readonly closedSet?: boolean };

async function outcomesOf(
  documents: readonly Labelled[],
  options: Options,
  compute: Compute,
): Promise<{ outcomes: LabelsGiven[]; scheme: string }> {
  if (options.split || !options.closedSet)
    throw new Problem(
      'Texts with several labels are tested in folds or on separate texts, and with no open set.',
    );
  const tests = testTexts(documents, options);
  const { labelling, known } = await labellingOf(documents, options, compute);
  const named = (numbers: readonly number[]): string[] => numbers.map((label) => labelling.labels[label]);
  if (tests) {
    const counts = await countAll(tests, labelling.settings.features, compute);
    const scores = scoreLinear(fitSeveral(labelling, range(known.length)), counts);
    return {
      scheme: 'separate test texts',
      outcomes: tests.map((text, at) => ({ text, given: named(labelsFor(scores[at])) })),
    };
  }
  const { folds: wanted = USUAL_FOLDS, seed } = options;
  const classes = Int32Array.from(labelling.sets, ([first]) => first);
  const works = worksOf(known, options.groupBy ?? 'none');
  const folds = stratifiedFolds(
    { classes, groups: joinedGroups(copyGroups(known), works?.keys ?? []) },
    wanted === 'loo' ? Infinity : wanted,
    seed,
  );
  if (folds.length < 2)
    throw new Problem('There are too few different known texts to hold any out. Add more.');
  const orders = folds.map((test) => ({ labelling, train: allBut(known.length, test), test }));
  const answers = (await compute.map(testSeveral, orders, 'Testing folds')).flat();
  return {
    scheme: schemeOf(options, folds, works && unitOf(works)),
    outcomes: folds.flat().map((row, at) => ({ text: known[row], given: named(answers[at]) })),
  };
}

/** What `evaluate` gives where texts have several labels. */
export async function severalEvaluation(
  documents: readonly Labelled[],
  options: Options,
  compute: Compute,
): Promise<Draft> {
  const { outcomes, scheme } = await outcomesOf(documents, options, compute);
  const uses = [
    ...groupBy(
      documents.flatMap((text) => (text.role === 'known' ? labelsOf(text) : [])).sort(compareStrings),
      String,
    ).values(),
  ];
  const commonest = uses[argMax(uses.map(({ length }) => length))][0];
  const { tallies, scores } = multiLabelScores(outcomes);
  const baseline = multiLabelScores(outcomes.map(({ text }) => ({ text, given: [commonest] }))).scores;
  return {
    headline: `With ${scheme}, ${percent(scores.accuracy)} of ${counted(outcomes.length, 'text')} got all their labels and no other. Over all labels F1 is ${percent(scores['micro F1'])}; always giving the commonest has ${percent(baseline['micro F1'])}. ${ASSUMED_OF_CLASSES['closed set']}`,
    summary: {
      accuracy: scores.accuracy,
      macroF1: scores['macro F1'],
      microF1: scores['micro F1'],
      majorityBaseline: baseline.accuracy,
      texts: outcomes.length,
      labels: tallies.length,
      scheme,
      assumption: 'closed set',
      method: 'topic-svm',
    },
    tables: [
      tableOf('scores', 'Scores', {
        note: 'Accuracy counts a text as right only if it gets all its labels and no other. Micro scores weigh every use of a label the same, and macro F1 every label.',
        columns: [
          nominal('measure', 'Measure'),
          share('value', 'Score'),
          share('majority', 'Majority', 'Always giving the commonest label.'),
        ],
        rows: Object.entries(scores).map(([measure, value]) => ({
          measure,
          value,
          majority: baseline[measure],
        })),
      }),
      tableOf('labels', 'By label', {
        columns: [
          nominal('label', 'Label'),
          TEXTS,
          share('precision', 'Precision', 'Of the texts given this label, the share that have it.'),
          share('recall', 'Recall', 'Of the texts that have this label, the share that were given it.'),
          share('f1', 'F1', 'The harmonic mean of precision and recall.'),
        ],
        rows: tallies
          .map(([label, tally]) => ({
            label,
            texts: tally.truePositives + tally.falseNegatives,
            ...scoresOf(tally, 1),
          }))
          .sort((a, b) => b.texts - a.texts),
      }),
      tableOf('predictions', 'Each text', {
        columns: [FILE, nominal('labels', 'True labels'), nominal('predicted', 'Given')],
        rows: outcomes
          .map(({ text, given }) => ({
            document: text.id,
            file: text.name,
            labels: text.author,
            predicted: given.toSorted(compareStrings).join('; '),
          }))
          .sort((a, b) => compareStrings(a.file, b.file)),
      }),
    ],
    warnings: severalWarnings(options),
  };
}
