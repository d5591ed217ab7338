import { join } from 'node:path';
import { expect, test } from 'vitest';
import { arrange } from '../../src/case/edits.ts';
import { sign } from '../../src/case/signing.ts';
import { ask } from '../../src/case/study.ts';
import { reportOptions } from '../../src/report/content/options.ts';
import { makeReport } from '../../src/report/make.ts';
import {
  add,
  addPaths,
  emptyCase,
  filledCase,
  publius,
  run,
  stored,
  washington,
  wilson,
} from '../case/cases.ts';
import { joined, pageOf, pagesOf, wordOf } from './reading.ts';

const report = ({ folder }, format, options = {}) =>
  run(makeReport, { ...reportOptions.parse(options), folder, format });
const textOf = async (open, options?) => pageOf((await report(open, 'html', options)).bytes).text;
const study = (open, name, options = {}) => ask(open, { study: name, options }, run);
const STATEMENT = {
  analyst: 'A. Lee',
  qualifications: 'Twenty years of it.',
  instructions: 'Head office asked who wrote the mail.',
  population: 'The rest of the staff.',
  opinion: 'The findings favour Dana.',
  declaration: 'I know my duty to the court.',
};

test('the tutorial’s case gives a signed report with the answer on page 1 and at most 6 pages before the appendices', async () => {
  const open = await emptyCase();
  const given = (...names) => names.map((name) => join('docs/tutorial', name));
  await addPaths(open, 'reference', given('depot.mbox', 'WhatsApp Chat with Depot.txt'));
  await addPaths(open, 'questioned', given('anonymous.eml'));
  const ids = (await stored(open)).documents
    .filter(({ author }) => ['Dana', 'Sol', 'Alf'].includes(author))
    .map(({ id }) => id);
  await open.edit(arrange({ kind: 'move', ids, role: 'known' }));
  await study(open, 'habits');
  await study(open, 'attribute');
  await study(open, 'verify', { candidate: 'Dana', differentAuthor: 'Another of the staff wrote it.' });
  await open.setStatement(STATEMENT);
  await sign(open);

  const { bytes, warnings } = await report(open, 'pdf');
  expect(warnings).toEqual([]);
  const pages = (await pagesOf(bytes)).map((page) => joined(page.map(({ text }) => text).join('')));
  for (const words of [
    'Signed A. Lee',
    'Another of the staff wrote it.',
    'moderate support for the same author',
    '(an open set)',
    'Main limits',
    'never identifies a person',
  ])
    expect(pages[0]).toContain(joined(words));
  const main = pages.findIndex((page) => page.startsWith('Appendix1.'));
  expect(main).toBeGreaterThan(1);
  expect(main).toBeLessThanOrEqual(6);
  const body = pages.slice(0, main).join('');
  for (const words of [
    ...Object.values(STATEMENT),
    'point away from Dana',
    '95% interval',
    'Alf and Sol) counted as reference authors',
  ])
    expect(body).toContain(joined(words));

  const word = wordOf((await report(open, 'docx')).bytes);
  expect(word.headings).toEqual(
    expect.arrayContaining(['Heading1 1. Summary', 'Heading2 Run 3: Verify', 'Heading3 Main limits']),
  );
  expect(word.tables).toBeGreaterThan(15);
  expect(word.pictures).toBe(1);

  // No known text was like the mail, and the mail's pen name is no true author.
  expect(pages.join('')).toContain(joined('so no accuracy is given'));
  expect((await study(open, 'evaluate')).headline).toMatch(/^With 10/);
  await study(open, 'verify', { candidate: 'Alf' });
  expect(await textOf(open, { runs: [3, 5] })).toMatch(
    /Run 3, with 13 reference authors: The findings.*Run 5, with 13 reference authors: The findings/s,
  );
});

test('a signature holds only for the report that it was given to', async () => {
  const open = await filledCase();
  await study(open, 'attribute');
  await study(open, 'habits');
  const signing = () =>
    publius('report', '--case', open.folder, '--runs', '1', '--sign', '--out', `${open.folder}.html`);
  expect(await signing()).toMatchObject({
    code: 1,
    said: expect.stringContaining('without the analyst’s name'),
  });
  await publius('case', 'statement', open.folder, '--analyst', 'A. Lee', '--declaration', 'True.');
  expect(await signing()).toMatchObject({
    code: 0,
    said: expect.stringContaining('lacks the qualifications, instructions and opinion'),
  });
  const SIGNED = 'A. Lee, by typing their name';
  expect(await textOf(open, { runs: [1] })).toContain(SIGNED);
  expect(await textOf(open, { runs: [1, 2] })).not.toContain(SIGNED);
  expect(await textOf(open, { runs: [1], analyst: 'B. Lee' })).not.toContain(SIGNED);
  await open.setStatement({ opinion: 'Another opinion.' });
  const { bytes, warnings } = await report(open, 'html', { runs: [1] });
  expect(pageOf(bytes).text).toMatch(/Signed\s+No.*Another opinion\..*True\./s);
  expect(warnings).toEqual([expect.stringContaining('not signed')]);
});

test('a verification that could not be made describes no fitting and no testing', async () => {
  const open = await filledCase();
  await add(open, 'reference', { 'Cy/1.txt': wilson(3), 'Di/1.txt': wilson(4) });
  await study(open, 'verify', { candidate: 'Bob' });
  const text = await textOf(open);
  expect(text).toContain('Nothing was masked, scored, fitted or tested');
  expect(text).not.toMatch(/logistic|Cosine Delta|was tested on|Cllr is|Topic masking/);
});

test('a report names things as the window does, and gives each rate its unit', async () => {
  const open = await filledCase();
  await add(open, 'known', {
    ...Object.fromEntries([2, 3, 4, 5].map((at) => [`Ann/${at + 1}.txt`, washington(at)])),
    ...Object.fromEntries([3, 4, 5, 6].map((at) => [`Bob/${at}.txt`, wilson(at)])),
  });
  const settings = {
    method: 'cosine-delta',
    features: ['stylistic.sentence-length', 'lexical.function-words'],
  };
  await study(open, 'attribute', { ...settings, set: { 'stylistic.sentence-length.band': 10 } });
  await ask(open, { study: 'evidence', options: { ...settings, text: '5', items: 200 }, isKept: true }, run);
  await study(open, 'ablate', { ...settings, folds: 2 });
  await study(open, 'verify', { texts: ['5'] });
  const text = await textOf(open);
  expect(text).not.toMatch(/cosine-delta|stylistic\.|lexical\.|closedSet|\bNothing\s+\d/);
  expect(text).toMatch(/Sentence length, words in a band: 10/);
  expect(text).toMatch(/Questioned texts\s+letter\.txt/);
  expect(text).toMatch(
    /sentence of \d+ to \d+ words( \(absent\))?\s+Sentence length\s+\w+(\s+[-\d.,]+){4}\s+per 1,000 sentences/,
  );
  expect(text).toMatch(/\(absent\)\s+Function words\s+\w+\s+[-\d.]+\s+0\s/);
});
