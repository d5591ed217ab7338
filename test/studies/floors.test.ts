import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { SITUATIONS, drawnCases, writersOf } from '../../bench/small.ts';
import { documentOf, read, run } from '../../src/library.ts';
import { cutEvenly } from '../../src/text/samples.ts';
import { calibrationError } from '../../src/validation/metrics.ts';
import { mean } from '../../src/math/statistics.ts';
import { publius } from '../corpus/files.ts';
import { hasShared, sharedPath } from '../shared.ts';

const json = (corpus, line) =>
  JSON.parse(publius(sharedPath('corpora', corpus), ...line.split(' '), '--format', 'json').stdout);
const claimsOf = ({ tables }) =>
  tables.predictions.map(({ author, predicted, probability }) => ({
    probability,
    isRight: author === predicted,
  }));

describe.skipIf(!hasShared)('the default method keeps its accuracy', () => {
  test('federalist', () => {
    const { answers } = json(
      'federalist',
      'attribute --known known --questioned questioned --closed-set',
    ).tables;
    expect(answers.map(({ author }) => author)).toEqual(Array(12).fill('Madison'));
    expect(json('federalist', 'evaluate --known known --folds loo').accuracy).toBeGreaterThanOrEqual(0.97);
  }, 600_000);

  test('sms', () => {
    const result = json('sms', 'evaluate --known known --test questioned --truth truth.csv');
    expect(result.texts).toBe(150);
    expect(result.accuracy).toBeGreaterThanOrEqual(0.96);
    expect(result.calibrationError).toBeLessThanOrEqual(0.08);
  });

  test('pan18', () => {
    const results = readdirSync(sharedPath('corpora', 'pan18'))
      .filter((name) => name.startsWith('problem'))
      .map((name) => json(`pan18/${name}`, 'evaluate --known . --test unknown --truth ground-truth.json'));
    expect(results.flatMap(claimsOf)).toHaveLength(621);
    expect(mean(results.map(({ macroF1 }) => macroF1))).toBeGreaterThanOrEqual(0.72);
    expect(calibrationError(results.flatMap(claimsOf))).toBeLessThanOrEqual(0.08);
  }, 600_000);
});

test.skipIf(!hasShared)('short passages do not lean to the author with the most known texts', async () => {
  const { documents } = await read(sharedPath('corpora', 'federalist', 'known'), 'known');
  const disputed = (await read(sharedPath('corpora', 'federalist', 'questioned'), 'questioned')).documents;
  const held = documents.filter(({ author }) => author === 'Hamilton').filter((_, at) => at % 5 === 0);
  const passages = [...disputed, ...held].flatMap(({ name, text, author, words }) =>
    cutEvenly(text, Math.floor(words / 250)).map((passage, at) =>
      documentOf({ name: `${name} ${at}`, text: passage, role: 'questioned', author: author || 'Madison' }),
    ),
  );
  const known = documents.filter((text) => !held.includes(text));
  const { tables, summary } = await run('evaluate', [...known, ...passages]);
  const { rows } = tables.find(({ id }) => id === 'authors');
  const recall = Object.fromEntries(rows.map((row) => [row.author, row.recall]));
  expect(recall.Madison).toBeGreaterThan(0.6);
  expect(recall.Hamilton).toBeGreaterThan(0.6);
  const ablation = await run('ablate', [...known, ...passages], { depth: 'families' });
  expect(ablation.summary.accuracy).toBe(summary.accuracy);
});

describe.skipIf(!hasShared)('among three news writers', () => {
  let writers;
  beforeAll(async () => void (writers = await writersOf('c50')), 120_000);
  const answersIn = (situation) => drawnCases([writers], SITUATIONS[situation], 12);
  const shareRight = (answers) => mean(answers.map(({ isRight }) => Number(isRight)));

  test('two texts of each give probabilities that are near the share of right answers', async () => {
    const answers = await answersIn('two texts each');
    const claimed = mean(answers.map(({ probability }) => probability));
    expect(Math.abs(claimed - shareRight(answers))).toBeLessThan(0.15);
  });

  test.each(['one text against three and seven', 'texts of 100 words against whole ones'])(
    'with %s, the first writer keeps most of their own texts',
    async (situation) => {
      const own = (await answersIn(situation)).filter(({ candidate }) => candidate === 0);
      // Chance is a third, and 0.55 of 72 texts is nearly four standard errors above it.
      expect(own).toHaveLength(72);
      expect(shareRight(own)).toBeGreaterThan(0.55);
    },
  );
});
