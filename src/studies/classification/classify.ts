import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { hasSeveral, type Labelled } from '../../corpus/labels.ts';
import { withRole } from '../../corpus/selection.ts';
import { countAll } from '../../features/batches.ts';
import { range } from '../../math/lists.ts';
import { scoreLinear } from '../../methods/attribution/linear.ts';
import {
  fitSeveral,
  labellingOf,
  labelsFor,
  severalWarnings,
  testSeveral,
} from '../../methods/attribution/multi-label.ts';
import { modelOptions, settingsOf } from '../../methods/attribution/settings.ts';
import { topicSvm } from '../../methods/attribution/topic-svm.ts';
import { warningsOf } from '../../validation/attribution/known-set.ts';
import { scoresOf, trainedOn } from '../../validation/attribution/trained.ts';
import type { Calibration } from '../../validation/calibration.ts';
import { checkedCaps, type CapsOf } from '../../validation/checks/caps.ts';
import { tieCaps } from '../../validation/ties.ts';
import type { Calibrated } from '../../validation/training.ts';
import { judge, ranked, type Cap } from '../../validation/verdict.ts';
import { ASSUMPTION, NEAREST, NEAREST_PROBABILITY, NOTE, PROBABILITY } from '../common/answer-tables.ts';
import { capWarnings, noteOf } from '../common/answer-wording.ts';
import { ASSUMED_OF_CLASSES } from '../common/assumption.ts';
import { classifierAccount } from '../common/classifier-account.ts';
import { FILE, decimal, nominal } from '../common/columns.ts';
import { commonest } from '../common/commonest.ts';
import { CLASSES } from '../common/nouns.ts';
import { LABELLED, labelOptions } from '../common/options.ts';
import { respelled, spellingOption } from '../common/spelling.ts';
import { fileOption } from '../file-option.ts';
import { modelFile, readModelFile } from '../model-file.ts';
import { tableOf, type RowOf } from '../result.ts';
import { QUESTIONED, defineStudy } from '../study.ts';
import { CLASSIFIER, type Learned } from './classifier-file.ts';

const options = modelOptions.extend({ ...labelOptions, spelling: spellingOption.optional() });
type LabelRow = Omit<RowOf<typeof LABEL_COLUMNS>, 'file' | 'assumption' | 'note'> & { label: string | null };

export const LABEL_COLUMNS = [
  FILE,
  nominal('label', 'Label'),
  PROBABILITY,
  nominal(
    'verdict',
    'Verdict',
    'How far to trust the label. “Resembles no candidate” means that the text fits no class as well as known texts fit theirs. Of several labels, each is “given” if it scores above 0.',
  ),
  decimal('score', 'Score', 'Of the nearest label, on the method’s own scale.'),
  { ...NEAREST, help: 'Some class is always nearest. That alone is no answer.' },
  { ...NEAREST_PROBABILITY, label: 'Its probability' },
  { ...ASSUMPTION, help: 'Only a label that was learned can be given.' },
  NOTE,
];

async function learn(
  documents: readonly Labelled[],
  given: z.infer<typeof options>,
  compute: Compute,
): Promise<{ learned: Learned; warnings: string[] }> {
  const known: Labelled[] = withRole(documents, 'known');
  const texts = known.length;
  if (texts === 0)
    throw new Problem(
      'There is nothing to learn from. Add known texts, or choose a saved classifier.',
      '--classifier',
    );
  if (hasSeveral(known)) {
    const { labelling } = await labellingOf(known, given, compute);
    const several = { settings: labelling.settings, model: fitSeveral(labelling, range(texts)) };
    return { learned: { labels: labelling.labels, texts, several }, warnings: severalWarnings(given) };
  }
  const { knownSet, classifier } = await trainedOn(known, settingsOf(given), compute);
  return { learned: { labels: knownSet.authors, texts, classifier }, warnings: warningsOf(knownSet, given) };
}

/** What was given beside a saved classifier, and had no say. */
function idleWarnings(documents: readonly Labelled[], given: z.infer<typeof options>): string[] {
  const usual = options.parse({});
  const idle = [
    ...(withRole(documents, 'known').length ? ['the known texts'] : []),
    ...(options
      .keyof()
      .options.some((key) => key !== 'spelling' && !isDeepStrictEqual(given[key], usual[key]))
      ? ['the settings chosen here']
      : []),
  ];
  return idle.length ? [`The saved classifier was applied as it is: ${listed(idle)} had no part.`] : [];
}

/** A text that the topic SVM puts on a class's side of its boundary resembles that class, however faintly. */
function calibrationOf({ calibration, settings }: Calibrated): Calibration {
  if (settings.method !== topicSvm.id) return calibration;
  return {
    ...calibration,
    bins: calibration.bins.map((bin) => ({ ...bin, floor: Math.min(bin.floor, 0) })),
  };
}

/** @param capsOf What the checks find, where the known texts are at hand. */
async function answersOf(
  learned: Learned,
  texts: readonly Labelled[],
  capsOf: CapsOf,
  compute: Compute,
): Promise<{ row: LabelRow; caps: readonly Cap[] }[]> {
  const { labels } = learned;
  if ('several' in learned) {
    const { settings, model } = learned.several;
    return scoreLinear(model, await countAll(texts, settings.features, compute)).map((scores) => {
      const given = labelsFor(scores);
      const [score, nearest] = [scores[given[0]], given.map((own) => labels[own]).join('; ')];
      const [label, verdict] = score > 0 ? [nearest, 'given'] : [null, 'inconclusive'];
      return {
        row: { label, probability: null, verdict, score, nearest, nearest_probability: null },
        caps: [],
      };
    });
  }
  const { classifier } = learned;
  const calibration = calibrationOf(classifier);
  return (await scoresOf({ classifier, scored: new Map() }, texts, compute)).map((scores, at) => {
    const { words } = texts[at];
    const order = ranked(scores, words, calibration);
    const [best] = order.ranking;
    const { probabilities, probability, verdict, caps } = judge(scores, words, calibration, {
      caps: [...capsOf(texts[at], labels[best]), ...tieCaps(order, labels)],
    });
    const label = probability === null ? null : labels[best];
    const nearest = { nearest: labels[best], nearest_probability: probabilities[best] };
    return { row: { label, probability, verdict, score: scores[best], ...nearest }, caps };
  });
}

function headlineOf(rows: readonly (LabelRow & { file: string })[]): string {
  const told = rows.flatMap(({ label }) => label ?? []);
  if (rows.length === 1 && told.length === 1)
    return `The classifier labels ${rows[0].file} as “${rows[0].label}”.`;
  const shares = commonest(
    told,
    (label, count) => `${count.toLocaleString('en')} as “${label}”`,
    (count, kinds) => `${count.toLocaleString('en')} in ${kinds} other ways`,
  );
  const rest = rows.length - told.length;
  return [
    ...(told.length ? [`Of ${counted(rows.length, 'text')}, the classifier labels ${shares}.`] : []),
    ...(rest ? [`For ${counted(rest, 'text')} it cannot say.`] : []),
  ].join(' ');
}

export const classify = defineStudy({
  name: 'classify',
  title: 'Classify',
  help: 'Give texts a topic, a genre or any other label, as learned from known texts or by a saved classifier.',
  inputs: [
    { ...LABELLED, optional: true },
    { ...QUESTIONED, help: 'the texts to label' },
  ],
  options: options.extend({
    classifier: fileOption.optional().meta({
      title: 'Saved classifier',
      description: 'A file that training made. It brings its own settings, and no known texts are needed.',
    }),
  }),
  tasks: [testSeveral],
  isExploratory: true,
  account(given, { summary }) {
    const used = { ...given, method: String(summary.method) };
    const { method, references, idle } = classifierAccount(used, CLASSES);
    return {
      idle,
      question: [
        `Which of ${summary.labels} labels does each questioned text have?`,
        'It is assumed that each has one of them (a closed set).',
      ],
      method: given.classifier
        ? [
            `The saved classifier “${given.classifier.name}” was applied. It was trained on ${summary.learnedFrom} texts by the method ${summary.method}; the model settings listed for this run had no effect.`,
          ]
        : method,
      references: given.classifier ? [] : references,
      limitations: [
        'Only labels that were learned can be given. Texts of another kind or period than the known ones will be labelled wrongly more often.',
      ],
    };
  },
  async run(documents, given, compute) {
    const texts = withRole(documents, 'questioned');
    if (texts.length === 0) throw new Problem('There is no text to label. Add a questioned text.');
    const { learned, warnings } = given.classifier
      ? { learned: readModelFile(CLASSIFIER, given.classifier), warnings: idleWarnings(documents, given) }
      : await learn(documents, given, compute);
    const capsOf = await checkedCaps(given.classifier ? [] : documents, texts, compute, true);
    const answers = (
      await answersOf(
        learned,
        isDeepStrictEqual(learned.spelling, given.spelling) ? texts : respelled(texts, learned.spelling),
        capsOf,
        compute,
      )
    ).map((own, at) => ({
      ...own,
      text: texts[at],
    }));
    const assumption = 'closed set';
    const rows = answers.map(({ text, row, caps }) => ({
      document: text.id,
      file: text.name,
      ...row,
      assumption,
      note: noteOf(caps),
    }));
    const { method } = ('several' in learned ? learned.several : learned.classifier).settings;
    return {
      headline: `${headlineOf(rows)} ${ASSUMED_OF_CLASSES[assumption]}`,
      summary: {
        texts: texts.length,
        labels: learned.labels.length,
        learnedFrom: learned.texts,
        method,
        assumption,
      },
      tables: [
        tableOf('answers', 'Labels', {
          note: rows.every(({ label }) => label !== null)
            ? undefined
            : 'Where the classifier cannot say, the verdict tells why. The nearest label is then no answer.',
          columns: LABEL_COLUMNS,
          rows,
        }),
      ],
      warnings: [...capWarnings(answers), ...warnings],
    };
  },
});

export const trainClassifier = defineStudy({
  name: 'train',
  title: 'Train',
  help: 'Train a classifier on known texts, and save it for "classify --classifier".',
  inputs: [LABELLED],
  options,
  isLookup: true,
  saves: 'the file for the classifier',
  async run(documents, given, compute) {
    const { learned, warnings } = await learn(documents, given, compute);
    return {
      headline: `The classifier has learned ${counted(learned.labels.length, 'label')} from ${counted(learned.texts, 'text')}.`,
      summary: { texts: learned.texts, labels: learned.labels.length },
      tables: [
        tableOf('labels', 'Labels', {
          columns: [nominal('label', 'Label')],
          rows: learned.labels.map((label) => ({ label })),
        }),
      ],
      files: [modelFile(CLASSIFIER, { ...learned, spelling: given.spelling })],
      warnings,
    };
  },
});
