import { describe, expect, test } from 'vitest';
import { sameIn } from '../../bench/fit/links.ts';
import { grouped, judged } from '../../bench/hands.ts';
import { everydayShelf } from '../../bench/passages.ts';
import { drawPile, drawSplice, insertion, pan17Piles } from '../../bench/piles.ts';
import { range } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { mean } from '../../src/math/statistics.ts';
import { bCubed } from '../../src/methods/unsupervised/b-cubed.ts';
import { hasShared } from '../shared.ts';

const meanF = async (piles) =>
  mean((await grouped(piles)).map(({ groups, authors }) => bCubed(groups, sameIn(authors))));

function drawn(times, draw) {
  const random = seeded(7);
  return ['chat', 'irc', 'mail', 'qa']
    .map((name) => everydayShelf(name))
    .flatMap((shelf) => range(times).map(() => draw(shelf, random)));
}
const piles = (authors, texts) =>
  drawn(3, (shelf, random) => drawPile(shelf, '', { sizes: Array(authors).fill(texts), words: 250 }, random));

describe.skipIf(!hasShared)('on public corpora', () => {
  test('one writer’s texts are grouped', async () => {
    expect(await meanF(pan17Piles())).toBeGreaterThanOrEqual(0.59);
    expect(await meanF(piles(5, 4))).toBeGreaterThanOrEqual(0.75);
  });

  test('strangers are not', async () => {
    const all = await grouped(piles(20, 1));
    expect(
      mean(
        all.flatMap(({ groups }) =>
          groups.flatMap((own, at) => groups.slice(0, at).map((other) => Number(own === other))),
        ),
      ),
    ).toBeLessThanOrEqual(0.02);
  });

  test('an insertion is found, and one writer seldom gets a claim', async () => {
    const share = async (parts) =>
      mean(
        (await judged(drawn(8, (shelf, random) => drawSplice(shelf, '', parts(random), 60, random)))).map(
          ({ claims }) => Number(claims.includes(true)),
        ),
      );
    expect(await share(insertion)).toBeGreaterThanOrEqual(0.5);
    expect(await share(() => [[0, 3000]])).toBeLessThanOrEqual(2 / 32);
  });
});
