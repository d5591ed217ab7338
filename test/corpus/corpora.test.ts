import { describe, expect, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { loadPath } from '../../src/corpus/load-path.ts';
import { hasShared, sharedPath } from '../shared.ts';

async function load(path, role) {
  const { documents } = await loadPath(sharedPath('corpora', path), role, serial);
  return { documents, authors: new Set(documents.map(({ author }) => author)) };
}

describe.skipIf(!hasShared)('public corpora', () => {
  test.each([
    ['federalist/known', 'known', 70, 3],
    ['federalist', 'known', 70, 3],
    ['novels', 'known', 15, 8],
    ['sms/messages.csv', 'known', 11_880, 30],
    ['reuters-r8/test.csv', 'questioned', 2189, 8],
    ['pan18/problem00001', 'known', 140, 20],
    ['pan18/problem00001', 'questioned', 105, 20],
    ['pan18/problem00001/unknown', 'questioned', 105, 1],
    ['pan14-verification/en_essays/EE001', 'known', 3, 1],
    ['pan14-verification/du_reviews', 'questioned', 100, 1],
  ])('%s as %s', async (path, role, texts, authorCount) => {
    const { documents, authors } = await load(path, role);
    expect([documents.length, authors.size]).toEqual([texts, authorCount]);
    expect(new Set(documents.map(({ id }) => id)).size).toBe(texts);
  });
});
