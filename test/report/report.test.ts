import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { ask } from '../../src/case/study.ts';
import { reportOptions } from '../../src/report/content/options.ts';
import { makeReport } from '../../src/report/make.ts';
import {
  INPUTS,
  QUESTION,
  add,
  addPaths,
  filledCase,
  publius,
  run,
  scratch,
  sha256,
  washington,
  wilson,
} from '../case/cases.ts';
import { eml } from '../corpus/saved.ts';
import { joined, pageOf, pdfText, tablesOf, wordOf } from './reading.ts';

const report = ({ folder }, format, options = {}) =>
  run(makeReport, { ...reportOptions.parse(options), folder, format });
const tables = async (open, options?) => tablesOf((await report(open, 'csv', options)).bytes);
const html = async (open, options?) => pageOf((await report(open, 'html', options)).bytes);
const study = (open, name = 'attribute', options = {}) =>
  ask(open, { study: name, options: { ...QUESTION.options, ...options } }, run);

test('the PDF, the Word file and the page say all that a report owes, and the tables hold the results', async () => {
  const open = await filledCase();
  await addPaths(open, 'questioned', [join(INPUTS, 'letter/reply-gmail.eml')]);
  await publius('case', 'notes', open.folder, '--add', 'Received by post.');
  const results = [
    await study(open),
    await study(open, 'evaluate', { folds: 2 }),
    await study(open, 'ablate', { folds: 2 }),
  ];
  const wanted = [
    'Analyst A. Lee',
    'Which of the 2 known authors wrote each of the 2 questioned texts, if any did?',
    `SHA-256 ${sha256(wilson(2))}`,
    'quoted reply',
    'McCallum, A. and Nigam, K. (1998)',
    `Program Publius ${manifest.version}`,
    'Method Naive Bayes',
    'Accuracy at the length of each questioned text',
    'Confusion matrix',
    ...['Genre.', 'Length.', 'Disguise.', 'Machine rewriting.', 'Received by post.', 'All runs in the case'],
    ...results.map(({ headline }) => headline),
  ];
  const options = { analyst: 'A. Lee' };
  const page = await html(open, options);
  for (const text of [
    page.text,
    await pdfText((await report(open, 'pdf', options)).bytes),
    wordOf((await report(open, 'docx', options)).bytes).text,
  ])
    for (const words of wanted) expect(joined(text)).toContain(joined(words));
  expect(page.tags).toContain('svg');

  const files = await tables(open);
  results.forEach((result, index) => {
    for (const { id, columns, rows } of result.tables) {
      const numbers = columns.map(({ key }) => key).filter((key) => typeof rows[0]?.[key] === 'number');
      const valuesOf = (own) => own.map((row) => numbers.map((key) => String(row[key] ?? '')));
      expect(valuesOf(files[`run-${index + 1}-${id}.csv`]), id).toEqual(valuesOf(rows));
    }
  });
  expect(files['exhibits.csv'][1]).toMatchObject({
    file: 'reply-gmail.eml',
    words: '64',
    sha256: sha256(readFileSync(join(INPUTS, 'letter/reply-gmail.eml'))),
  });
});

test('runs that were not chosen are listed with their findings and what was changed for them', async () => {
  const open = await filledCase();
  await study(open);
  const other = await study(open, 'attribute', { method: 'delta' });
  const files = await tables(open, { runs: [1] });
  expect(files['runs.csv']).toMatchObject([
    { run: '1', reported: 'yes' },
    {
      run: '2',
      reported: 'no',
      headline: other.headline,
      changes: 'Changed from run 1: Method: Burrows’ Delta.',
    },
  ]);
  expect(files).not.toHaveProperty(['run-2.csv']);
  expect((await html(open, { runs: [1] })).text).toContain('holds 1 run that this report does not set out');
});

test('a verification is reported with its propositions, and its reference texts come last', async () => {
  const open = await filledCase();
  await add(open, 'reference', { 'Cy/1.txt': wilson(3), 'Di/1.txt': wilson(4) });
  const { headline } = await ask(open, { study: 'verify', options: { candidate: 'Bob' } }, run);
  const { text } = await html(open);
  for (const words of [headline, 'Bob wrote the questioned text']) expect(text).toContain(words);
  expect(text.indexOf(sha256(wilson(3)))).toBeGreaterThan(text.lastIndexOf('Changes made to the case'));
  expect((await tables(open))['exhibits.csv']).toHaveLength(7);
  expect(text).not.toContain('can disagree');
  await study(open);
  expect((await html(open)).text).toContain('can disagree');
});

test('a mailbox has one hash, and the passages of known mail come after the results', async () => {
  const open = await filledCase();
  const message = (at) =>
    `From cy Mon Oct  7 09:15:00 2024\n${eml('Cy <cy@example.org>', `${wilson(at)}\n\n-- \nDesk ${at}`)}\n`;
  const box = message(3) + message(4);
  await add(open, 'known', { 'cy.mbox': box });
  await addPaths(open, 'questioned', [join(INPUTS, 'letter/reply-gmail.eml')]);
  await study(open);
  const { text } = await html(open);
  expect(text.split(sha256(box))).toHaveLength(2);
  expect(text).toMatch(/known\s+signature\s+excluded\s+2\s/);
  expect(text).toMatch(/Appendix 1\. Run 1: Attribute.*Accounts Office.*Desk 3.*Desk 4/s);
  expect((await tables(open))['exclusions.csv']).toHaveLength(4);
});

test('a stale run is reported with the texts that it had', async () => {
  const open = await filledCase();
  await study(open);
  await publius('case', 'remove', open.folder, '5');
  const { text } = await html(open);
  expect(text).toContain('have changed since this run was made');
  expect(text).toContain(sha256(wilson(2)));
});

test('an altered exhibit is told before the findings, and an altered run is listed but never set out', async () => {
  const open = await filledCase();
  await study(open);
  await study(open);
  appendFileSync(join(open.folder, 'exhibits', sha256(wilson(2))), ' ');
  const file = join(open.folder, 'runs/2.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('Bob', 'Ann'));
  const { bytes, warnings } = await report(open, 'html');
  expect(warnings).toEqual([expect.stringContaining('letter.txt (altered)')]);
  expect(pageOf(bytes).text).toMatch(
    /letter\.txt \(altered\).*1\. Summary.*this run is missing or was altered/s,
  );
  await expect(report(open, 'html', { runs: [2] })).rejects.toThrow('altered');
});

test('a text that is too short is printed with no author and no probability', async () => {
  const open = await filledCase();
  await add(open, 'questioned', { 'short.txt': 'See you at noon.' });
  await study(open);
  const { text } = await html(open);
  expect(text).toMatch(/short\.txt\s+Not named\s+too little text/);
  expect(text).toContain('fewer than 100 words. So short a text shows few habits.');
});

test('evidence and agreement are kept only on request, and never pass for an answer that was not given', async () => {
  const open = await filledCase();
  await add(open, 'questioned', { 'short.txt': 'See you at noon.' });
  const more = [3, 4, 5].flatMap((at) => [
    [`Ann/${at}.txt`, washington(at)],
    [`Bob/${at}.txt`, wilson(at)],
  ]);
  await add(open, 'known', Object.fromEntries(more));
  const look = (name, ...flags) => publius(name, '--case', open.folder, '--format', 'json', ...flags);
  expect((await look('evidence')).said).not.toContain('Kept');
  const kept = await look('evidence', '--keep');
  expect(kept.said).toContain('Kept as run 1.');
  await look('agreement', '--keep', '--text', 'short.txt');
  await look('evidence', '--keep', '--text', 'short.txt');
  const { winner, rival, logOdds } = JSON.parse(kept.out);
  const files = await tables(open);
  expect(files['run-1-families.csv'].reduce((all, row) => all + Number(row.contribution), 0)).toBeCloseTo(
    logOdds,
    3,
  );
  expect(files['runs.csv'].map(({ headline }) => headline.includes('That is no answer'))).toEqual([
    false,
    true,
    true,
  ]);
  const { text } = await html(open);
  expect(text).toContain(`What in letter.txt speaks for ${winner} over ${rival}`);
  expect(text).toContain('Do the classic methods rank the same candidate first for short.txt');
  expect((await publius('case', 'repeat', open.folder, '1')).out).toContain('identical numbers');
  expect(await publius('evidence', '--sample', '--keep')).toMatchObject({
    code: 2,
    said: expect.stringContaining('--keep needs --case'),
  });
});

test('names and notes stay text in every form', async () => {
  const [markup, formula] = ['<img src=x onerror=alert(1)></svg>") Tj', '=1+1'];
  const open = await filledCase();
  await publius('case', 'rename-author', open.folder, 'Ann', markup);
  await publius('case', 'rename-author', open.folder, 'Bob', formula);
  await publius('case', 'notes', open.folder, '--add', '@x </style><script>alert(1)</script>');
  await study(open, 'evaluate');
  const { tags, attributes, text } = await html(open, { analyst: markup });
  expect([...tags, ...attributes].filter((name) => /^(img|script|src|on.*)$/.test(String(name)))).toEqual([]);
  for (const own of [
    text,
    await pdfText((await report(open, 'pdf')).bytes),
    wordOf((await report(open, 'docx')).bytes).text,
  ])
    for (const words of [markup, formula, '</style><script>']) expect(joined(own)).toContain(joined(words));
  const files = await tables(open);
  expect(files['authors.csv'].map(({ author }) => author)).toEqual(['', markup, "'=1+1"]);
  expect(files['notes.csv'][0].notes).toMatch(/^'@x/);
});

test('the command takes its form from the name of the file, and says what is wrong', async () => {
  const [open, home] = [await filledCase(), scratch()];
  const write = (name, ...flags) =>
    publius('report', '--case', open.folder, '--out', join(home, name), ...flags);
  const refusal = (code, words) => ({ code, said: expect.stringContaining(words) });
  expect(await write('bad.pdf')).toMatchObject(refusal(1, 'has no run to report'));
  await study(open);
  for (const [name, opening] of [
    ['a.PDF', '%PDF-'],
    ['a.html', '<!doctype html>'],
    ['a.zip', 'PK'],
    ['a.docx', 'PK'],
  ]) {
    expect(await write(name, '--runs', '1')).toMatchObject({ code: 0, said: '' });
    expect(readFileSync(join(home, name), 'latin1').slice(0, opening.length)).toBe(opening);
  }
  expect(await write('bad.pdf', '--runs', '1,7')).toMatchObject(refusal(1, 'no run 7'));
  expect(await write('bad.pdf', '--runs', 'last')).toMatchObject(refusal(2, '--runs'));
  expect(await write('bad.pdf', '--format', 'html')).toMatchObject(refusal(2, 'must end in .html'));
  expect(await write('bad.odt')).toMatchObject(refusal(2, 'must end in .pdf'));
  expect(await write('nowhere/a.zip')).toMatchObject(refusal(1, 'nowhere'));
  expect(existsSync(join(home, 'bad.pdf'))).toBe(false);
});
