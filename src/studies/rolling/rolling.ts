import { z } from 'zod';
import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { proseOf, type Document } from '../../corpus/document.ts';
import { ofAuthors, withRole, questionedText, questionedTexts } from '../../corpus/selection.ts';
import { modelOptions, settingsOf } from '../../methods/attribution/settings.ts';
import { stretchesOf, windowsOf, type Extent } from '../../methods/attribution/stretches.ts';
import { languageOf } from '../../text/language/identify.ts';
import { sliceWords, wordStarts } from '../../text/samples.ts';
import { answersFor, type Answer } from '../../validation/attribution/answers.ts';
import { ANSWER_TASKS } from '../../validation/attribution/grounds.ts';
import { warningsOf } from '../../validation/attribution/known-set.ts';
import { scoresOf, trainedOn, type Trained } from '../../validation/attribution/trained.ts';
import { leadersOf } from '../../validation/ties.ts';
import { judge } from '../../validation/verdict.ts';
import { ANSWER_INPUTS } from '../common/answer-options.ts';
import { capsTable } from '../common/answer-tables.ts';
import { capWarnings } from '../common/answer-wording.ts';
import { assumedIn, assuming, assumptionOf, assumptionOptions } from '../common/assumption.ts';
import { authorsOption } from '../common/options.ts';
import { defineStudy } from '../study.ts';
import { rollingAccount } from './account.ts';
import {
  colouringOf,
  curveOf,
  headlineOf,
  stretchesTable,
  windowsTable,
  type Passage,
  type Rolled,
  type Stretch,
} from './tables.ts';

const USUAL_WINDOW = 300;
/** Unless the user says otherwise, a text is at least this many windows long, and a window this many words. */
const LEAST_WINDOWS = 3;
const SHORTEST_WINDOW = 20;
/** Each size needs a model of its own, so there are few. */
const SHORTER_WINDOWS = [500, USUAL_WINDOW, 200, 100, 50];
const SHORTEST_SAMPLE = 100;
const STEPS_IN_A_WINDOW = 10;
/** The usual step grows to keep a text within the first number of windows. A chosen one may reach the second. */
const [USUAL_MOST_WINDOWS, MOST_WINDOWS] = [600, 5000];
const MOST_TEXTS = 50;

const options = assuming(
  'open set',
  modelOptions.extend({
    ...assumptionOptions('open set'),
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
      description:
        'Words from one window to the next: a tenth of the window, or more in a long text, and at most the window.',
    }),
    authors: authorsOption,
  }),
);
type Options = z.infer<typeof options>;

function textsIn(documents: readonly Document[], { text }: Options): Document[] {
  return text === undefined ? questionedTexts(documents) : [questionedText(documents, text)];
}

/** A step never outruns the window, so that no word is left unread. */
function windowsIn({ name, words }: Document, { window, step }: Options): Extent[] {
  const fitting =
    SHORTER_WINDOWS.find((size) => LEAST_WINDOWS * size <= words) ?? Math.min(words, SHORTEST_WINDOW);
  const size = window !== undefined && window <= words ? window : Math.min(window ?? USUAL_WINDOW, fitting);
  const usualStep = Math.max(size / STEPS_IN_A_WINDOW, Math.min(size, words / USUAL_MOST_WINDOWS), 1);
  const least = Math.ceil((words - size) / MOST_WINDOWS);
  const tooMany = `would cut ${name} into more than ${counted(MOST_WINDOWS, 'window')}. Make it ${least} or more`;
  if (size < least) throw new Problem(`A window of ${size} ${tooMany}.`, '--window');
  if (step !== undefined && step < least) throw new Problem(`A step of ${step} ${tooMany}.`, '--step');
  return windowsOf(words, size, Math.min(Math.max(size, 1), step ?? Math.max(usualStep, least)));
}

/** Cuts a text by the numbers of its words. */
function cutterOf(text: Document): (extent: Extent) => Passage {
  const starts = wordStarts(text.text);
  const placeOf = (word: number): number => (word === 0 ? 0 : (starts.at(word) ?? text.text.length));
  const isCorrected = text.language !== languageOf(text.text);
  return ({ from, to }) => {
    const places = { from, to, start: placeOf(from), end: placeOf(to) };
    if (to - from === text.words) return { ...places, text };
    const prose = proseOf(sliceWords(text.text, starts, from, to));
    const own = {
      name: `${text.name} (words ${from + 1} to ${to})`,
      language: isCorrected ? text.language : prose.language,
      isWrapped: text.isWrapped,
    };
    return { ...places, text: { ...text, ...prose, ...own } };
  };
}

/** Windows only rank the candidates, to find where the text parts. Each stretch is then answered as a text of its own. */
async function roll(
  text: Document,
  extents: readonly Extent[],
  trained: Trained,
  answer: (texts: readonly Document[]) => Promise<readonly Answer[]>,
  compute: Compute,
): Promise<Rolled> {
  const passageAt = cutterOf(text);
  const passages = extents.map(passageAt);
  const scores = await scoresOf(
    { ...trained, scored: new Map() },
    passages.map((passage) => passage.text),
    compute,
  );
  const windows = passages.map((passage, at) => {
    const judgement = judge(scores[at], passage.to - passage.from, trained.classifier.calibration, {});
    const nearest = listed(leadersOf(judgement).map((own) => trained.knownSet.authors[own]));
    return { ...passage, nearest, shares: judgement.probabilities };
  });
  async function answered(found: readonly Extent[]): Promise<Stretch[]> {
    const own = found.map(passageAt);
    const answers = await answer(own.map((passage) => passage.text));
    const stretches = own.map((passage, at) => ({ ...passage, ...answers[at] }));
    const firsts = stretches.filter(({ nearest }, at) => nearest !== stretches[at - 1]?.nearest);
    return firsts.length === stretches.length
      ? stretches
      : answered(firsts.map(({ from }, at) => ({ from, to: firsts.at(at + 1)?.from ?? text.words })));
  }
  const stretches = await answered(
    stretchesOf(
      extents,
      windows.map(({ shares }) => shares),
    ),
  );
  return { text, windows, stretches };
}

export const rolling = defineStudy({
  name: 'rolling',
  title: 'Rolling attribution',
  help: 'Attribute a text window by window, to see where the hand changes.',
  inputs: ANSWER_INPUTS,
  options,
  tasks: ANSWER_TASKS,
  takingPart: (documents, given) => [
    ...withRole(ofAuthors(documents, given.authors), 'known'),
    ...withRole(documents, 'reference'),
    ...textsIn(documents, given),
  ],
  account: rollingAccount,
  async run(documents, given, compute) {
    const texts = textsIn(documents, given);
    if (texts.length > MOST_TEXTS) {
      throw new Problem(
        `There are ${counted(texts.length, 'questioned text')}, and at most ${MOST_TEXTS} can be read at once. Choose one.`,
        '--text',
      );
    }
    const windows = texts.map((text) => windowsIn(text, given));
    const [known, settings] = [ofAuthors(documents, given.authors), settingsOf(given)];
    const models = new Map<number, Trained>();
    const all: Rolled[] = [];
    const answer = async (own: readonly Document[]): Promise<readonly Answer[]> =>
      (await answersFor(known, own, given, compute)).answers;
    for (const [at, text] of texts.entries()) {
      // A model of whole texts leans to one author on short ones, so it learns from samples as long as the window.
      const size = Math.max(windows[at][0].to, SHORTEST_SAMPLE);
      const trained = models.get(size) ?? (await trainedOn(known, settings, compute, size));
      models.set(size, trained);
      all.push(await roll(text, windows[at], trained, answer, compute));
    }
    const [{ knownSet }] = models.values();
    const curves = all.map((rolled, at) => curveOf(rolled, at, knownSet.authors));
    const wanted = given.window ?? USUAL_WINDOW;
    const shortened = texts.flatMap(({ name }, at) =>
      windows[at][0].to < wanted ? [`${windows[at][0].to} for ${name}`] : [],
    );
    const stretches = all.flatMap((rolled) => rolled.stretches);
    const assumption = assumptionOf(given);
    const isOutrun = windows.some((own) => own.length > 1 && (given.step ?? 0) > own[0].to);
    return {
      headline: `${headlineOf(all)} ${assumedIn(given)}`,
      summary: {
        method: given.method,
        texts: texts.length,
        authors: knownSet.authors.length,
        window: wanted,
        assumption,
      },
      tables: [stretchesTable(all, assumption), windowsTable(all), ...curves, capsTable(stretches)],
      colourings: all.map(colouringOf),
      warnings: [
        ...capWarnings(stretches),
        ...warningsOf(knownSet, given),
        isOutrun &&
          `A step of ${given.step} would leave words unread between the windows, so it was shortened to one window.`,
        shortened.length > 0 &&
          `There is too little text for windows of ${wanted} words, so they were shortened: to ${listed(shortened)}.`,
      ],
    };
  },
});
