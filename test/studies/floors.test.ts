import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { calibrationError } from '../../src/math/scores.ts';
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
    const { answers } = json('federalist', 'attribute --known known --questioned questioned').tables;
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
