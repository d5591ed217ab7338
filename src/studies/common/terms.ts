import type { Account } from '../account.ts';
import type { Result, Table } from '../result.ts';

const TERMS: readonly (readonly [RegExp, string])[] = [
  [/\bof known authorship\b/g, 'of known class'],
  [/\bwho wrote\b/g, 'the class of'],
  [/\bknown authors wrote\b/g, 'classes fits'],
  [/\bhowever much they wrote\b/g, 'however many texts it has'],
  [/\bWriters differ in habits\b/g, 'Classes of text differ in ways'],
  [/\ban author\b/g, 'a class'],
  [/\bauthors\b/g, 'classes'],
  [/\bAuthors\b/g, 'Classes'],
  [/\bauthor\b/g, 'class'],
  [/\bAuthor\b/g, 'Class'],
];

/** The program's own words about authors, said of classes. Never give it a user's text. */
export const ofClasses = (words: string): string =>
  TERMS.reduce((text, [old, term]) => text.replace(old, term), words);

function tableOfClasses(table: Table): Table {
  const columns = table.columns.map((column) => ({
    ...column,
    label: ofClasses(column.label),
    help: column.help && ofClasses(column.help),
  }));
  return { ...table, title: ofClasses(table.title), note: table.note && ofClasses(table.note), columns };
}

/** The keys of columns stay, since they are a public interface. */
export function resultOfClasses(result: Result): Result {
  return { ...result, tables: result.tables.map(tableOfClasses) };
}

/** What is said of writers' styles alone is left out. */
export function accountOfClasses({ question, method, validation, limitations, ...rest }: Account): Account {
  return {
    ...rest,
    question: question.map(ofClasses),
    method: method.map(ofClasses),
    validation: validation && { ...validation, text: validation.text.map(ofClasses) },
    limitations: limitations.filter((line) => !/\b(person|writer)\b/.test(line)).map(ofClasses),
  };
}
