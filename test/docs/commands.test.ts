import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { fixture, folderOf, publius } from '../corpus/files.ts';
import { written } from '../corpus/writers.ts';
import { known, questioned } from '../studies/documents.ts';
import { PAGES } from './pages.ts';

const PROGRAM = /^(publius|node dist\/node\/cli\.js)( +|$)/;
const wordsOf = (line) =>
  (line.replace(PROGRAM, '').match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^"(.*)"$/, '$1'));
const flagsIn = (text) => text.match(/(?<![\w-])--[a-z][\w-]*/g) ?? [];

const helps = new Map();
function helpOf(...command) {
  const key = command.join(' ');
  if (!helps.has(key)) helps.set(key, publius('.', ...command, '--help').stdout);
  return helps.get(key);
}
const commandsOf = (...parent) =>
  (helpOf(...parent).split('\nCommands:')[1] ?? '').match(/(?<=^ {2})(?!help )[a-z][\w-]*/gm) ?? [];

/** Follows the words down the commands, and gives the flags of the last, or nothing where a word is none. */
function flagsOfCommand(words, parent = []) {
  const [word = ''] = words;
  if (!/^[a-z]/.test(word) || commandsOf(...parent).length === 0) return flagsIn(helpOf(...parent));
  return commandsOf(...parent).includes(word) ? flagsOfCommand(words.slice(1), [...parent, word]) : undefined;
}

test.each(PAGES)('the sentences and tables of $file name real commands and flags', ({ spans }) => {
  const isCommand = (span) => span.includes(' --') && commandsOf().includes(wordsOf(span)[0]);
  for (const span of spans.filter((span) => PROGRAM.test(span) || isCommand(span))) {
    const words = wordsOf(span);
    // The table of `publius case` leaves that word out.
    const flags = flagsOfCommand(words[1] === 'CASE' ? ['case', ...words] : words);
    expect.soft(flags, span).toEqual(expect.arrayContaining(flagsIn(span)));
  }
});

test('the pages on the command line and on cases name every command', () => {
  const unnamed = (page, commands) => {
    const named = PAGES.find(({ file }) => file === page).spans.map((span) => wordsOf(span)[0]);
    expect(commands.length).toBeGreaterThan(10);
    return commands.filter((command) => !named.includes(command));
  };
  expect(unnamed('docs/command-line.md', commandsOf())).toEqual([]);
  expect(unnamed('docs/cases.md', commandsOf('case'))).toEqual([]);
});

const texts = known({ Ann: 4, Bo: 4 });
const under = (folders, documents) =>
  folders.flatMap((folder) => documents.map(({ author, name, text }) => [join(folder, author, name), text]));
const unsigned = (authors) => questioned(authors).map((text) => ({ ...text, author: '' }));
const opening = (text) => text.slice(0, 200);

/** Made-up stand-ins for the inputs that the pages name. */
const INPUTS = Object.fromEntries([
  ...under(['authors', 'known', 'novels', 'corpus', 'dialects'], texts),
  ...under(['disputed', 'new', 'later', 'inbox', 'reports'], unsigned(['Bo'])),
  ...under(['letters'], unsigned(['Ann', 'Bo', 'Bo'])),
  ...under(['suspect'], known({ Bo: 4 })),
  ...under(
    ['colleagues'],
    range(36).map((at) => ({ author: `Clerk ${at % 12}`, name: `${at}.txt`, text: written(500 + at, 300) })),
  ),
  ['stories.csv', Papa.unparse([['text', 'genre'], ...texts.map(({ text, author }) => [text, author])])],
  ['pairs.csv', Papa.unparse([['text', 'summary'], ...texts.map(({ text }) => [text, opening(text)])])],
  ...readdirSync('docs/tutorial').map((name) => [
    `docs/tutorial/${name}`,
    readFileSync(`docs/tutorial/${name}`),
  ]),
  ['letter.docx', readFileSync(fixture('letter/document.docx'))],
  ['report.pdf', readFileSync(fixture('letter/document.pdf'))],
]);

const examples = PAGES.map(({ file, lines }) => ({
  file,
  lines: lines.filter((line) => PROGRAM.test(line)),
}));

test.each(examples.filter(({ lines }) => lines.length))('the examples of $file run', ({ lines }) => {
  const folder = folderOf(INPUTS);
  let lacksInput = false;
  for (const line of lines) {
    const words = wordsOf(line);
    const { status, stderr } = publius(folder, ...words);
    // Without an input, such as a corpus, the flags and their values are still checked: wrong usage exits with 2.
    const [, missing] = /^There is no (?:file|file or folder|case at) "(.*?)"/m.exec(stderr) ?? [];
    lacksInput ||= words.includes(missing) && !existsSync(join(folder, missing));
    expect.soft(lacksInput ? [0, 1] : [0], `${line}\n${stderr}`).toContain(status);
  }
});
