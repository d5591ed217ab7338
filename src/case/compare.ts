import { shown, type Cell } from '../core/cell.ts';
import { defineTask } from '../core/compute.ts';
import { counted } from '../core/wording.ts';
import type { Column, Result, Row, Table } from '../studies/result.ts';
import type { StoredText } from './format.ts';
import { comparisonKey, readInputs } from './inputs.ts';
import { readRun, type Run } from './runs.ts';

interface Figure {
  readonly where: string;
  readonly figure: string;
  readonly value: Cell;
}

/** Columns of these formats may tell what a row is about. The others hold measures. */
const NAMING_FORMATS = ['text', 'integer'];
const MOST_NAMING_COLUMNS = 3;

const nameOf = (row: Row, keys: readonly string[]): string =>
  keys
    .map((key) => shown(row[key]))
    .filter(Boolean)
    .join(', ');

/** The fewest leading columns that tell the rows apart in each version of a table. A rank is a finding, and names no row. */
function namingKeys(versions: readonly Table[]): string[] {
  const [first, ...others] = versions[0].columns.filter(({ key }) => key !== 'rank');
  const keys = [first.key];
  const areDistinct = ({ rows }: Table): boolean =>
    new Set(rows.map((row) => nameOf(row, keys))).size === rows.length;
  for (const { key, format = 'text' } of others.slice(0, MOST_NAMING_COLUMNS - 1)) {
    if (versions.every(areDistinct) || !NAMING_FORMATS.includes(format)) break;
    keys.push(key);
  }
  return keys;
}

/** Every value of a result. A row is known by what it is about, so that another order or one more text shifts none. */
function figuresOf(
  { summary, tables, colourings = [] }: Result,
  allTables: readonly Table[],
): Map<string, Figure> {
  const figures = new Map<string, Figure>();
  for (const [figure, value] of Object.entries(summary))
    figures.set(figure, { where: 'Summary', figure, value });
  for (const { id, title, columns, rows } of tables) {
    const keys = namingKeys(allTables.filter((table) => table.id === id));
    const seen = new Map<string, number>();
    for (const row of rows) {
      const name = nameOf(row, keys);
      const copy = (seen.get(name) ?? 0) + 1;
      seen.set(name, copy);
      const where = `${title}: ${name}${copy > 1 ? ` (${copy})` : ''}`;
      for (const { key, label } of columns)
        figures.set([id, name, copy, key].join('\0'), { where, figure: label, value: row[key] ?? null });
    }
  }
  colourings.forEach(({ document, spans }, at) => {
    const value = spans.reduce((sum, [start, end, weight]) => sum + (start + end) * weight, 0);
    figures.set(`\0${at}`, {
      where: `Colouring of text ${document}`,
      figure: 'Checksum of the weights',
      value,
    });
  });
  return figures;
}

/** The values that are not exactly the same in two results. Wording, such as the headline, does not count. */
export function differencesOf(first: Result, second: Result): Row[] {
  const [a, b] = [first, second].map((result) => figuresOf(result, [...first.tables, ...second.tables]));
  return [...new Map([...b, ...a])].flatMap(([key, { where, figure }]) => {
    const [first = null, second = null] = [a.get(key)?.value, b.get(key)?.value];
    return first === second ? [] : [{ where, figure, first, second }];
  });
}

/** Whether a repeat gave every value that the first run had. A later version may give more. */
export function isIdentical(first: Result, repeat: Result): boolean {
  const [a, b] = [first, repeat].map((result) => figuresOf(result, [...first.tables, ...repeat.tables]));
  const lengths = new Map(repeat.tables.map(({ id, rows }) => [id, rows.length]));
  return (
    first.tables.every(({ id, rows }) => lengths.get(id) === rows.length) &&
    [...a].every(([key, { value }]) => value === (b.get(key)?.value ?? null))
  );
}

function settingsOf({ study, program, options }: Run): Map<string, string> {
  const flat = (name: string, value: unknown): [string, string][] =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.entries(value).flatMap(([key, inner]) => flat(name ? `${name}.${key}` : key, inner))
      : [[name, typeof value === 'string' ? value : JSON.stringify(value)]];
  return new Map(flat('', { study, 'Publius version': program, ...options }));
}

function changedSettings(first: Run, second: Run): Row[] {
  const [a, b] = [settingsOf(first), settingsOf(second)];
  return [...new Set([...a.keys(), ...b.keys()])]
    .filter((setting) => a.get(setting) !== b.get(setting))
    .map((setting) => ({ setting, first: a.get(setting) ?? null, second: b.get(setting) ?? null }));
}

function changedTexts(first: readonly StoredText[], second: readonly StoredText[]): Row[] {
  const [a, b] = [first, second].map((texts) => new Map(texts.map((text) => [text.id, text])));
  const essence = (text?: StoredText): string | undefined => text && comparisonKey(text);
  const state = (text?: StoredText): string =>
    text
      ? [text.role, text.author, counted(text.analysed.words, 'word')].filter(Boolean).join(', ')
      : 'absent';
  return [...new Map([...a, ...b]).values()]
    .filter(({ id }) => essence(a.get(id)) !== essence(b.get(id)))
    .map(({ id, name }) => ({ file: name, document: id, first: state(a.get(id)), second: state(b.get(id)) }));
}

async function compared(folder: string, first: Run, second: Run): Promise<Result> {
  const differences = differencesOf(first.result, second.result);
  const settings = changedSettings(first, second);
  const haveSameTexts = JSON.stringify(first.inputs) === JSON.stringify(second.inputs);
  const texts = haveSameTexts
    ? []
    : changedTexts(await readInputs(folder, first.inputs), await readInputs(folder, second.inputs));
  const table = (id: string, title: string, leading: Column[], rows: Row[], note?: string): Table => ({
    id,
    title,
    note,
    columns: [
      ...leading,
      { key: 'first', label: `Run ${first.id}` },
      { key: 'second', label: `Run ${second.id}` },
    ],
    rows,
  });
  const runs = `Runs ${first.id} and ${second.id}`;
  const numbers = differences.length
    ? `${runs} differ in ${counted(differences.length, 'value')}.`
    : `${runs} have identical numbers.`;
  const causes = [
    settings.length && counted(settings.length, 'setting'),
    texts.length && counted(texts.length, 'text'),
  ];
  const cause = causes.some(Boolean)
    ? `${causes.filter(Boolean).join(' and ')} ${settings.length + texts.length > 1 ? 'were' : 'was'} not the same.`
    : 'Their settings and texts are the same.';
  const place = [
    { key: 'where', label: 'Where' },
    { key: 'figure', label: 'Figure' },
  ];
  return {
    headline: `${numbers} ${cause}`,
    summary: { differences: differences.length, settings: settings.length, texts: texts.length },
    tables: [
      table(
        'differences',
        'Values that differ',
        place,
        differences,
        'Values are compared and shown unrounded.',
      ),
      table('settings', 'Settings that differ', [{ key: 'setting', label: 'Setting' }], settings),
      table('texts', 'Texts that differ', [{ key: 'file', label: 'Text' }], texts),
    ],
    charts: [],
    warnings: [],
  };
}

export const compareRuns = defineTask(
  'case.compare',
  async ({ folder, first, second }: { folder: string; first: number; second: number }) =>
    compared(folder, await readRun(folder, first), await readRun(folder, second)),
);
