import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Problem } from '../../src/core/problem.ts';
import { METHODS } from '../../src/methods/attribution/methods.ts';
import { CLASSIFIER } from '../../src/studies/classification/classifier-file.ts';
import { SUMMARISER } from '../../src/studies/language/summariser-file.ts';
import { modelFile, readModelFile } from '../../src/studies/model-file.ts';
// The files that `train` and `train-summariser` saved at that commit, and that program's answers from them.
import old from '../fixtures/saved-by-48d1136.json' with { type: 'json' };
import { documentOf, known, questioned, rowsOf, study } from './documents.ts';

const TEXTS = old.texts.map(({ name, text }) => documentOf('questioned', '', name, text));
const given = (text) => ({ name: 'saved.json', base64: Buffer.from(text).toString('base64') });
const answersOf = async (text, texts = TEXTS) =>
  rowsOf(await study('classify', texts, { classifier: given(text) }));
const savedAgain = (format, text) => modelFile(format, readModelFile(format, given(text))).text;
const { 'auto, masked': masked, ...unchanged } = old.classifiers;

/** As someone would edit it who also mends the checksum. */
function edited(text, edit) {
  const file = JSON.parse(text);
  edit(file.model);
  const sha256 = createHash('sha256').update(JSON.stringify(file.model)).digest('hex');
  return JSON.stringify({ ...file, sha256 });
}

describe('a file of version 1', () => {
  test.each(Object.entries(unchanged))(
    'by %s gives the answers that it gave',
    async (_, { file, answers }) => {
      const rows = await answersOf(file);
      expect(rows).toMatchObject(
        answers.map(({ label, probability, score }) => ({
          nearest: label,
          nearest_probability: probability && expect.closeTo(probability, 6),
          score: expect.closeTo(score, 6),
        })),
      );
      expect(await answersOf(savedAgain(CLASSIFIER, file))).toEqual(rows);
    },
  );

  test('with masked words, which have been corrected since, gives the same labels', async () => {
    expect((await answersOf(masked.file)).map(({ nearest }) => nearest)).toEqual(
      masked.answers.map(({ label }) => label),
    );
  });

  test('of the summariser picks the same sentences', async () => {
    const { file, answers } = old.summariser;
    for (const text of [file, savedAgain(SUMMARISER, file)])
      expect(rowsOf(await study('summarise', TEXTS, { weights: given(text), sentences: 2 }))).toMatchObject(
        answers,
      );
  });
});

test.each(METHODS.map(({ id }) => id))('%s answers from a file as it does afresh', async (method) => {
  const [documents, texts] = [known({ Ann: 5, Bo: 4, Cy: 3 }, 150), questioned(['Bo', 'Cy'], 150)];
  const [{ text }] = (await study('train', documents, { method })).files;
  expect(text).not.toMatch(/"(slots|table|nodes|squares|along|shiftSquare|shiftScores|groups)"/);
  const fresh = rowsOf(await study('classify', [...documents, ...texts], { method }));
  // Nearest neighbours sum the known texts' rounded values again.
  const same = (value) => (method === 'knn' ? expect.closeTo(value, 6) : value);
  expect(await answersOf(text, texts)).toMatchObject(
    fresh.map(({ nearest, score, nearest_probability }) => ({
      nearest,
      score: same(score),
      nearest_probability: same(nearest_probability),
    })),
  );
});

describe('a damaged file', () => {
  const pathsIn = (value, path = []) =>
    Object.entries(value ?? {}).flatMap(([key, own]) =>
      Number(key) > 0
        ? []
        : [
            [...path, key],
            ...(typeof own === 'object' && !own?.['$array'] ? pathsIn(own, [...path, key]) : []),
          ],
    );
  const bytes = (change) => (own) =>
    own?.$array
      ? {
          ...own,
          deflated: deflateSync(change(inflateSync(Buffer.from(own.deflated, 'base64')))).toString('base64'),
        }
      : own;
  const HARMS = [
    () => undefined,
    () => -1,
    () => [],
    bytes((all) => all.subarray(8)),
    bytes((all) => all.fill(255)),
  ];

  test.each(['topic-svm', 'boolean-bayes', 'knn', 'nsc', 'perplexity, words', 'mosteller-wallace'])(
    'by %s is refused or still gives numbers, whichever part is harmed',
    async (name) => {
      const text = savedAgain(CLASSIFIER, old.classifiers[name].file);
      for (const path of pathsIn(JSON.parse(text).model)) {
        for (const harm of HARMS) {
          const harmed = edited(text, (model) => {
            const parent = path.slice(0, -1).reduce((own, key) => own[key], model);
            parent[path.at(-1)] = harm(parent[path.at(-1)]);
          });
          if (harmed === text.trim()) continue;
          const outcome = await answersOf(harmed, [TEXTS[0]]).catch((error) => error);
          if (outcome instanceof Error) expect(outcome, path.join('.')).toBeInstanceOf(Problem);
          else
            expect(
              [outcome[0].score, outcome[0].nearest_probability].every(Number.isFinite),
              path.join('.'),
            ).toBe(true);
        }
      }
    },
  );

  test('is told where it is wrong', () => {
    const lacking = edited(old.summariser.file, ({ clues }) => delete clues.cue.phrase);
    expect(() => readModelFile(SUMMARISER, given(lacking))).toThrow(
      /damaged \(summariser\.clues\.cue\.phrase: /,
    );
    const longer = edited(old.classifiers.svm.file, ({ labels }) => labels.push('mining'));
    expect(() => readModelFile(CLASSIFIER, given(longer))).toThrow(
      /classifier\.weights\.layers\.0: its sizes/,
    );
    const emptied = edited(old.classifiers.svm.file, (model) => delete model.classifier);
    expect(() => readModelFile(CLASSIFIER, given(emptied))).toThrow(/altered or damaged\. Train/);
  });
});
