import { describe, expect, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { proseOf } from '../../src/corpus/document.ts';
import { range } from '../../src/math/lists.ts';
import { runStudy, studyNamed } from '../../src/studies/run.ts';
import { caseTextsOf } from '../../src/studies/verification/case-texts.ts';
import { caseOptions } from '../../src/studies/verification/options.ts';
import { answersTo } from '../../src/validation/verification/answers.ts';
import { batchesFor, questionsOf } from '../../src/validation/verification/questions.ts';
import { washington } from '../case/cases.ts';
import { folderOf, publius } from '../corpus/files.ts';
import { clerk } from './clerks.ts';

function documentOf(role, author, name, text) {
  return { id: `${role}:${name}`, name, role, author, metadata: {}, ...proseOf(text) };
}
const textsBy = (role, author, writer, count, style = {}) =>
  range(count).map((at) => documentOf(role, author, `${author}/${at}.txt`, clerk(writer, at, 200, style)));
const population = (authors, style = {}) =>
  range(authors).flatMap((at) => textsBy('reference', `Clerk ${at}`, at + 2, 7, style));
const asked = (name, text) => documentOf('questioned', '', name, text);

const KNOWN = textsBy('known', 'Ann', 0, 4);
const REFERENCE = population(12);
const [HERS, HIS] = [asked('hers.txt', clerk(0, 50, 200)), asked('his.txt', clerk(1, 50, 200))];
/** A candidate and a text with no habits, like the reference authors of strength 0. */
const ALIKE = [
  ...textsBy('known', 'Ann', 0, 4, { strength: 0 }),
  asked('q', clerk(0, 50, 200, { strength: 0 })),
];

async function run(documents, options = {}, name = 'verify') {
  const study = studyNamed(name);
  const result = await study.run(
    documents,
    study.options.parse({ masking: 'frequent-words', ...options }),
    serial,
  );
  const rows = (id) => result.tables.find((table) => table.id === id)?.rows as any[];
  return { ...result, rows };
}

test('supports the author, speaks against an outsider, and stays within its bounds', async () => {
  const { rows } = await run([...KNOWN, ...REFERENCE, HERS, HIS]);
  const [hers, his] = rows('answers');
  expect([hers.verdict, hers.note, hers.ratio]).toEqual([
    'moderate support for same author',
    'bounded',
    rows('validation')[0].highest,
  ]);
  expect(his.verdict).toMatch(/support for different author$/);
});

test('an answer owes nothing to other questioned texts, names or order', async () => {
  const faint = { strength: 0.6 };
  const others = [...textsBy('known', 'Ann', 0, 4, faint), ...population(12, faint)];
  const text = asked('a.txt', clerk(0, 50, 200, faint));
  const scoresIn = async (documents) =>
    (await run(documents))
      .rows('scores')
      .filter(({ file }) => file === 'a.txt')
      .map(({ score, weight }) => [score, weight]);
  const renamed = others.map((own, at) => ({
    ...own,
    name: `${999 - at}`,
    author: [...own.author].reverse().join(''),
  }));
  const alone = await scoresIn([...others, text]);
  expect(alone.length).toBeGreaterThan(0);
  expect(await scoresIn([HIS, text, ...renamed.reverse()])).toEqual(alone);
});

test('validation shows no result, and takes nothing from the questioned or the known texts but their lengths and kind', async () => {
  const validated = await run([...textsBy('known', 'Bob', 1, 4), HIS, ...REFERENCE], {}, 'validate');
  expect(validated.rows('answers')).toBeUndefined();
  expect(validated.rows('validation')).toEqual(
    (await run([...KNOWN, HERS, ...REFERENCE])).rows('validation'),
  );
});

describe('is inconclusive', () => {
  test.each<[string, object[], RegExp]>([
    [
      'too few reference authors',
      [...KNOWN, ...population(9), HERS],
      /There are 9 reference authors.*Add texts/,
    ],
    ['too little text', [...KNOWN, ...REFERENCE, asked('q', 'Send it now.')], /pool them/],
    [
      'too little known text',
      [documentOf('known', 'Ann', 'k', clerk(0, 0, 40)), ...REFERENCE, HERS],
      /Add known/,
    ],
    ['copied text', [...KNOWN, ...REFERENCE, asked('q', KNOWN[0].text.toUpperCase())], /word for word/],
    ['text is among the reference', [...KNOWN, ...REFERENCE, asked('q', REFERENCE[0].text)], /Remove it/],
    [
      'too little reference text',
      [
        ...KNOWN,
        HERS,
        ...range(12).map((at) => documentOf('reference', `R${at}`, `${at}`, clerk(at + 2, 0, 60))),
      ],
      /Add more by each/,
    ],
    ['unlike the reference', [...KNOWN, ...REFERENCE, asked('q', washington(0))], /another kind/],
    [
      'reference of another kind',
      [
        ...range(4).map((at) => documentOf('known', 'Ann', `${at}`, washington(at + 1))),
        ...REFERENCE,
        asked('q', washington(0)),
      ],
      /Get reference texts by 10 or more people/,
    ],
    [
      'known texts unlike the reference',
      [...range(4).map((at) => documentOf('known', 'Ann', `${at}`, washington(at))), ...REFERENCE, HERS],
      /Get known texts/,
    ],
    ['validation failed', [...ALIKE, ...population(12, { strength: 0 })], /would help/],
  ])('for %s', async (note, documents, advice) => {
    const { rows, headline, colourings } = await run(documents);
    expect(rows('answers')).toMatchObject([{ log10_lr: null, verdict: 'inconclusive', note }]);
    expect(headline).toMatch(advice);
    expect(colourings).toBeUndefined();
  });
});

test('a warning that bears on a ratio lowers it, and the statement says why', async () => {
  const documents = [...textsBy('known', 'Ann', 0, 7), ...population(24)];
  const answer = async (text) => (await run([...documents, asked('q', text)])).rows('answers')[0];
  expect((await answer(clerk(0, 50, 200))).log10_lr).toBeGreaterThan(2);
  expect(await answer(clerk(0, 50, 75))).toMatchObject({
    log10_lr: 2,
    verdict: 'moderate support for same author',
    note: 'limited: fewer than 100 words',
    statement: expect.stringMatching(/about 100 times.*The ratio is limited\. The checks found fewer/),
  });
});

test('two candidates with the same habits get no more than weak support', async () => {
  const twin = range(4).map((at) => documentOf('known', 'Twin', `t${at}`, clerk(0, 20 + at, 200)));
  const rows = (await run([...KNOWN, ...twin, ...REFERENCE, HERS])).rows('answers');
  expect(rows.map(({ log10_lr: log, note }) => [log, note])).toEqual(
    range(2).map(() => [1, 'limited: another candidate is supported too']),
  );
});

test('a rival whose own ratio is limited still limits the other candidate', async () => {
  const twin = range(4).map((at) => documentOf('known', 'Twin', `t${at}`, clerk(0, 20 + at, 200)));
  const options = caseOptions.parse({ masking: 'frequent-words' });
  const [ann, other] = await questionsOf(
    caseTextsOf([...KNOWN, ...twin, ...REFERENCE, HERS], options),
    serial,
  );
  const questions = [ann, { ...other, ceilings: [{ most: 0.5, cause: 'a doubt', advice: '' }] }];
  expect(
    await answersTo(questions, await batchesFor(questions, options, serial), options, serial),
  ).toMatchObject([
    { log: 1, limit: { cause: 'another candidate is supported too' } },
    { log: 0.5, limit: { cause: 'a doubt' } },
  ]);
});

test('pools messages that are too short alone, and records the assumption', async () => {
  const messages = range(8).map((at) => asked(`${at}.txt`, clerk(0, 60 + at, 15)));
  const documents = [...KNOWN, ...REFERENCE, ...messages];
  expect((await run(documents)).rows('answers').map(({ note }) => note)).toEqual(
    messages.map(() => 'too little text'),
  );
  const result = await run(documents, { pool: true });
  expect(result.rows('answers')).toMatchObject([
    { file: '8 pooled texts', verdict: expect.stringMatching(/same author$/) },
  ]);
  expect(result.colourings).toHaveLength(8);
  const { account, options } = studyNamed('verify');
  expect(account!(options.parse({ pool: true }), result).assumptions?.join()).toMatch(/have one author/);
});

test('lists what is shared with the candidate alone, and what the candidate never writes, with their places', async () => {
  const adding = (words) => (own) => ({ ...own, ...proseOf(`${own.text} ${words}`) });
  const documents = [
    ...KNOWN.map(adding('Definately')),
    ...REFERENCE.map(adding('Regards')),
    adding('definately. Regards')(HERS),
  ];
  const { rows, colourings } = await run(documents);
  expect(rows('evidence-for')).toContainEqual(
    expect.objectContaining({ item: 'definately', known_texts: 4, topical: 'yes' }),
  );
  expect(rows('evidence-against')).toContainEqual(
    expect.objectContaining({ item: expect.stringContaining('Regards'), reference_authors: 12 }),
  );
  const lines = rows('concordance').filter(({ item }) => item === 'definately');
  expect(lines.map(({ author, match }) => `${author} ${match}`)).toEqual([
    'Questioned definately',
    ...range(3).map(() => 'Ann Definately'),
  ]);
  const [{ text, spans }] = colourings!;
  expect(spans.map(([start, end]) => text.slice(start, end)).join('')).toBe(text.replaceAll(' ', ''));
  expect(spans.at(-1)![2], 'the word that only the others write').toBeLessThan(0);
});

test('drops a test text that repeats its author’s sample', async () => {
  const [{ auc }] = (
    await run(
      [
        ...ALIKE,
        ...population(12, { strength: 0 }).flatMap((own) => [
          own,
          { ...own, ...proseOf(`${own.text} Thanks.`) },
        ]),
      ],
      {},
      'validate',
    )
  ).rows('validation');
  expect(auc, 'these writers differ in nothing').toBeLessThan(0.62);
});

test('keeps the candidate’s own texts out of the reference', async () => {
  const planted = { ...KNOWN[0], id: 'planted', name: 'planted.txt', role: 'reference', author: 'Clerk 0' };
  const { warnings } = await run([...KNOWN, ...REFERENCE, planted, HERS], {}, 'mask');
  expect(warnings).toEqual(['Left out 1 reference text by a candidate: planted.txt.']);
});

test.each([
  [{ candidate: 'Anne' }, 'There is no known author "Anne". Choose from Ann.'],
  [{ texts: ['x.txt'] }, 'There is no questioned text "x.txt". Choose from hers.txt.'],
  [{ without: ['Nobody'] }, 'There is no author "Nobody" to leave out.'],
])('refuses %j', (options, message) =>
  expect(run([...KNOWN, ...REFERENCE, HERS], options)).rejects.toThrow(message),
);

describe('the command', () => {
  test('prints a row for each text and candidate, the same on any number of threads', () => {
    const documents = [
      ...KNOWN,
      ...textsBy('known', 'Bob', 1, 4),
      ...REFERENCE,
      HERS,
      asked('short.txt', 'Pay up.'),
    ];
    const folder = folderOf(
      Object.fromEntries(documents.map(({ role, name, text }) => [`${role}/${name}`, text])),
    );
    const flags = ['known', 'questioned', 'reference'].flatMap((role) => [`--${role}`, role]);
    const [one, two] = ['1', '2'].map((threads) =>
      publius(folder, 'verify', ...flags, '--format', 'csv', '--threads', threads),
    );
    expect(one.stdout.trim().split(/\r?\n/)).toEqual([
      expect.stringMatching(/^file,author,log10_lr,verdict,/),
      expect.stringMatching(/^hers\.txt,Ann,\d[\d.]*,\w+ support for same author,/),
      expect.stringMatching(/^hers\.txt,Bob,-[\d.]+,\w+ support for different author,/),
      expect.stringMatching(/^short\.txt,Ann,,inconclusive,/),
      expect.stringMatching(/^short\.txt,Bob,,inconclusive,/),
    ]);
    expect([two.stdout, two.stderr]).toEqual([one.stdout, one.stderr]);
  });

  test('answers PAN’s problems in any script, and reads no recurrence as evidence', () => {
    const cyrillic = (text) =>
      text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 975));
    const files = Object.fromEntries(
      range(16).flatMap((at) => [
        [`P${10 + at}/known01.txt`, cyrillic(clerk(at, 0, 300))],
        [`P${10 + at}/known02.txt`, cyrillic(clerk(at, 1, 300))],
        [`P${10 + at}/unknown.txt`, cyrillic(clerk(at % 2 ? 100 + at : at, 2, 300))],
      ]),
    );
    const copy = { 'Q/known01.txt': files['P10/known01.txt'], 'Q/unknown.txt': files['P10/known01.txt'] };
    const folder = folderOf({ ...files, ...copy, 'truth.txt': Uint8Array.of(0, 1, 2, 0, 0) });
    const { stdout, stderr } = publius(folder, 'verify', '--pan', '.', '--format', 'csv');
    const [header, ...rows] = stdout
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(','));
    expect(header).toEqual(['problem', 'score']);
    expect(rows.pop()).toEqual(['Q', '0.5']);
    const [same, different] = [0, 1].map((kind) =>
      rows.filter((_, at) => at % 2 === kind).map(([, score]) => Number(score)),
    );
    expect(Math.min(...same)).toBeGreaterThan(Math.max(0.5, ...different));
    expect(stderr).not.toContain('truth');
  });

  test('names the fault in a wrong --pan', () => {
    const folder = folderOf({ 'a.txt': 'Text.' });
    expect(publius(folder, 'verify', '--pan', '.')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('holds no verification problem'),
    });
    expect(publius(folder, 'verify', '--pan', '.', '--known', '.').status).toBe(2);
  });
});

test('says why a chosen reference author took no part, and gives the error rates with intervals', async () => {
  const brief = documentOf('reference', 'Brief', 'brief.txt', clerk(40, 0, 210));
  const { rows, warnings } = await run([...KNOWN, ...REFERENCE, brief, HERS]);
  expect(warnings).toContainEqual(
    expect.stringMatching(/^Left out 1 of the 13 reference authors \(too little text.*\): Brief\.$/),
  );
  const [validation] = rows('validation');
  expect(validation.different_low).toBeLessThanOrEqual(validation.misleading_different);
  expect(validation.different_high).toBeGreaterThan(validation.misleading_different + 0.02);
});

test('warns of no text that is not in the run', async () => {
  const idle = [asked('scrap.txt', 'Ann says hello.'), documentOf('known', 'Bo', 'bo.txt', 'Very little.')];
  const options = { candidate: 'Ann', texts: ['hers.txt'], without: ['Bo'], masking: 'frequent-words' };
  const { warnings } = await runStudy.run(
    { study: 'verify', documents: [...KNOWN, ...REFERENCE, HERS, ...idle], options },
    serial,
  );
  expect(warnings.length).toBeGreaterThan(0);
  expect(warnings.join()).not.toMatch(/scrap|Bo\b/);
});
