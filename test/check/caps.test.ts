import { describe, expect, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { read } from '../../src/library.ts';
import { checkedCaps } from '../../src/validation/checks/caps.ts';
import { wrapped } from '../corpus/saved.ts';
import { FRENCH, RUSSIAN, written } from '../corpus/writers.ts';
import { hasShared, sharedPath } from '../shared.ts';
import { documentOf, known, questioned, rowsOf, study } from '../studies/documents.ts';

const KNOWN = known({ Ann: 8, Bo: 8, Cy: 8 });
const [BY_ANN] = questioned(['Ann']);
const asked = (text) => documentOf('questioned', '', 'q.txt', text);
const french = (seed) => written(seed, 300, { vocabulary: FRENCH, habit: 'et' });
const rewritten = (authors, change) =>
  KNOWN.map((own, at) =>
    authors.includes(own.author) ? documentOf('known', own.author, own.name, change(own.text, at)) : own,
  );
const inFrench = (...authors) => rewritten(authors, (_, at) => french(at));
const straight = (text) => text.replaceAll('’', "'");
const CHINESE = '联邦政府的权力来自人民，各州应当保留自己的法律和习惯，并且共同维护国家的安全与繁荣。'.repeat(
  8,
);

async function capsOn(text, documents = KNOWN, nearest = 'Ann') {
  const capsOf = await checkedCaps(documents, [text], serial, false);
  return capsOf(text, nearest).map(({ most, cause }) => `${most} ${cause}`);
}

test('an ordinary text has no cap', async () => expect(await capsOn(BY_ANN)).toEqual([]));

describe.each([true, false])('with closedSet %s, nobody is named or ruled out for', (closedSet) => {
  test.each([
    ['a copy of a known text', asked(wrapped(KNOWN[0].text, 60)), KNOWN, /a copy/],
    [
      'a text that is mostly a known one',
      asked(`${KNOWN[0].text} ${written(7, 50)}`),
      KNOWN,
      /largely the same/,
    ],
    ['a French text', asked(french(50)), KNOWN, /not in the language/],
    [
      'a Russian text',
      asked(written(1, 300, { vocabulary: RUSSIAN, habit: 'я' })),
      KNOWN,
      /not in the language/,
    ],
    ['a Chinese text', asked(CHINESE), KNOWN, /not in the language/],
    ['a text whose language one candidate alone has', asked(french(50)), inFrench('Bo'), /only the nearest/],
  ])('%s', async (_, text, documents, cause) => {
    const result = await study('attribute', [...documents, text], { closedSet });
    const [row] = rowsOf(result);
    expect(row).toMatchObject({ author: null, probability: null, validated_accuracy: null });
    expect(row.note).toMatch(cause);
    expect(row.nearest_probability).toBeLessThanOrEqual(1 / 3);
    expect(result.warnings[0]).toMatch(/^No answer is given for q\.txt: /);
  });
});

test.each([
  ['name in the text', asked(`${BY_ANN.text}\n\nLove, Ann`), KNOWN],
  ['passage shared', asked(`${BY_ANN.text} ${KNOWN.at(-1).text.slice(0, 500)}`), KNOWN],
  ['fewer than 100 words', asked(written(555, 80)), KNOWN],
  ['little known text', BY_ANN, known({ Ann: 8, Bo: 2 })],
  ['only one known text', BY_ANN, known({ Ann: 1, Bo: 3 }, 1200)],
  ['far more or far less', BY_ANN, known({ Ann: 50, Bo: 4 })],
  ['typography', asked(straight(BY_ANN.text)), rewritten(['Ann'], straight)],
  ['also under another name', BY_ANN, [...KNOWN, documentOf('known', 'Bo', 'copy', KNOWN[0].text)]],
  ['some candidates have no known texts in this language', BY_ANN, inFrench('Cy')],
])('"%s" lowers an answer', async (cause, text, documents) => {
  expect(await capsOn(text, documents)).toEqual([expect.stringMatching(`^0.9 .*${cause}`)]);
});

test.each([
  ['typography that the text does not share with the nearest', rewritten(['Ann'], straight)],
  ['a copy under two other names', [...KNOWN, documentOf('known', 'Bo', 'copy', KNOWN.at(-1).text)]],
  ['unequal amounts of two others', known({ Ann: 10, Bo: 4, Cy: 50 })],
])('%s lowers nothing, and its warning says so', async (_, documents) => {
  const result = await study('attribute', [...documents, BY_ANN], { closedSet: true });
  expect(rowsOf(result)).toMatchObject([{ nearest: 'Ann', note: null }]);
  expect(result.warnings).toContainEqual(expect.stringContaining('It does not bear on the answers here.'));
});

test('a lowered answer keeps its name, is never strong, and says what would lift it', async () => {
  const options = { closedSet: true, features: ['lexical.function-words'] };
  const [long] = questioned(['Ann'], 900);
  const documents = known({ Ann: 30, Bo: 30, Cy: 30 }, 600);
  expect(rowsOf(await study('attribute', [...documents, long], options))[0].probability).toBeGreaterThan(
    0.95,
  );
  const result = await study('attribute', [...documents, asked(`${long.text}\n\nLove, Ann`)], options);
  expect(rowsOf(result)).toMatchObject([{ author: 'Ann', probability: 0.9, verdict: 'weak' }]);
  const shares = rowsOf(result, 'candidates').map(({ probability }) => probability);
  expect([shares[0], shares[0] + shares[1] + shares[2]]).toEqual([0.9, expect.closeTo(1, 9)]);
  expect(result.warnings[0]).toMatch(/at most 90% for q\.txt: .*Mask the names/);
});

test('other questioned texts, and the names and order of files, change no answer', async () => {
  const documents = rewritten(['Ann'], straight);
  const text = asked(straight(`${BY_ANN.text} ${KNOWN[0].text.slice(0, 500)}`));
  const others = [...questioned(['Bo', 'Cy', 'Bo']), documentOf('questioned', '', 'fr', french(9))];
  const [alone] = rowsOf(await study('attribute', [...documents, text]));
  const renamed = documents.toReversed().map((own, at) => ({ ...own, name: `chat#${at}` }));
  expect(alone.note).toMatch(/passage.*typography/);
  expect(rowsOf(await study('attribute', [...renamed, ...others, text])).at(-1)).toEqual(alone);
});

test.each(['mosteller-wallace', 'sparse-svm'])('%s puts a foreign text on neither side', async (name) => {
  const result = await study(name, [...known({ Ann: 8, Bo: 8 }), asked(french(50))], { folds: 2 });
  expect(rowsOf(result)).toMatchObject([{ author: null, verdict: 'inconclusive' }]);
  expect(result.headline).toContain('(closed set)');
});

test.skipIf(!hasShared)('no text message is taken for a foreign one', async () => {
  const [own, texts] = await Promise.all(
    (['known', 'questioned'] as const).map(
      async (role) => (await read(sharedPath('corpora/sms', role), role)).documents,
    ),
  );
  const capsOf = await checkedCaps(own, texts, serial, false);
  expect(
    texts.flatMap((text) => capsOf(text, own[0].author)).filter(({ cause }) => /language/.test(cause)),
  ).toEqual([]);
});
