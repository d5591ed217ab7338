import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { csvOf } from '../../src/report/csv.ts';
import { folderOf, publius } from '../corpus/files.ts';
import { known, questioned } from '../studies/documents.ts';

const FILES = {
  ...Object.fromEntries(
    known({ Ann: 5, Bo: 5 }).map(({ author, name, text }) => [`k/${author}/${name}`, text]),
  ),
  'q/inner/=é.txt': questioned(['Bo'])[0].text,
};
const run = (line, folder = folderOf(FILES)) => publius(folder, ...line.split(' '));

test('attribute prints its columns, and names a text by its path in the folder', () => {
  expect(run('attribute --known k --questioned q --format csv').stdout).toMatch(
    /^file,author,probability,verdict\b.*\ninner\/=é.txt,Bo,0\.\d+,\w+/,
  );
});

test('a CSV file opens in Excel, with formulas escaped and negative numbers left as they are', () => {
  const folder = folderOf(FILES);
  run('attribute --known k --questioned q/inner/=é.txt --out a.csv', folder);
  expect(readFileSync(join(folder, 'a.csv'), 'utf8')).toMatch(/^\ufefffile,.*\r\n'=é.txt,Bo,/);
  const columns = ['a', 'b'].map((key) => ({ key, label: key }));
  expect(csvOf({ columns, rows: [{ a: -0.5, b: '-0.5+A1' }] })).toBe("a,b\n-0.5,'-0.5+A1\n");
});

test('evaluate gives its scores at the top level of JSON', () => {
  const { stdout } = run('evaluate --known k --folds loo --method naive-bayes --format json');
  expect(JSON.parse(stdout)).toMatchObject({ accuracy: 1, macroF1: 1 });
});

test('ablate starts with nothing removed', () => {
  expect(run('ablate --known k --features lexical,char --folds 2 --format csv').stdout).toMatch(
    /^removed,accuracy,macro_f1\b.*\nnone,.*\nlexical,/,
  );
});

test('a list that is given twice is joined', () => {
  expect(run('rates --known k --authors Ann --words x --words y --format csv').stdout).toMatch(/\nx,.*\ny,/);
});

test('the sample needs no files', () => {
  expect(run('attribute --sample').stdout).toMatch(/the evidence gives \d+ /);
});

test.each([
  ['attribute --known nowhere --questioned q', 1, /no file or folder "nowhere"/],
  ['attribute --known k', 2, /--questioned/],
  ['attribute --known k --questioned q --method guess', 2, /--method/],
  ['attribute --known k --questioned q --features lexical.nothing', 2, /--features.*lexical.words/],
  ['attribute --known k --questioned q --top 0', 2, /--top/],
  ['attribute --known k --questioned q --top 1,000', 2, /--top: give a plain number/],
  ['tree --known k/Ann --known k/Bo', 2, /give --known once/],
  ['tree --known k/Ann k/Bo', 2, /"k\/Bo" follows no flag/],
  ['tree --known k --out tree.gif', 2, /--out: end the name in/],
  ['text q/inner/=é.txt --out ./q/inner/=é.txt', 2, /--out would overwrite/],
  ['tree --table q/inner/=é.txt/t.csv', 1, /^(?:A file or folder cannot be used|There is no file)/],
  ['tree --known k --out Trial.publius/case.json', 2, /would damage the case/],
  ['evaluate --known k --folds 1', 2, /from 2 up, or loo/],
])('%s ends with %i and says why', (line, status, message) => {
  expect(run(line)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
});
