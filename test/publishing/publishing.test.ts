import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { latexOf } from '../../src/report/latex.ts';
import { folderOf, publius } from '../corpus/files.ts';
import { joined, pdfText } from '../report/reading.ts';
import { known, questioned } from '../studies/documents.ts';

const hasLatex = spawnSync('pdflatex', ['--version']).status === 0;
const TEXTS = Object.fromEntries([
  ...known({ Ann: 4, Bo: 4 }).map(({ author, name, text }) => [`known/${author}/${name}`, text]),
  ['new.txt', questioned(['Bo'])[0].text],
]);
const tableOf = (cells) => ({
  id: 't',
  title: '50% of A&B',
  columns: [
    { key: 'a', label: 'a_b' },
    { key: 'n', label: 'n', format: 'number' as const },
  ],
  rows: cells.map((a, at) => ({ a, n: 1 - 2 * at })),
});

function compiled(folder, body) {
  writeFileSync(
    join(folder, 'paper.tex'),
    `\\documentclass{article}\\usepackage{booktabs,graphicx}\\begin{document}\n${body}\n\\end{document}`,
  );
  const log = execFileSync('pdflatex', ['-halt-on-error', '-no-shell-escape', 'paper.tex'], {
    cwd: folder,
    encoding: 'utf8',
    stdio: 'pipe',
  });
  expect(log).not.toMatch(/Overfull|Float too large/);
  return pdfText(readFileSync(join(folder, 'paper.pdf')));
}

test('a table has the rules of booktabs, and its text is escaped', () => {
  expect(
    latexOf(tableOf(['[x] $1', '\\input{a}']))
      .split('\n')
      .slice(3, 12),
  ).toEqual([
    '\\caption{50\\% of A\\&B}\\label{tab:t}',
    '\\smallskip',
    '\\begin{tabular}{lr}',
    '\\toprule',
    'a\\_b & n \\\\',
    '\\midrule',
    '{[}x{]} \\$1 & 1 \\\\',
    '\\textbackslash{}input\\{a\\} & $-$1 \\\\',
    '\\bottomrule',
  ]);
});

test.skipIf(!hasLatex)('hostile cells, and a long and wide table, compile and lose nothing', async () => {
  const cells = [
    '\\end{tabular}',
    '#1 ~ ^ <a|b> "c" `d` --e',
    '*f',
    'two\n\nlines',
    ...range(120).map((at) => `row${at}x`),
  ];
  const wide = {
    id: 'w',
    title: 'Wide',
    columns: range(30).map((at) => ({ key: `${at}`, label: `head${at}x` })),
    rows: [Object.fromEntries(range(30).map((at) => [at, at]))],
  };
  const text = joined(await compiled(folderOf({}), latexOf(tableOf(cells)) + latexOf(wide)));
  for (const wanted of ['end{tabular}', '--e', 'row119x', 'head29x']) expect(text).toContain(joined(wanted));
});

test.skipIf(!hasLatex)(
  'every letter compiles, unless the table says that it needs another engine',
  async () => {
    const needsMore = (text) => latexOf(tableOf([text])).includes('XeLaTeX');
    expect(['‹x› Þórður „ą“ «Łę»', 'ſ', 'λ'].map(needsMore)).toEqual([false, true, true]);
    const signs = range(0x2200)
      .map((code) => String.fromCharCode(code))
      .filter((sign) => sign > '~' && !needsMore(sign));
    const table = { ...tableOf(signs.join('').match(/.{1,12}/g)), title: 'Þórður' };
    expect(await compiled(folderOf({}), `\\listoftables${latexOf(table).repeat(2)}`)).toContain('Table');
  },
);

test('a PDF figure has the width asked for, its labels as text, and its settings in the caption', async () => {
  const folder = folderOf(TEXTS);
  const figure = (...flags) => (
    publius(folder, 'pca', '--known', 'known', '--top', '20', '--out', 'map.pdf', ...flags),
    readFileSync(join(folder, 'map.pdf'))
  );
  const pdf = figure('--width', '85');
  expect(Number(/MediaBox \[0 0 ([\d.]+)/.exec(pdf.toString('latin1'))[1])).toBeCloseTo((85 * 72) / 25.4, 2);
  expect(pdf.includes('/Subtype /Image')).toBe(false);
  for (const wanted of ['Ann', 'PC1', 'Most frequent: 20'])
    expect(joined(await pdfText(pdf))).toContain(joined(wanted));
  expect(await pdfText(figure('--no-caption'))).not.toContain('frequent');
});

test('a stored run gives its methods, and a command that repeats it after the case has changed', () => {
  const folder = folderOf(TEXTS);
  const run = (line) => publius(folder, ...line.split(' ')).stdout;
  run('case create T');
  run('case add T --known known --questioned new.txt');
  run('case spelling T latin');
  run(
    'attribute --case T --closed-set --method svm --features lexical.words,char.ngrams --set char.ngrams.longest=3 --format csv',
  );
  const methods = run('case show T 1 --format methods');
  expect(methods).toMatch(/^The analysis was made with Publius .* rules for Latin.*\n\nReferences\n/);
  run('case spelling T none');
  run('case remove T 1');
  const [, path] = /\npublius case repeat "?(.*?)"? 1\n$/.exec(methods);
  expect(publius(folderOf({}), 'case', 'repeat', path, '1').stdout).toMatch(/have identical numbers/);
  expect(run('tree --known known --format methods --top 20')).toMatch(
    /Ward.*\npublius tree --known known --top 20\n$/s,
  );
});

test.skipIf(!hasLatex)('a table and a figure compile into a paper', async () => {
  const folder = folderOf(TEXTS);
  publius(folder, 'attribute', '--known', 'known', '--questioned', 'new.txt', '--out', 'answers.tex');
  publius(folder, 'rates', '--known', 'known', '--words', 'among', '--width', '120', '--out', 'among.pdf');
  const text = await compiled(folder, '\\input{answers}\\noindent\\includegraphics{among}');
  expect(text).toMatch(/new\.txt/);
  expect(text).toMatch(/Publius/);
});

test('JGAAP’s table needs no other flag', () => {
  const rows = Object.keys(TEXTS).map((path) => `${path.split('/').at(-2) ?? ''},${path},A title`);
  const { stdout } = publius(
    folderOf({ ...TEXTS, 'corpus.csv': rows.join('\n') }),
    'attribute',
    '--known',
    'corpus.csv',
    '--format',
    'json',
  );
  expect(JSON.parse(stdout).tables.answers).toMatchObject([{ file: 'new.txt', nearest: 'Bo' }]);
});
