import { describe, expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { seeded, shuffled } from '../../src/math/random.ts';
import { sum } from '../../src/math/statistics.ts';
import { METHODS, idleOptions, methodById } from '../../src/methods/attribution/methods.ts';
import { written } from '../corpus/writers.ts';
import { documentOf, known, questioned, rowsOf, study } from '../studies/documents.ts';

const BALANCED = known({ Ann: 8, Bo: 8 });
const QUESTIONED = questioned(['Ann', 'Bo', 'Bo']);
const typed = (...texts) => texts.map(([author, text], at) => documentOf('known', author, `${at}`, text));
const AWKWARD = {
  'one short text each': typed(['Ann', 'Whilst we wait.'], ['Bo', 'Among the trees!']),
  'one word each': typed(['Ann', 'yes'], ['Ann', 'oh'], ['Bo', 'no'], ['Bo', 'ah']),
  'no word in common': typed(['Ann', 'aa bb'], ['Ann', 'cc dd'], ['Bo', 'ee ff'], ['Bo', 'gg hh']),
  'the same texts for both': [
    ...known({ Ann: 3 }),
    ...known({ Ann: 3 }).map((text) => ({ ...text, id: `Bo ${text.id}`, author: 'Bo' })),
  ],
  'copies of a text': [...BALANCED, ...range(5).map((at) => ({ ...BALANCED[0], id: `copy ${at}` }))],
  'twenty texts against one': known({ Ann: 20, Bo: 1 }),
};

function expectSound(result) {
  const cells = result.tables.flatMap(({ rows }) => rows.flatMap((row) => Object.values(row)));
  expect(cells.filter((cell) => typeof cell === 'number' && !Number.isFinite(cell))).toEqual([]);
  expect(result.headline).not.toMatch(/NaN|undefined/);
}

describe.each(METHODS.map(({ id }) => id))('%s', (method) => {
  // Few items, so that one habit stands out among the random words.
  const options = { method, features: ['lexical.function-words'] };
  const attribute = (documents) => study('attribute', documents, { ...options, closedSet: true });

  test('finds authors by their habits, and does not change its input', async () => {
    const documents = [...BALANCED, ...QUESTIONED].map((document) => Object.freeze(document));
    const result = await attribute(documents);
    expect(rowsOf(result).map(({ nearest }) => nearest)).toEqual(['Ann', 'Bo', 'Bo']);
    expect(sum(rowsOf(result, 'candidates').map(({ probability }) => probability))).toBeCloseTo(3, 9);
  });

  test.each(Object.entries(AWKWARD))('gives sound numbers with %s', async (_, documents) => {
    const empty = documentOf('questioned', '', 'signs', '?!');
    const result = await study('attribute', [...documents, ...QUESTIONED, empty], { method });
    expectSound(result);
    expect(rowsOf(result).at(-1).verdict).toBe('too little text');
    expectSound(await study('evaluate', documents, { method, folds: 3 }));
    expect((await study('train', documents, { method })).files).toHaveLength(1);
  });

  test('is never sure where the authors cannot be told apart', async () => {
    const result = await attribute([...AWKWARD['the same texts for both'], ...QUESTIONED]);
    for (const row of rowsOf(result)) expect(row.nearest_probability).toBeLessThan(0.6);
  });

  test('scores well under cross-validation, and at chance with shuffled labels', async () => {
    const texts = known({ Ann: 30, Bo: 30 });
    const accuracy = async (documents) =>
      (await study('evaluate', documents, { ...options, folds: 3 })).summary.accuracy;
    expect(await accuracy(texts)).toBeGreaterThan(0.75);
    const authors = shuffled(texts, seeded(5)).map(({ author }) => author);
    const atChance = await accuracy(texts.map((text, at) => ({ ...text, author: authors[at] })));
    // Three standard errors of 60 coin tosses.
    expect(Math.abs(atChance - 0.5)).toBeLessThan(0.2);
  });

  test('gives a text the same numbers alone, and under any names and order of files', async () => {
    const numbers = async (documents, file) =>
      rowsOf(await study('attribute', documents, { method }), 'candidates')
        .filter((row) => row.file === file)
        .map(({ author, score, probability }) => [author, score, probability]);
    const renamed = shuffled(BALANCED, seeded(2)).map((text, at) => ({
      ...text,
      id: `${at}`,
      name: `${at}`,
    }));
    const alone = await numbers([...renamed, { ...QUESTIONED[2], name: 'Ann', author: 'Ann' }], 'Ann');
    expect(alone).toHaveLength(2);
    expect(await numbers([...BALANCED, ...QUESTIONED], QUESTIONED[2].name)).toEqual(alone);
  });

  test('heeds the options that it declares, and no other method’s', async () => {
    const scores = async (more) =>
      rowsOf(
        await study('attribute', [...BALANCED, QUESTIONED[0]], { ...options, ...more }),
        'candidates',
      ).map(({ score }) => score);
    const others = { alpha: 5, neighbours: 9, cost: 0.001, shrinkage: 0.2, order: 1 };
    const idle = idleOptions(methodById(method));
    const plain = await scores({});
    expect(await scores(Object.fromEntries(idle.map((name) => [name, others[name]])))).toEqual(plain);
    for (const name of Object.keys(methodById(method).options ?? {}))
      expect(await scores({ [name]: others[name] })).not.toEqual(plain);
  });

  test('has contributions that add up to the log odds of its answer', async () => {
    const documents = [...known({ Ann: 9, Bo: 5 }), QUESTIONED[1]];
    const [first, second] = rowsOf(await study('attribute', documents, { method }), 'candidates');
    const families = rowsOf(await study('evidence', documents, { method }), 'families');
    const logOdds = Math.log(first.probability / second.probability);
    expect(sum(families.map(({ contribution }) => contribution))).toBeCloseTo(logOdds, 3);
  });
});

describe('of texts in a style that two authors share, the one with five times the known texts', () => {
  const sameStyle = (role, author, from, count) =>
    range(count).map((at) => documentOf(role, author, `${from + at}`, written(from + at, 150)));
  // One draw of known texts leans either way by chance, so many are pooled.
  async function shareWith(options) {
    const nearest = [];
    for (const from of range(12).map((draw) => 1000 * draw)) {
      const documents = [
        ...sameStyle('known', 'Ann', from, 50),
        ...sameStyle('known', 'Bo', from + 100, 10),
        ...sameStyle('questioned', '', from + 200, 25),
      ];
      nearest.push(...rowsOf(await study('classify', documents, options)).map((row) => row.nearest));
    }
    return nearest.filter((author) => author === 'Ann').length / nearest.length;
  }

  test('gets about half from the default method, and most if that prior is asked for', async () => {
    expect(Math.abs((await shareWith({})) - 0.5)).toBeLessThan(0.1);
    expect(await shareWith({ prior: 'documents' })).toBeGreaterThan(0.85);
  });

  test.each(['svm', 'delta', 'cosine-delta', 'naive-bayes', 'boolean-bayes', 'knn', 'nsc'])(
    'gets about half from %s',
    async (method) => {
      expect(Math.abs((await shareWith({ method })) - 0.5)).toBeLessThan(0.1);
    },
  );
});
