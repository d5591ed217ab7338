import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { methodById } from '../../src/methods/attribution/methods.ts';
import { modelOptions, settingsOf } from '../../src/methods/attribution/settings.ts';
import { wordsOf } from '../../src/text/text.ts';
import { TOKENISERS } from '../../src/text/tokenisers.ts';
import { hasShared, sharedPath } from '../shared.ts';
import { documentOf, rowsOf, study } from '../studies/documents.ts';
import { fileOf } from './files.ts';

const read = (name) => readFileSync(sharedPath('reference', 'stylo', name), 'utf8');
const csv = (name): any[] => Papa.parse(read(name), { header: true, skipEmptyLines: true }).data;
const numbers = (row) => Object.values(row).slice(1).map(Number);
const cells = (row, count) => range(count).map((at) => row[at]);

function expectClose(found, wanted, tolerance = 1e-9) {
  expect(found).toHaveLength(wanted.length);
  expect(wanted.length).toBeGreaterThan(0);
  const wrong = wanted.flatMap((value, at) =>
    Math.abs(found[at] - value) <= tolerance * Math.abs(value) ? [] : [[found[at], value]],
  );
  expect(wrong).toEqual([]);
}

describe.skipIf(!hasShared)("stylo's numbers for the Federalist", () => {
  const FOLDERS = { Disputed: 'questioned', Joint: 'joint' };
  let table, papers;
  beforeAll(() => {
    table = fileOf('table_with_frequencies.txt', read('table_with_frequencies.txt'));
    papers = csv('texts.csv').map((row) => {
      const [group, number] = row.text.split('_');
      const bytes = readFileSync(
        sharedPath('corpora', 'federalist', FOLDERS[group] ?? `known/${group}`, `paper-${number}.txt`),
      );
      return { ...row, bytes, document: documentOf('known', group, row.text, bytes.toString()) };
    });
  });
  const fromTexts = (name, options = {}) =>
    study(
      name,
      papers.map(({ document }) => document),
      { tokeniser: 'stylo', ...options },
    );

  test('texts.csv', () => {
    expect(papers).toHaveLength(85);
    for (const { bytes, document, tokens, types, md5 } of papers) {
      const words = wordsOf(TOKENISERS.stylo(document));
      expect([createHash('md5').update(bytes).digest('hex'), words.length, new Set(words).size]).toEqual([
        md5,
        +tokens,
        +types,
      ]);
    }
  });

  test('frequencies.csv and table_with_frequencies.txt, from the texts', async () => {
    const result = await fromTexts('frequencies');
    const wanted = csv('frequencies.csv');
    expect(result.tables[0].columns.map(({ heading }) => heading)).toEqual(Object.keys(wanted[0]));
    expectClose(
      rowsOf(result).flatMap((row) => cells(row, 100)),
      wanted.flatMap(numbers),
    );
    const [own, theirs] = [result.files[0].text, read('table_with_frequencies.txt')];
    const figure = /(?<= )[\d.]+/g;
    expect(own.replace(figure, '#')).toBe(theirs.replace(figure, '#'));
    expectClose(own.match(figure).map(Number), theirs.match(figure).map(Number));
  });

  test.each(
    'delta argamon eder wurzburg cosine minmax simple entropy manhattan canberra euclidean'.split(' '),
  )('distances/%s.csv', async (distance) => {
    const wanted = csv(`distances/${distance}.csv`);
    const turned = fileOf('frequencies.csv', read('frequencies.csv'));
    for (const result of [
      await study('distances', [], { table, distance }),
      await study('distances', [], { table: turned, distance }),
      await fromTexts('distances', { distance }),
    ]) {
      expect(result.tables[0].columns.map(({ heading }) => heading)).toEqual(Object.keys(wanted[0]));
      // Stylo leaves rounding error on the diagonal of its cosines.
      const offDiagonal = (values, row) => values.toSpliced(row, 1);
      expectClose(
        rowsOf(result)
          .slice(0, 20)
          .flatMap((row, at) => offDiagonal(cells(row, 85), at)),
        wanted.flatMap((row, at) => offDiagonal(numbers(row), at)),
      );
      expect(rowsOf(result).every((row, at) => row[at] === 0)).toBe(true);
    }
  });

  test('no distance is left out', () => {
    expect(readdirSync(sharedPath('reference', 'stylo', 'distances'))).toHaveLength(11);
  });

  test.each([
    ['ward', 'cluster_delta_wardD.csv'],
    ['ward2', 'cluster_delta_wardD2.csv'],
  ])('%s gives %s', async (linkage, name) => {
    const wanted = csv(name);
    for (const result of [
      await study('tree', [], { table, linkage }),
      await fromTexts('tree', { linkage }),
    ]) {
      const merges = rowsOf(result, 'merges');
      expect(merges.map(({ left, right }) => [left, right])).toEqual(
        wanted.map(({ left, right }) => [+left, +right]),
      );
      expectClose(
        merges.map(({ height }) => height),
        wanted.map(({ height }) => +height),
      );
    }
  });

  test('pca_variances.csv and pca_scores.csv', async () => {
    const result = await study('pca', [], { table, components: 100 });
    expectClose(rowsOf(result, 'variances').flatMap(numbers), csv('pca_variances.csv').flatMap(numbers));
    // With few components the iteration stops early, which must cost nothing.
    for (const found of [result, await study('pca', [], { table })]) {
      for (const key of ['PC1', 'PC2']) {
        const [own, theirs] = [rowsOf(found), csv('pca_scores.csv')].map((rows) =>
          rows.map((row) => Number(row[key])),
        );
        expectClose(
          own.map((score) => score * Math.sign(own[0] * theirs[0])),
          theirs,
        );
      }
    }
  });

  describe('classify_nearest.csv', () => {
    const wantedBy = (measure) => csv('classify_nearest.csv').filter((row) => row.measure === measure);
    const rowsWhere = (pattern) => csv('frequencies.csv').filter(({ text }) => pattern.test(text));
    const KNOWN = /^(Hamilton|Jay|Madison)/;

    /** Gives a method the table's rows, with each known paper as a class, so that its answer is the nearest paper. */
    function nearestBy(id, questioned) {
      const countsOf = (rows) => ({
        feature: 'lexical.words',
        keys: Int32Array.from(range(200)),
        sizes: Float64Array.from(rows, () => 100),
        table: {
          rows: rows.length,
          columns: 100,
          offsets: Int32Array.from(range(rows.length + 1), (row) => 100 * row),
          indices: Int32Array.from(rows.flatMap(() => range(100))),
          values: Float32Array.from(rows.flatMap(numbers)),
        },
      });
      const [method, known] = [methodById(id), rowsWhere(KNOWN)];
      const classes = Int32Array.from(range(70));
      const training = {
        settings: settingsOf(modelOptions.parse({ method: id })),
        classCount: 70,
        classes,
        groups: classes,
      };
      const model = method.fit([method.prepare(countsOf(known), training)], training);
      return method.score(model, [countsOf(questioned)]).map((scores) => {
        const best = Math.max(...scores);
        return { nearest: known[scores.indexOf(best)].text, distance: -best };
      });
    }

    function expectSame(found, wanted, tolerance) {
      expect(found.map(({ nearest }) => nearest)).toEqual(wanted.map(({ nearest }) => nearest));
      expectClose(
        found.map(({ distance }) => distance),
        wanted.map(({ distance }) => +distance),
        tolerance,
      );
    }

    test('the method delta gives the same, in single precision', () => {
      expectSame(nearestBy('delta', rowsWhere(/^Disputed/)), wantedBy('delta'), 1e-6);
    });

    test('wurzburg is the distance with z-scores over the known and the disputed papers together', async () => {
      const rows = rowsOf(
        await study('distances', [], {
          table,
          distance: 'wurzburg',
          authors: ['Disputed', 'Hamilton', 'Jay', 'Madison'],
        }),
      );
      const found = rows.slice(0, 12).map((row) => {
        const toKnown = cells(row, 82).slice(12);
        const distance = Math.min(...toKnown);
        return { nearest: rows[12 + toKnown.indexOf(distance)].file, distance };
      });
      expectSame(found, wantedBy('wurzburg'), 1e-9);
    });

    test('the method cosine-delta differs, since it lets no disputed paper affect another', () => {
      const disputed = rowsWhere(/^Disputed/);
      const together = nearestBy('cosine-delta', disputed);
      expect(disputed.flatMap((row) => nearestBy('cosine-delta', [row]))).toEqual(together);
      const theirs = wantedBy('wurzburg');
      expect(together.every(({ distance }, at) => Math.abs(distance - theirs[at].distance) > 1e-4)).toBe(
        true,
      );
      expect(together.filter(({ nearest }, at) => nearest === theirs[at].nearest)).toHaveLength(10);
      expect(together.filter(({ nearest }) => nearest.startsWith('Madison'))).toHaveLength(12);
    });
  });
});
