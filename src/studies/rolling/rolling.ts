import { z } from 'zod';
import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { proseOf, type Document } from '../../corpus/document.ts';
import { modelOptions, settingsOf } from '../../models/settings.ts';
import { judge, type Judgement } from '../../models/verdict.ts';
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
import { KNOWN, QUESTIONED, defineStudy } from '../study.ts';
import { authorsOption, ofAuthors } from '../words/pair.ts';
import { rollingAccount } from './account.ts';
import { stretchesOf, windowsOf, type Extent } from './stretches.ts';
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

function windowsIn({ name, words }: Document, { window, step }: Options): Extent[] {
  const fitting = Math.min(words, Math.max(SHORTEST_WINDOW, Math.floor(words / LEAST_WINDOWS)));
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
  async function judged(extents: readonly Extent[]): Promise<(Judged & Judgement)[]> {
    const pieces = extents.map(({ from, to }) => ({
      ...text,
      ...proseOf(sliceWords(text.text, starts, from, to)),
    }));
    const scores = await scoresOf({ ...trained, scored: new Map() }, pieces, compute);
    return extents.map(({ from, to }, at) => {
      const judgement = judge(scores[at], to - from, trained.classifier.calibration, false);
      const author = trained.material.authors[judgement.ranking[0]];
      return { ...judgement, author, from, to, start: placeOf(from), end: placeOf(to) };
    });
  }
  const own = await judged(windows);
  let stretches = await judged(
    stretchesOf(
      windows,
      own.map(({ probabilities }) => probabilities),
    ),
  );
  // Read as a whole, a stretch may go to the same author as its neighbour, and then no hand has changed.
  for (;;) {
    const firsts = stretches.filter(({ author }, at, all) => author !== all[at - 1]?.author);
    if (firsts.length === stretches.length) return { text, windows: own, stretches };
    stretches = await judged(
      firsts.map(({ from }, at) => ({ from, to: firsts.at(at + 1)?.from ?? text.words })),
    );
  }
}

export const rolling = defineStudy({
  name: 'rolling',
  title: 'Rolling attribution',
  help: 'Attribute a text window by window, to see where the hand changes.',
  inputs: [KNOWN, QUESTIONED],
  options,
  tasks: TRAINING_TASKS,
  account: rollingAccount,
  async run(documents, given, compute) {
    const texts =
      given.text === undefined ? questionedTexts(documents) : [questionedText(documents, given.text)];
    if (texts.length > MOST_TEXTS) {
      throw new Problem(
        `There are ${counted(texts.length, 'questioned text')}, and at most ${MOST_TEXTS} can be read at once. Choose one (--text).`,
      );
    }
    const windows = texts.map((text) => windowsIn(text, given));
    const trained = await trainedOn(ofAuthors(documents, given.authors), settingsOf(given), compute);
    const all: Rolled[] = [];
    for (const [at, text] of texts.entries()) all.push(await roll(text, windows[at], trained, compute));
    const curves = all.map((rolled, at) => curveOf(rolled, at, trained.material.authors));
    const wanted = given.window ?? USUAL_WINDOW;
    const shortened = texts.flatMap(({ name }, at) =>
      windows[at][0].to < wanted ? [`${windows[at][0].to} for ${name}`] : [],
    );
    return {
      headline: headlineOf(all),
      summary: {
        method: given.method,
        texts: texts.length,
        authors: trained.material.authors.length,
        window: wanted,
      },
      tables: [stretchesTable(all), windowsTable(all), ...curves.map(({ table }) => table)],
      charts: curves.map(({ chart }) => chart),
      colourings: all.map(colouringOf),
      warnings: [
        ...warningsOf(trained.material, given),
        ...(shortened.length > 0
          ? [
              `There is too little text for windows of ${wanted} words, so they were shortened: to ${listed(shortened)}.`,
            ]
          : []),
      ],
    };
  },
});
