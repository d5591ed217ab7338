import { describe, expect, test } from 'vitest';
import { countFeatures } from '../../src/features/count.ts';
import { range } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { fitProfiles, profileCosines } from '../../src/methods/similarity/profiles.ts';
import { shippedTerms } from '../../src/methods/similarity/shipped.ts';
import { FEATURES } from '../../src/methods/similarity/term-weights.ts';
import { clerk } from '../verification/clerks.ts';

function counted(texts) {
  const counts = countFeatures(
    texts.map((text) => ({ text, language: 'en' })),
    FEATURES,
  );
  return { counts, words: Int32Array.from(counts.find(({ feature }) => feature === 'lexical.words').sizes) };
}

function sideOf(rows, excerpts = []) {
  return {
    ...counted(rows.map(({ text }) => text)),
    classCount: Math.max(...rows.map(({ author }) => author)) + 1,
    classes: Int32Array.from(rows, ({ author }) => author),
    groups: Int32Array.from(rows, ({ group }, row) => group ?? row),
    excerpts: {
      ...counted(excerpts.map(({ text }) => text)),
      parents: Int32Array.from(excerpts, ({ parent }) => parent),
    },
    poolSize: 1,
  };
}

test('the subject’s cosine is that of words weighted by their rarity, worked by hand', () => {
  const even = { 'lexical.words': { common: new Map(), other: 1 } };
  const side = sideOf([
    { author: 0, text: 'quay rope' },
    { author: 1, text: 'rope mast' },
  ]);
  const [[first, second]] = profileCosines(
    fitProfiles('subject', side, [], even).profiles,
    counted(['quay rope tide']).counts,
  );
  const [rare, shared] = [Math.log(4 / 2) ** 4, Math.log(4 / 3) ** 4];
  const lengths = Math.sqrt((2 * rare + shared) * (rare + shared));
  expect(first).toBeCloseTo((rare + shared) / lengths, 5);
  expect(second).toBeCloseTo(shared / lengths, 5);
});

describe('a held-out text’s style', () => {
  test.each([1, 2, 3])(
    'scores as it does against profiles made without its group (seed %d)',
    async (seed) => {
      const random = seeded(seed);
      const rows = range(12).map((row) => ({
        author: row % 3,
        group: row < 6 ? row % 3 : row,
        text: clerk(row % 3, 20 * seed + row, 40 + Math.floor(100 * random())),
      }));
      const excerpt = { parent: 1, text: rows[1].text.slice(0, 120) };
      const terms = await shippedTerms();
      const { heldOut } = fitProfiles('style', sideOf(rows, [excerpt]), [0, 8], terms);
      [{ parent: 0, ...rows[0] }, { parent: 8, ...rows[8] }, excerpt].forEach(({ parent, text }, trial) => {
        const rest = sideOf(rows.filter(({ group }) => group !== rows[parent].group));
        const [wanted] = profileCosines(
          fitProfiles('style', rest, [], terms).profiles,
          counted([text]).counts,
        );
        wanted.forEach((cosine, author) => expect(heldOut[trial][author]).toBeCloseTo(cosine, 4));
      });
    },
  );

  test('is nothing for an author who has no other', async () => {
    const side = sideOf([0, 1, 1].map((author, row) => ({ author, text: clerk(author, row, 80) })));
    const [[own, other]] = fitProfiles('style', side, [0], await shippedTerms()).heldOut;
    expect(own).toBe(0);
    expect(other).toBeGreaterThan(0.3);
  });
});
