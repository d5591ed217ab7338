import { z } from 'zod';
import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { proseOf, type Document } from '../../corpus/document.ts';
import { mean } from '../../math/statistics.ts';
import type { Scores } from '../../models/method.ts';
import { modelOptions, settingsOf } from '../../models/settings.ts';
import { judge } from '../../models/verdict.ts';
import { sliceWords, wordStarts } from '../../text/samples.ts';
import { warningsOf } from '../attribution/material.ts';
import {
  TRAINING_TASKS,
  questionedText,
  questionedTexts,
  scoresOf,
  trainedOn,
  type Trained,
} from '../attribution/trained.ts';
import { KNOWN, QUESTIONED, defineStudy, withRole } from '../study.ts';
import { authorsOption, ofAuthors } from '../words/authors.ts';
import { rollingAccount } from './account.ts';
import { middleOf, stretchesOf, windowsOf, type Extent } from './stretches.ts';
import {
  colouringOf,
  curveOf,
  headlineOf,
  stretchesTable,
  windowsTable,
  type Judged,
  type Rolled,
} from './tables.ts';

const USUAL_WINDOW = 500;
/** Unless the user says otherwise, a text is at least this many windows long, and a window this many words. */
const LEAST_WINDOWS = 3;
const SHORTEST_WINDOW = 20;
/** Each size needs a model of its own, so there are few. */
const SHORTER_WINDOWS = [USUAL_WINDOW, 300, 200, 100, 50];
const SHORTEST_SAMPLE = 100;
const STEPS_IN_A_WINDOW = 10;
/** The usual step grows to keep a text within the first number of windows. A chosen one may reach the second. */
const [USUAL_MOST_WINDOWS, MOST_WINDOWS] = [600, 5000];
const MOST_TEXTS = 50;

const options = modelOptions.extend({
  text: z
    .string()
    .optional()
    .meta({ title: 'Text', description: 'Of the questioned texts, read only this one.' }),
  window: z
    .int()
    .min(SHORTEST_WINDOW)
    .optional()
    .meta({
      title: 'Window',
      description: `Words judged at a time: ${USUAL_WINDOW}, or fewer in a short text.`,
    }),
  step: z.int().min(1).optional().meta({
    title: 'Step',
    description: 'Words from one window to the next: a tenth of the window, or more in a long text.',
  }),
  authors: authorsOption,
});
type Options = z.infer<typeof options>;

function textsIn(documents: readonly Document[], { text }: Options): Document[] {
  return text === undefined ? questionedTexts(documents) : [questionedText(documents, text)];
}

function windowsIn({ name, words }: Document, { window, step }: Options): Extent[] {
  const fitting =
    SHORTER_WINDOWS.find((size) => LEAST_WINDOWS * size <= words) ?? Math.min(words, SHORTEST_WINDOW);
  const size = window !== undefined && window <= words ? window : Math.min(window ?? USUAL_WINDOW, fitting);
  const usualStep = Math.max(size / STEPS_IN_A_WINDOW, Math.min(size, words / USUAL_MOST_WINDOWS), 1);
  const least = Math.ceil((words - size) / MOST_WINDOWS);
  if (step !== undefined && step < least) {
    throw new Problem(
      `A step of ${step} would cut ${name} into more than ${counted(MOST_WINDOWS, 'window')}. Make it ${least} or more (--step).`,
    );
  }
  return windowsOf(words, size, step ?? Math.max(usualStep, least));
}

async function roll(
  text: Document,
  windows: readonly Extent[],
  trained: Trained,
  compute: Compute,
): Promise<Rolled> {
  const starts = wordStarts(text.text);
  const placeOf = (word: number): number => (word === 0 ? 0 : (starts.at(word) ?? text.text.length));
  const pieces = windows.map(({ from, to }) => ({
    ...text,
    ...proseOf(sliceWords(text.text, starts, from, to)),
  }));
  const scores = await scoresOf({ ...trained, scored: new Map() }, pieces, compute);
  function judged({ from, to }: Extent, own: Scores): Judged {
    const means = own[0].map((_, author) => mean(own.map((row) => row[author])));
    const judgement = judge(means, Math.min(to - from, windows[0].to), trained.classifier.calibration, {
      closedSet: true,
    });
    const author = trained.material.authors[judgement.ranking[0]];
    return {
      ...judgement,
      probability: judgement.probabilities[judgement.ranking[0]],
      author,
      from,
      to,
      start: placeOf(from),
      end: placeOf(to),
    };
  }
  // A stretch was picked for looking different, so it is given no more credit than its average window.
  const stretchOf = ({ from, to }: Extent): Judged =>
    judged(
      { from, to },
      scores.filter((_, at) => middleOf(windows[at]) >= from && middleOf(windows[at]) <= to),
    );
  const own = windows.map((window, at) => judged(window, [scores[at]]));
  const found = stretchesOf(
    windows,
    own.map(({ probabilities }) => probabilities),
  ).map(stretchOf);
  const firsts = found.filter(({ author }, at) => author !== found[at - 1]?.author);
  const stretches = firsts.map(({ from }, at) =>
    stretchOf({ from, to: firsts.at(at + 1)?.from ?? text.words }),
  );
  return { text, windows: own, stretches };
}

export const rolling = defineStudy({
  name: 'rolling',
  title: 'Rolling attribution',
  help: 'Attribute a text window by window, to see where the hand changes.',
  inputs: [KNOWN, QUESTIONED],
  options,
  tasks: TRAINING_TASKS,
  takingPart: (documents, given) => [
    ...withRole(ofAuthors(documents, given.authors), 'known'),
    ...textsIn(documents, given),
  ],
  account: rollingAccount,
  async run(documents, given, compute) {
    const texts = textsIn(documents, given);
    if (texts.length > MOST_TEXTS) {
      throw new Problem(
        `There are ${counted(texts.length, 'questioned text')}, and at most ${MOST_TEXTS} can be read at once. Choose one (--text).`,
      );
    }
    const windows = texts.map((text) => windowsIn(text, given));
    const [known, settings] = [ofAuthors(documents, given.authors), settingsOf(given)];
    const models = new Map<number, Trained>();
    const all: Rolled[] = [];
    for (const [at, text] of texts.entries()) {
      // A model of whole texts leans to one author on short ones, so it learns from samples as long as the window.
      const size = Math.max(windows[at][0].to, SHORTEST_SAMPLE);
      const trained = models.get(size) ?? (await trainedOn(known, settings, compute, size));
      models.set(size, trained);
      all.push(await roll(text, windows[at], trained, compute));
    }
    const [{ material }] = models.values();
    const curves = all.map((rolled, at) => curveOf(rolled, at, material.authors));
    const wanted = given.window ?? USUAL_WINDOW;
    const shortened = texts.flatMap(({ name }, at) =>
      windows[at][0].to < wanted ? [`${windows[at][0].to} for ${name}`] : [],
    );
    return {
      headline: headlineOf(all),
      summary: {
        method: given.method,
        texts: texts.length,
        authors: material.authors.length,
        window: wanted,
      },
      tables: [stretchesTable(all), windowsTable(all), ...curves.map(({ table }) => table)],
      charts: curves.map(({ chart }) => chart),
      colourings: all.map(colouringOf),
      warnings: [
        ...warningsOf(material, given),
        ...(shortened.length > 0
          ? [
              `There is too little text for windows of ${wanted} words, so they were shortened: to ${listed(shortened)}.`,
            ]
          : []),
      ],
    };
  },
});
