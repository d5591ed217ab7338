import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { proposeLayout } from '../../src/corpus/layout.ts';
import { readGiven } from '../../src/corpus/load-path.ts';
import { hasShared, sharedPath } from '../shared.ts';

const evidence = (name) => sharedPath('inputs/evidence', name);
const wordsOf = (entries) =>
  entries.flatMap(({ extract }) => extract.prose.text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []);
/** `sender_one` and `Sender "One"` are Sender One. */
const spelling = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

describe.skipIf(!hasShared)('the shared evidence', () => {
  const expected = hasShared ? JSON.parse(readFileSync(evidence('expected.json'), 'utf8')) : { absent: {} };

  test.each(Object.entries<any>(expected))(
    '%s',
    async (name, { must, mustNot, authors = {}, notAuthors = {} }) => {
      const { readings, skipped, folder } = await readGiven(evidence(name), serial);
      const { entries } = proposeLayout(readings, 'known', { folder });
      const named = Object.keys(authors).flatMap((names) => names.split('|').map(spelling));
      /** `*` is anybody but those who are named. */
      const wordsBy = (names) =>
        wordsOf(
          entries.filter(({ author }) =>
            names === '*'
              ? author !== '' && !named.includes(spelling(author))
              : names.split('|').map(spelling).includes(spelling(author)),
          ),
        );
      const among = (words, wanted) => wanted.filter((word) => words.includes(word));

      expect(skipped).toEqual([]);
      expect(among(wordsOf(entries), must)).toEqual(must);
      expect(among(wordsOf(entries), mustNot)).toEqual([]);
      for (const [author, own] of Object.entries(authors))
        expect(among(wordsBy(author), Object.values(authors).flat())).toEqual(own);
      for (const [author, others] of Object.entries(notAuthors))
        expect(among(wordsBy(author), others)).toEqual([]);
    },
  );
});
