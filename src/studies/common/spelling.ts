import Papa from 'papaparse';
import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { proseOf, type Prose } from '../../corpus/document.ts';
import { movedIndents } from '../../corpus/indents.ts';
import { sum } from '../../math/statistics.ts';
import { languageOf } from '../../text/language/identify.ts';
import { SPELLINGS, presetSpelling, tableSpelling, type Respell } from '../../text/spelling.ts';
import { fileOption, textOfFile, type GivenFile } from '../file-option.ts';

export const SPELLING_NAMES = ['latin', 'early-english', 'greek', 'none'] as const;

export const spellingOption = z.union([z.enum(SPELLING_NAMES), fileOption]).meta({
  title: 'Spelling',
  format: 'name-or-file',
  description:
    'Rules that even out how editions spell: latin, early-english, greek, none, or a table of your own with the columns from and to.',
});
export const optionalSpelling = spellingOption.optional().meta(spellingOption.meta()!);
export type Spelling = z.infer<typeof spellingOption>;

const HEADER = /^(?:from|old|original|variant|source|find)\b/i;
const HEADER_TO = /^(?:to|new|modern|normali[sz]ed|standard|target|replace(?:ment)?)\b/i;

/** Rows of two cells count most. Longer ones decide between separators that give none of those. */
const fitOf = (rows: readonly string[][]): number =>
  sum(rows.map(({ length }) => (length === 2 ? rows.length + 1 : Number(length > 2))));

function rowsOf(file: GivenFile): [from: string, to: string][] {
  const text = textOfFile(file);
  // The separator is that which gives most rows of two cells. A semicolon may also end an entity.
  const [rows] = ['\t', ',', ';', '|', '=', ' ']
    .map((delimiter) =>
      Papa.parse<string[]>(text, { delimiter, skipEmptyLines: 'greedy', comments: '#' }).data.map((cells) =>
        cells.map((cell) => cell.trim()),
      ),
    )
    .sort((a, b) => fitOf(b) - fitOf(a));
  const inOrder = rows.findIndex(([from, to = '']) => HEADER.test(from) && HEADER_TO.test(to));
  // A header in another order counts only at the top, since further down it may be a rule.
  const columns = [HEADER, HEADER_TO].map((name) => rows.at(0)?.findIndex((cell) => name.test(cell)) ?? -1);
  const isNamed = !columns.includes(-1);
  const header = isNamed ? 0 : inOrder;
  const rules = rows
    .slice(header + 1)
    .map((cells) => (isNamed ? columns.flatMap((column) => cells.at(column) ?? []) : cells));
  const wrong = rules.find(
    (cells) => cells.length < 2 || cells[0] === '' || (header < 0 && cells.slice(2).some(Boolean)),
  );
  if (wrong || rules.length === 0)
    throw new Problem(
      `"${file.name}" is no table of spellings${wrong ? `: see its row "${wrong.join(' ').slice(0, 40)}"` : ''}. Give two columns: what to replace, and with what.`,
    );
  return rules.map(([from, to]) => [from, to]);
}

export function respellerOf(spelling: Spelling = 'none'): Respell | undefined {
  if (spelling === 'none') return undefined;
  return typeof spelling === 'string' ? presetSpelling(spelling) : tableSpelling(rowsOf(spelling));
}

/** A language that the analyst corrected stays. Any other is identified again, so that it owes nothing to the edition. */
export function respelled<Text extends Prose>(texts: readonly Text[], spelling?: Spelling): readonly Text[] {
  const respell = respellerOf(spelling);
  if (!respell) return texts;
  return texts.map((own) => {
    const prose = proseOf(respell(own.text));
    return {
      ...own,
      ...prose,
      isWrapped: own.isWrapped,
      indents:
        own.indents && movedIndents(own.indents, (from, to) => respell(own.text.slice(from, to)), prose.text),
      language: own.language === languageOf(own.text) ? prose.language : own.language,
    };
  });
}

/** The words that a user typed to look for are spelled as the texts then are. */
export function withWordsRespelled(
  options: Record<string, unknown>,
  spelling?: Spelling,
): Record<string, unknown> {
  const respell = respellerOf(spelling);
  if (!respell) return options;
  const lists = ['words', 'stopWords'].flatMap((name) =>
    Array.isArray(options[name]) ? [[name, (options[name] as string[]).map(respell)] as const] : [],
  );
  const isTyped =
    typeof options.item === 'string' && options.feature === undefined && options.habit === undefined;
  return {
    ...options,
    ...Object.fromEntries(lists),
    ...(isTyped && { item: respell(String(options.item)) }),
  };
}

/** For a report's method. */
export function spellingText(spelling: Spelling = 'none'): string[] {
  if (spelling === 'none') return [];
  const rules =
    typeof spelling === 'string'
      ? `Publius’s rules for ${SPELLINGS[spelling].title}`
      : `the table “${spelling.name}”`;
  return [`Spelling was first evened out in all texts, by ${rules}. The files themselves were not changed.`];
}
