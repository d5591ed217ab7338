import { shown } from '../../core/cell.ts';
import { counted, listed } from '../../core/wording.ts';
import { coloursOf } from '../../figures/authors.ts';
import { SHADES, fullWeight, stretchesOf } from '../../figures/colouring.ts';
import type { Account } from '../../studies/account.ts';
import type { Colouring, Table } from '../../studies/result.ts';
import { heading, paragraphs, type Block, type Section } from '../document.ts';
import { settingText, settingTitle } from './names.ts';
import { STALE, type ReportedRun } from './reported-run.ts';
import { captionBlocks, momentText, rowBlocks, tableBlocks, type SectionOptions } from './tables.ts';
import manifest from '../../../package.json' with { type: 'json' };

/** A coloured text may fill about as many pages as a table does. */
const CHARACTERS_A_ROW = 100;
/** Beyond this a chart stands for its table, which is left to its CSV file. */
const MOST_ROWS_UNDER_A_CHART = 40;

function settingsTable(run: ReportedRun): Table {
  const { idle = [] } = run.account;
  const given = Object.entries(run.inputs).flatMap(([role, list]) =>
    list ? counted(list.texts, `${role} text`) : [],
  );
  const rows = [
    ['Made', momentText(run.started)],
    ['Program', `Publius ${run.program}`],
    ...(run.takenFrom
      ? [['Result', `That of run ${run.takenFrom}, which had the same texts, settings and program`]]
      : []),
    ['Given', listed(given)],
    ...Object.entries(run.options)
      .filter(([name]) => !idle.includes(name))
      .map(([name, value]) => [settingTitle(run.study, name), settingText(name, value, run.texts)])
      .filter(([, text]) => text),
    ['Seal of the run', run.sha256],
  ];
  return {
    id: 'settings',
    title: 'Settings and version',
    columns: ['setting', 'value'].map((key) => ({ key, label: key })),
    rows: rows.map(([setting, value]) => ({ setting, value })),
  };
}

/** A stored id must not be able to name a place outside the archive. */
const fileOf = (run: ReportedRun, id: string): string => `run-${run.id}-${id.replace(/[^\w-]+/g, '-')}.csv`;

/** Each table after the charts that draw on it. */
function findingBlocks(
  run: ReportedRun,
  account: Account,
  tables: readonly Table[],
  mostRows: number,
): Block[] {
  return tables.flatMap((table) => {
    if (table.rows.length === 0) return [];
    const file = fileOf(run, table.id);
    const data = run.result.tables.find(({ id }) => id === table.id) ?? table;
    const charts = data.rows.length ? run.result.charts.filter((chart) => chart.table === table.id) : [];
    const isBulk =
      charts.length > 0 && table.rows.length > MOST_ROWS_UNDER_A_CHART && data !== run.result.tables[0];
    const isPrinted = !isBulk && !account.unprinted?.includes(table.id);
    const pictures = charts.flatMap((chart, index): Block[] => [
      ...captionBlocks(chart.title, index ? undefined : table.note),
      { kind: 'chart', chart, table: data, colours: coloursOf(run.authors, run.result) },
    ]);
    if (!isPrinted)
      return [
        ...pictures,
        ...paragraphs('note', `${table.title}: the figures are in the CSV table ${file}.`),
      ];
    if (charts.length === 0) return tableBlocks(table, { file, mostRows });
    const title = charts.at(-1)?.title === table.title ? [] : captionBlocks(table.title);
    return [...pictures, ...title, ...rowBlocks(table, { file, mostRows })];
  });
}

function colouredBlocks(run: ReportedRun, { colours }: Account, mostRows: number): Block[] {
  const all: readonly Colouring[] = run.result.colourings ?? [];
  const printed = all.slice(0, Math.ceil(mostRows / 10));
  const isGraded = printed.some(({ spans }) => spans.some(([, , weight]) => Math.abs(weight) !== 1));
  const key = [
    { text: `For ${colours?.positive ?? 'the answer'}`, shade: SHADES - 1 },
    { text: '   ', shade: 0 },
    { text: colours ? `For ${colours.negative}` : 'Against it', shade: 1 - SHADES },
    ...(isGraded ? [{ text: '   The deeper the shade, the greater the weight.', shade: 0 }] : []),
  ];
  const texts = printed.flatMap((colouring): Block[] => {
    const name = run.texts.find(({ id }) => id === colouring.document)?.name;
    const stretches = stretchesOf(colouring, fullWeight(colouring), mostRows * CHARACTERS_A_ROW);
    const { sides } = coloursOf(run.authors, run.result, colouring);
    const length = stretches.reduce((sum, { text }) => sum + text.length, 0);
    const cut = `These are the first ${shown(length, 'integer')} of ${counted(colouring.text.length, 'character')}.`;
    return [
      ...captionBlocks(
        `The evidence in ${name ?? 'the questioned text'}`,
        length < colouring.text.length ? cut : '',
      ),
      { kind: 'shaded', stretches: key, sides },
      { kind: 'shaded', stretches, sides },
    ];
  });
  const rest = `Of ${counted(all.length, 'coloured text')}, the first ${printed.length} are printed.`;
  return [...texts, ...paragraphs('note', printed.length < all.length && rest)];
}

const subsection = (title: string, blocks: readonly Block[]): Block[] =>
  blocks.length ? [heading(2, title), ...blocks] : [];

/** All that a report says of one run. It follows from the result and the study's account, whatever the study. */
export function runSection(run: ReportedRun, { title, mostRows }: SectionOptions): Section {
  const { result, account } = run;
  const settings = settingsTable(run);
  const byId = (tables: readonly Table[]): Table[] => [
    ...new Map(tables.map((table) => [table.id, table])).values(),
  ];
  const tables = byId([...result.tables, ...(account.tables ?? [])]);
  const validating = (account.validation?.tables ?? []).flatMap((wanted) =>
    tables.filter(({ id }) => id === wanted),
  );
  const blocks = [
    heading(1, title),
    ...paragraphs('warning', run.stale && STALE),
    ...subsection(
      'Question',
      paragraphs(
        'body',
        ...account.question,
        ...(account.propositions ?? []),
        ...(account.assumptions ?? []),
      ),
    ),
    ...subsection('Method', [
      ...paragraphs('body', ...account.method),
      ...paragraphs(
        'warning',
        run.program !== manifest.version &&
          `Publius ${run.program} made this run. The method is described as version ${manifest.version} has it.`,
      ),
    ]),
    ...subsection('References', paragraphs('item', ...account.references)),
    ...subsection(settings.title, [
      { kind: 'facts', pairs: settings.rows.map(({ setting, value }) => [shown(setting), shown(value)]) },
    ]),
    ...subsection('Validation', [
      ...paragraphs('body', ...(account.validation?.text ?? [])),
      ...findingBlocks(run, account, validating, mostRows),
    ]),
    ...subsection('Result', [
      ...paragraphs('finding', result.headline),
      ...findingBlocks(
        run,
        account,
        tables.filter((table) => !validating.includes(table)),
        mostRows,
      ),
      ...colouredBlocks(run, account, mostRows),
    ]),
    ...subsection(
      'Limitations of this run',
      paragraphs('item', ...(account.brief ? [] : account.limitations)),
    ),
  ];
  const figures = Object.entries({ headline: result.headline, ...result.summary });
  const summary = {
    columns: ['figure', 'value'].map((key) => ({ key, label: key })),
    rows: [...figures, ...result.warnings.map((text) => ['warning', text])].map(([figure, value]) => ({
      figure,
      value,
    })),
  };
  const data = byId([...(account.tables ?? []), ...result.tables]);
  return {
    blocks,
    files: {
      [`run-${run.id}.csv`]: summary,
      [`settings-of-run-${run.id}.csv`]: settings,
      ...Object.fromEntries(data.map((table) => [fileOf(run, table.id), table])),
    },
  };
}
