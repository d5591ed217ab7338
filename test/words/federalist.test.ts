import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { loadPath } from '../../src/corpus/load-path.ts';
import { CLASSIC_WORDS } from '../../src/studies/common/pool.ts';
import { hasShared, sharedPath } from '../shared.ts';
import { documentOf, rowsOf, study } from '../studies/documents.ts';

const papers = async (folder, role) =>
  (await loadPath(sharedPath('corpora/federalist', folder), role, serial)).documents;
const PAIR = { first: 'Hamilton', second: 'Madison' };
const toMadison = (result) => rowsOf(result).filter(({ author }) => author === 'Madison').length;

describe.skipIf(!hasShared)('the Federalist', { timeout: 240_000 }, () => {
  let known, disputed, all;
  beforeAll(async () => {
    [known, disputed] = [await papers('known', 'known'), await papers('questioned', 'questioned')];
    all = [...known, ...disputed];
  }, 60_000);

  test('has the rates that an independent count gave', async () => {
    const words = ['upon', 'by', 'to', 'from', 'on', 'there', 'while', 'whilst', 'war'];
    const rows = rowsOf(await study('rates', all, { words }));
    const expected = {
      Hamilton: [3.34, 7.62, 40.38, 5.58, 3.37, 3.4, 0.32, 0.01, 0.66],
      Madison: [0.18, 11.66, 32.17, 4.95, 7.61, 0.85, 0, 0.31, 0.41],
      Questioned: [0.13, 11.59, 31.35, 5.63, 7.92, 1.29, 0, 0.38, 0.08],
    };
    for (const [name, rates] of Object.entries(expected))
      expect(rows.filter(({ author }) => author === name).map(({ rate }) => +rate.toFixed(2))).toEqual(rates);
  });

  test('has stylo’s Zeta', async () => {
    const csv = readFileSync(sharedPath('reference/stylo/zeta_hamilton_vs_madison.csv'), 'utf8');
    const expected = Papa.parse<any>(csv, { header: true, skipEmptyLines: true, dynamicTyping: true }).data;
    const result = await study('zeta', known, { ...PAIR, tokeniser: 'stylo', leastCount: 3 });
    expect(result.summary).toMatchObject({ slice: 500, firstSlices: 194, secondSlices: 71 });
    expect(rowsOf(result).filter(({ list, rank }) => list !== 'neither' && rank <= 20)).toEqual(
      expected.map(({ hamilton_slices, madison_slices, zeta, ...rest }) => ({
        ...rest,
        first_slices: hamilton_slices,
        second_slices: madison_slices,
        zeta: expect.closeTo(zeta, 10),
      })),
    );
  });

  test('has “upon” as its best marker', async () => {
    expect(rowsOf(await study('markers', known, PAIR))[0]).toMatchObject({
      word: 'upon',
      author: 'Hamilton',
      by_chance: 0.005,
    });
  });

  test('goes to Madison by Mosteller and Wallace, as a study and as a method', async () => {
    const result = await study('mosteller-wallace', all, PAIR);
    expect(toMadison(result)).toBeGreaterThanOrEqual(11);
    expect(rowsOf(await study('mosteller-wallace', known, PAIR), 'markers')).toEqual(
      rowsOf(result, 'markers'),
    );
    expect(
      toMadison(await study('attribute', all, { method: 'mosteller-wallace', closedSet: true })),
    ).toBeGreaterThanOrEqual(11);
  });

  test('is parted by at most four of the 70 function words', async () => {
    const result = await study('sparse-svm', all, { ...PAIR, folds: 3 });
    const { summary } = result;
    expect(rowsOf(result)).not.toContainEqual(
      expect.objectContaining({ author: 'Hamilton', verdict: 'clear' }),
    );
    const words = summary.words.split(', ');
    expect(new Set(CLASSIC_WORDS).size).toBe(70);
    expect(CLASSIC_WORDS).toEqual(expect.arrayContaining(words));
    expect(words.length).toBeLessThanOrEqual(4);
    expect(summary).toMatchObject({ trainingAccuracy: 1, heldOut: 65 });
    expect(summary.nestedAccuracy).toBeGreaterThan(0.85);

    // The printed plane, checked against a count of its own.
    const [left, threshold] = summary.plane.replaceAll('−', '-').replaceAll('- ', '+ -').split(' = ');
    const terms = left.split(' + ').map((term) => term.split(' '));
    for (const { text, author } of known.filter(({ author }) => author !== 'Jay')) {
      const own = text.toLowerCase().match(/[a-z]+/g);
      const rate = (word) => (1000 * own.filter((other) => other === word).length) / own.length;
      const height = terms.reduce((total, [weight, word]) => total + weight * rate(word), -threshold);
      expect(height > 0 ? 'Hamilton' : 'Madison').toBe(author);
    }
  });

  test('shows the splice of two held-out papers, and none in the joint ones', async () => {
    const [first, second] = ['paper-30.txt', 'paper-42.txt'].map((end) =>
      known.find(({ name }) => name.endsWith(end)),
    );
    expect([first.author, second.author]).toEqual(['Hamilton', 'Madison']);
    const spliced = documentOf('questioned', '', 'spliced', `${first.text}\n\n${second.text}`);
    const rest = known.filter((paper) => paper !== first && paper !== second);
    const texts = [...rest, spliced, ...(await papers('joint', 'questioned'))];
    const rows = rowsOf(await study('rolling', texts, { authors: Object.values(PAIR) }));
    const own = rows.filter(({ file }) => file === 'spliced');
    expect(own.map(({ author }) => author)).toEqual(['Hamilton', 'Madison']);
    expect(Math.abs(own[0].to - first.words)).toBeLessThan(250);
    expect(rows.slice(2).map(({ nearest }) => nearest)).toEqual(['Madison', 'Madison', 'Madison']);
  });
});
