import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { range } from '../../src/math/lists.ts';
import { seeded, shuffled } from '../../src/math/random.ts';
import { NO_AUTHORS } from '../../src/figures/authors.ts';
import { figureOf } from '../../src/figures/figure.ts';
import { newickOf } from '../../src/figures/nodes.ts';
import { boundsOf, outlineOf } from '../../src/figures/shapes.ts';
import { svgOf } from '../../src/figures/svg.ts';
import { written } from '../../src/report/make.ts';
import { runStudy } from '../../src/studies/run.ts';
import { folderOf, publius } from '../corpus/files.ts';
import { pagesOf } from '../report/reading.ts';
import { documentOf, rowsOf, study } from '../studies/documents.ts';
import { fileOf } from './files.ts';

const ruler = (text) => 6.5 * text.length;
const drawn = (result) =>
  result.charts.map((chart) => [chart, result.tables.find(({ id }) => id === chart.table)]);
const RANGE = { least: 10, top: 30, step: 10 };
const PICTURES = [
  ['tree', {}],
  ['tree', { shape: 'circle' }],
  ['consensus', RANGE],
  ['pca', {}],
  ['mds', {}],
  ['distances', {}],
] as const;

/** Each of three authors favours a third of thirty words. */
function documentsOf(count) {
  const random = seeded(count);
  return range(count).map((at) => {
    const words = range(30).map((word) =>
      `w${word} `.repeat(1 + 9 * random() + (word % 3 === at % 3 ? 25 : 0)),
    );
    return {
      ...documentOf('known', ['Ann', 'Bo', 'Cy'][at % 3], `text${at}.txt`, words.join('')),
      metadata: { Genre: at % 2 ? 'play' : 'poem', year: `${1800 + at}` },
    };
  });
}

const ON_A_LINE = fileOf('t.csv', `text,x\nA_1,0\nA_2,1\n"B_it's (1)",5\nB_2,8`);

test('Newick has the lengths of the branches, and quotes what it must', async () => {
  const result = await study('tree', [], { table: ON_A_LINE, distance: 'manhattan', linkage: 'complete' });
  expect(newickOf(...drawn(result)[0])).toBe("((A_1:1,A_2:1):7,('B_it''s (1)':3,B_2:3):5);\n");
  expect(result.summary).toMatchObject({ clusters: 2, adjustedRand: 1, neighbourAgreement: 1 });
});

test('Newick keeps a name with an equals sign or a line break in one piece, on one line', () => {
  const rows = [{ node: 0 }, { node: 1, parent: 0, name: 'a=b' }, { node: 2, parent: 0, name: 'c\nd' }];
  expect(newickOf({ label: 'name' }, { rows })).toBe("('a=b','c d');\n");
});

test('an edge weighs what both its ends give it', async () => {
  const result = await study('edges', [], { table: ON_A_LINE, distance: 'manhattan', neighbours: 2 });
  expect(
    rowsOf(result).map(
      ({ Source, Target, Weight }) => `${Source[0]}${Source[2]} ${Target[0]}${Target[2]} ${Weight}`,
    ),
  ).toEqual(['A1 A2 4', 'Bi B2 4', 'A2 Bi 2', 'A1 Bi 1', 'A2 B2 1']);
  expect(result.warnings.at(-1)).toMatch(/9 gave the same items/);
});

test('clusters are found without labels, and compared with any column', async () => {
  const documents = documentsOf(18);
  const unlabelled = await study(
    'tree',
    documents.map((text) => ({ ...text, author: '' })),
  );
  expect(unlabelled.summary).toMatchObject({ clusters: 3 });
  expect(unlabelled.headline).not.toMatch(/agreement|nearest/);
  expect((await study('tree', documents)).summary.adjustedRand).toBe(1);
  expect((await study('consensus', documents, RANGE)).summary).toMatchObject({
    labels: 3,
    labelsOnOwnBranch: 3,
  });
  expect(
    (await study('consensus', documents, { ...RANGE, colourBy: 'genre' })).summary.labelsOnOwnBranch,
  ).toBe(0);
  expect((await study('tree', documents, { colourBy: 'genre' })).summary.adjustedRand).toBeLessThan(0.1);
  const groups = rowsOf(await study('mds', documents, { colourBy: 'year' })).map(({ group }) => group);
  expect([...new Set(groups)]).toEqual([
    '1800 to 1802',
    '1803 to 1806',
    '1807 to 1809',
    '1810 to 1813',
    '1814 to 1817',
  ]);
});

test('the true author of a questioned text is not read', async () => {
  const asked = (author) =>
    documentsOf(9).map((text, at) => (at ? text : { ...text, role: 'questioned', author }));
  const result = await study('tree', asked('Ann'));
  expect(result).toEqual(await study('tree', asked('Bo')));
  expect(rowsOf(result)[0].group).toBe('Questioned');
});

test('no number depends on the names or the order of the files', async () => {
  const documents = documentsOf(12);
  const mixed = shuffled(documents, seeded(4)).map((text, at) => ({ ...text, name: `${at}` }));
  for (const [name, id, key] of [
    ['pca', 'places', 'PC2'],
    ['mds', 'places', 'y'],
    ['distances', 'nearest', 'distance'],
  ]) {
    const numbers = async (own) =>
      Object.fromEntries(rowsOf(await study(name, own), id).map((row) => [row.document, row[key]]));
    expect(await numbers(mixed)).toEqual(await numbers(documents));
  }
});

test.each(PICTURES)(
  '%s %j holds every text, and clips nothing, with 5 and with 500',
  async (name, options) => {
    for (const count of [5, 500]) {
      const documents = documentsOf(count).map((text, at) =>
        at ? text : { ...text, name: `<b>${'long '.repeat(40)}` },
      );
      const [[chart, table]] = drawn(await study(name, documents, options));
      const figure = figureOf(chart, table, ruler);
      const rows = figure.shapes.flatMap((shape) =>
        shape.kind === 'raster' ? shape.rows : (shape.row ?? []),
      );
      expect(new Set(rows.map((row) => table.rows[row].document)).size).toBe(count);
      const { left, top, right, bottom } = boundsOf(
        figure.shapes.flatMap((shape) => outlineOf(shape, ruler)),
      );
      expect(
        Math.min(
          left - figure.left,
          top - figure.top,
          figure.left + figure.width - right,
          figure.top + figure.height - bottom,
        ),
      ).toBeGreaterThan(0);
      expect(svgOf(figure)).not.toMatch(/NaN|Infinity|undefined|<b>/);
    }
  },
);

test.each(PICTURES.filter(([name]) => name !== 'pca'))(
  '%s %j draws texts that are all the same',
  async (name, options) => {
    const result = await study(
      name,
      range(4).map((at) => documentOf('known', 'Ann', `${at}`, 'one two')),
      options,
    );
    expect(result.warnings[0]).toMatch(/are the same text/);
    expect(result.headline + svgOf(figureOf(...drawn(result)[0], ruler))).not.toMatch(
      /NaN|Infinity|undefined/,
    );
  },
);

test('a long tree runs over pages, with each name once', async () => {
  const [[chart, table]] = drawn(await study('tree', documentsOf(200)));
  const { bytes } = await written(
    {
      title: 'T',
      analyst: '',
      warnings: [],
      files: {},
      blocks: [{ kind: 'chart', chart, table, colours: NO_AUTHORS }],
    },
    'pdf',
  );
  const pages = await pagesOf(bytes);
  expect(pages.length).toBeGreaterThan(2);
  const names = pages.flat().flatMap(({ text }) => text.match(/text\d+/) ?? []);
  expect(names.sort()).toEqual(
    range(200)
      .map((at) => `text${at}`)
      .sort(),
  );
});

const FILES = Object.fromEntries(
  documentsOf(6).map(({ author, name, text }) => [`k/${author}/${name}`, text]),
);

test('the commands print a matrix, and write files for other programs', () => {
  const folder = folderOf(FILES);
  const run = (line) => publius(folder, ...line.split(' ')).stdout;
  const matrix = run('distances --known k --distance eder --format csv')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  expect(matrix[0].slice(0, 3)).toEqual(['text', 'Ann/text0.txt', 'Ann/text3.txt']);
  expect(matrix.map(([label]) => label)).toEqual(matrix[0]);
  run('frequencies --known k --format stylo --out t.txt');
  const [, first] = run('distances --table t.txt --distance Eder --format csv').split('\n');
  expect(first).toMatch(/^Ann_text0,0,/);
  expect(Number(first.split(',')[2])).toBeCloseTo(Number(matrix[1][2]), 9);
  expect(run('tree --questioned k --format newick')).toMatch(/^\(.*Ann\/text0:.*\);\n$/);
  expect(run('edges --table t.txt --format csv')).toMatch(/^Source,Target,Weight,Type\n/);
  expect(run('pca --table t.txt --format svg --show loadings')).toMatch(/^<svg[^]*>w\d+</);
  run('mds --table t.txt --out m.PNG');
  expect(readFileSync(join(folder, 'm.PNG')).readUInt32BE(16)).toBeGreaterThan(1000);
}, 180_000);

test.each([
  ['distances', 2, /--known, --questioned, --table or --sample/],
  ['distances --known k --table k/Ann/text0.txt', 2, /not both/],
  ['distances --known k --distance far', 2, /--distance/],
  ['distances --table nowhere', 1, /no file "nowhere"/],
  ['pca --known k --format newick', 1, /no tree/],
])('%s ends with %i and says why', (line, status, message) => {
  expect(publius(folderOf(FILES), ...line.split(' '))).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('each tree of a consensus is a step of its progress', async () => {
  const steps = {};
  const map = (task, inputs, stage) => ((steps[stage] = inputs.length), serial.map(task, inputs, stage));
  await runStudy.run({ study: 'consensus', documents: documentsOf(6), options: RANGE }, { ...serial, map });
  expect(steps).toMatchObject({ 'Making trees': 3 });
});

test('a range takes the first items of each feature, as one setting does', async () => {
  const weightsOf = async (least, top) => {
    const options = { features: ['lexical.words', 'char.ngrams'], least, top, step: 8, neighbours: 1 };
    return rowsOf(await study('edges', documentsOf(9), options))
      .flatMap(({ Source, Target, Weight }) => range(Weight).map(() => `${Source} ${Target}`))
      .sort();
  };
  expect(await weightsOf(2, 10)).toEqual([...(await weightsOf(2, 2)), ...(await weightsOf(10, 10))].sort());
});

test.each(['tree', 'consensus', 'edges'])('%s finds no groups among copies of one text', async (name) => {
  const copies = range(6).map((at) =>
    documentOf('known', at < 3 ? 'Ann' : 'Bo', `${at}.txt`, 'to be or not to be'),
  );
  const { warnings, summary } = await study(name, copies);
  expect(warnings.join()).toMatch(/do not differ in any of the items/);
  expect(summary.branches ?? 0).toBe(0);
});
