import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countFeatures } from '../../src/features/count.ts';
import { joinCounts, poolCounts } from '../../src/features/counts.ts';
import { range } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { mean, sum } from '../../src/math/statistics.ts';
import { crossEntropiesFrom } from '../../src/methods/ngram/divergence.ts';
import {
  SMOOTHINGS,
  crossEntropy,
  distributionAfter,
  fitLanguageModel,
  historyAt,
  sampleSentence,
  streamProbabilities,
} from '../../src/methods/ngram/language-model.ts';
import { folderOf, publius } from '../corpus/files.ts';
import { written } from '../corpus/writers.ts';
import { documentOf, known, questioned, rowsOf, study } from '../studies/documents.ts';
import { SEEDED } from '../text/prose.ts';

const V = 7;
const streams = fc
  .array(fc.array(fc.integer({ min: 1, max: V - 2 }), { maxLength: 6 }), { minLength: 1, maxLength: 8 })
  .map((sentences) => Int32Array.from(sentences.flatMap((tokens) => [...tokens, 0])));
const orders = fc.integer({ min: 1, max: 7 });
const WORKED = ['the N V .', 'the J N V the N .'].map((text, at) => documentOf('known', 'A', `${at}`, text));

test.each([
  [[1 / 3, 1 / 3, 1 / 3], 3],
  [[0.01, 0.19, 0.8], 8.69732],
  [[0.19, 0.19, 0.8], 3.259375],
])('the perplexity of %j is %d', (probabilities, perplexity) => {
  expect(2 ** crossEntropy(Float64Array.from(probabilities))).toBeCloseTo(perplexity, 5);
});

describe.each(SMOOTHINGS)('%s', (smoothing) => {
  const fit = (stream, order) => fitLanguageModel(stream, V, { order, smoothing, alpha: 0.5 });

  test('sums to 1 after seen and unseen contexts', () =>
    fc.assert(
      fc.property(streams, orders, fc.array(fc.integer({ min: 1, max: V - 1 })), (stream, order, other) => {
        const seen = range(stream.length).map((place) => historyAt(stream, place, order));
        for (const history of [...seen, other, [V - 1]])
          expect(sum(distributionAfter(fit(stream, order), history))).toBeCloseTo(1, 12);
      }),
      SEEDED,
    ));

  test('gives a stream the probabilities of its steps', () =>
    fc.assert(
      fc.property(streams, streams, orders, (learned, stream, order) => {
        const model = fit(learned, order);
        streamProbabilities(model, stream).forEach((probability, place) =>
          expect(probability).toBeCloseTo(
            distributionAfter(model, historyAt(stream, place, order))[stream[place]],
            12,
          ),
        );
      }),
      SEEDED,
    ));

  test('has the entropy and divergence that a sum over every token gives', () =>
    fc.assert(
      fc.property(streams, streams, orders, (a, b, order) => {
        const sources = [a, b].map((stream) => ({ stream, model: fit(stream, order) }));
        const plain = sources.map(({ model }) =>
          mean(
            range(a.length).map((place) => {
              const [p, q] = [sources[0].model, model].map((own) =>
                distributionAfter(own, historyAt(a, place, order)),
              );
              return sum(p.map((chance, token) => (chance ? -chance * Math.log2(q[token]) : 0)));
            }),
          ),
        );
        const found = crossEntropiesFrom(sources, 0);
        found.forEach((bits, own) => expect(bits).toBeCloseTo(plain[own], 9));
        expect(found[1]).toBeGreaterThanOrEqual(found[0] - 1e-9);
      }),
      SEEDED,
    ));
});

describe('the worked example', () => {
  test('step by step', async () => {
    const result = await study('sentence', WORKED, { text: 'the N V .' });
    expect(result.summary).toMatchObject({ vocabulary: 7, log10Probability: expect.closeTo(-1.3188766, 6) });
    expect(rowsOf(result)[0]).toMatchObject({
      context: '‹start›',
      token: 'the',
      probability: expect.closeTo(0.7779018, 6),
    });
    expect(rowsOf(result)[2]).toMatchObject({
      context: 'the n',
      token: 'v',
      probability: expect.closeTo(0.4747024, 6),
    });
  });

  test.each([
    ['kneser-ney', 0.4747024, 0.0267857],
    // "the N" is seen twice, once before V.
    ['additive', 2 / 9, 1 / 9],
    ['maximum-likelihood', 1 / 2, 0],
  ])('after "the N", with %s', async (smoothing, verb, unknown) => {
    const rows = rowsOf(await study('next', WORKED, { context: 'The n', smoothing }));
    const of = (name) => rows.find(({ token }) => token === name)?.probability ?? 0;
    expect([of('v'), of('‹unknown›')]).toEqual([expect.closeTo(verb, 6), expect.closeTo(unknown, 6)]);
  });

  test('as a text has the perplexity of its five steps, and none where a step has no probability', async () => {
    const of = (text, options = {}) =>
      study('perplexity', [...WORKED, documentOf('questioned', '', 'q', text)], options);
    expect(rowsOf(await of('the N V .'))[0].perplexity).toBeCloseTo(10 ** (1.3188766 / 5), 6);
    const infinite = await of('the cat .', { smoothing: 'maximum-likelihood' });
    expect(rowsOf(infinite)[0]).toMatchObject({ perplexity: null, rank: null, unknown: 0.25 });
    expect(infinite.warnings).toEqual([expect.stringMatching(/infinite/)]);
  });
});

test('tokens that are equally likely are a tie, and share a rank', async () => {
  const result = await study('next', WORKED, { context: 'the n', smoothing: 'maximum-likelihood' });
  expect(result.headline).toMatch(/the likeliest is a tie between “(v” and “\.|\.” and “v)” for A\.$/);
  expect(rowsOf(result).map(({ rank }) => rank)).toEqual([1, 1]);
});

test('a model of characters keeps a typed space, and a character outside the basic plane whole', async () => {
  const texts = [documentOf('known', 'A', 'a', 'x𠮷 yz x𠮷 yz')];
  const next = async (context) =>
    rowsOf(await study('next', texts, { context, unit: 'characters', order: 2 }))[0].token;
  expect([await next('x'), await next('x𠮷'), await next('x𠮷 ')]).toEqual(['𠮷', '␣', 'y']);
});

test('a text’s perplexity is least under its author, and owes nothing to other questioned texts', async () => {
  const [texts, [first, second]] = [known({ Ann: 6, Bo: 6 }), questioned(['Bo', 'Ann'])];
  const alone = rowsOf(await study('perplexity', [...texts, first], { order: 1 }));
  expect(alone[0].author).toBe('Bo');
  expect(rowsOf(await study('perplexity', [...texts, first, second], { order: 1 })).slice(0, 2)).toEqual(
    alone,
  );
});

test('samples follow the model and the seed, and are marked', async () => {
  const model = fitLanguageModel([2, 0, 2, 0, 2, 0, 3, 0], 4, {
    order: 2,
    smoothing: 'maximum-likelihood',
    alpha: 1,
  });
  const random = seeded(1);
  expect(mean(range(2000).map(() => Number(sampleSentence(model, 9, random)[0] === 2)))).toBeCloseTo(0.75, 1);
  const drawn = async (seed) =>
    rowsOf(await study('generate', known({ Ann: 2 }), { seed })).map((row) => row.generated);
  expect(await drawn(1)).toEqual(await drawn(1));
  expect(await drawn(1)).not.toEqual(await drawn(2));
  for (const sentence of await drawn(1)) expect(sentence).toMatch(/^\[Generated\] [^‹]*$/);
});

describe('attribution by lowest perplexity', () => {
  test('reads terms in their order, after joining and pooling too', () => {
    const count = (text) =>
      countFeatures([text], [{ id: 'lexical.words', options: {}, isSequence: true }])[0];
    const { sequence } = poolCounts(joinCounts([count('a b a'), count('c b')]), [[1, 0], [1]]);
    expect([[...sequence.offsets], [...sequence.indices]]).toEqual([
      [0, 5, 7],
      [2, 1, 0, 1, 0, 2, 1],
    ]);
  });

  test('does not favour the author with more text', async () => {
    const texts = (role, author, from, count) =>
      range(count).map((at) => documentOf(role, author, `${from + at}`, written(from + at, 150)));
    const documents = [
      ...texts('known', 'Ann', 0, 50),
      ...texts('known', 'Bo', 100, 10),
      ...texts('questioned', '', 200, 60),
    ];
    const toAnn = async (prior) =>
      rowsOf(await study('attribute', documents, { method: 'perplexity', prior })).filter(
        ({ nearest }) => nearest === 'Ann',
      ).length;
    expect(await toAnn('documents')).toBeGreaterThan(55);
    expect(await toAnn('equal')).toBeLessThan(50);
  });
});

test.each([
  ['next --known k --context the --top 1 --format csv', 0, /^author,rank,token,probability\nAnn,1,river,/],
  ['entropy --known k --show divergence --format csv', 0, /^author,from,divergence\nAnn,Ann,0\nAnn,Bo,\d/],
  ['sentence --known k', 1, /no sentence/],
  ['generate --known k --authors Cy', 1, /No known text is by "Cy". The authors are Ann and Bo/],
  ['next --known k --order 0', 2, /--order/],
])('%s', (line, status, output) => {
  const done = publius(
    folderOf({ 'k/Ann/a.txt': 'The river ran. The river rose.', 'k/Bo/b.txt': 'The sea lay still.' }),
    ...line.split(' '),
  );
  expect([done.status, status ? done.stderr : done.stdout]).toEqual([status, expect.stringMatching(output)]);
});

test('models that are equally surprised share a rank, and none is named', async () => {
  const texts = ['A', 'B'].map((author) => documentOf('known', author, author, 'the N V .'));
  const result = await study('perplexity', [...texts, documentOf('questioned', '', 'q', 'the V .')]);
  expect(rowsOf(result).map(({ rank }) => rank)).toEqual([1, 1]);
  expect(result.headline).toMatch(/^No model is less surprised/);
});

test.each([
  ['entropy', {}, /^The models of A and B have an entropy/],
  ['sentence', { text: 'the N' }, /^The models of A and B give it this probability/],
])('%s names both of two equal models', async (name, options, headline) => {
  const texts = ['A', 'B'].map((author) => documentOf('known', author, author, 'the N V .'));
  expect((await study(name, texts, options)).headline).toMatch(headline);
});

test.each([
  [1, false],
  [2, true],
])(
  'a model that read %i times as much is least surprised, with a caution: %s',
  async (times, isCautioned) => {
    const { headline } = await study('perplexity', [
      documentOf('known', 'A', 'a', 'The river ran. '.repeat(times)),
      documentOf('known', 'B', 'b', 'The sea lay.'),
      documentOf('questioned', '', 'q', 'The river ran.'),
    ]);
    expect(headline).toMatch(/^q surprises A’s model least/);
    expect(headline.includes('That names no author')).toBe(isCautioned);
  },
);
