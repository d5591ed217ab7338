import type { Case } from '../../case/format.ts';
import { logListing } from '../../case/listings.ts';
import type { RunHead, RunList } from '../../case/runs.ts';
import { spelled } from '../../core/wording.ts';
import { range } from '../../math/lists.ts';
import type { Row, Table } from '../../studies/result.ts';
import { heading, paragraphs, type Section } from '../document.ts';
import { settingText, settingTitle, titleOf } from './names.ts';
import { typedBlocks } from './statement.ts';
import { momentText, rowBlocks, type SectionOptions } from './tables.ts';

// What keeps a report honest whichever runs were chosen for it.

export function notesSections({ notes }: Case, appendix: (title: string) => SectionOptions): Section[] {
  const typed = typedBlocks(notes);
  const blocks = typed.length ? [heading(1, appendix('The analyst’s notes').title), ...typed] : [];
  return [
    { blocks, files: { 'notes.csv': { columns: [{ key: 'notes', label: 'Notes' }], rows: [{ notes }] } } },
  ];
}

/** What a run had that the last run of its study before it had not, so that a search for a better answer shows. */
function changesOf(run: RunHead, runs: readonly RunHead[], texts: Case['documents']): string {
  if (run.repeats)
    return `Repeats run ${run.repeats.id}, with ${run.repeats.identical ? 'identical' : 'different'} numbers.`;
  const before = runs.findLast(({ id, study }) => id < run.id && study === run.study);
  if (!before) return '';
  const changes = Object.keys({ ...before.options, ...run.options })
    .filter((name) => spelled(before.options[name]) !== spelled(run.options[name]))
    .map((name) =>
      name === 'choices'
        ? 'other habits added or rejected'
        : `${settingTitle(run.study, name)}: ${settingText(name, run.options[name], texts) || 'not set'}`,
    );
  if (JSON.stringify(before.inputs) !== JSON.stringify(run.inputs)) changes.push('other texts or exclusions');
  return changes.length ? `Changed from run ${before.id}: ${changes.join('; ')}.` : `As run ${before.id}.`;
}

/** @param count The number of the case's last run, which may be one that cannot be read. */
export function runsSection(
  { runs }: RunList,
  count: number,
  chosen: readonly number[],
  texts: Case['documents'],
  { title }: SectionOptions,
): Section {
  const rows = range(count).map((index): Row => {
    const run = runs.find(({ id }) => id === index + 1);
    if (!run)
      return {
        run: index + 1,
        reported: 'no',
        headline: 'The record of this run is missing or was altered.',
      };
    return {
      run: run.id,
      study: titleOf(run.study),
      started: momentText(run.started),
      reported: chosen.includes(run.id) ? 'yes' : 'no',
      state: run.stale ? 'since changed' : 'as now',
      headline: run.headline,
      changes: changesOf(run, runs, texts),
    };
  });
  const table: Table = {
    id: 'runs',
    title,
    columns: [
      { key: 'run', label: 'Run' },
      { key: 'study', label: 'Study' },
      { key: 'started', label: 'Made' },
      { key: 'reported', label: 'Set out' },
      { key: 'state', label: 'Texts' },
      { key: 'headline', label: 'Finding' },
      { key: 'changes', label: 'Changes' },
    ],
    rows,
  };
  const file = 'runs.csv';
  return {
    blocks: [
      heading(1, title),
      ...paragraphs(
        'body',
        'Publius keeps every run that is completed in a case, and lists each here whatever it found. A finding that was picked from many tries deserves less trust than its own figures suggest.',
      ),
      ...rowBlocks(table, {
        file,
        mostRows: count,
        hidden: ['changes'],
        beneath: ({ changes }) => String(changes ?? ''),
      }),
    ],
    files: { [file]: table },
  };
}

export function logSection(content: Case, { title, mostRows }: SectionOptions): Section {
  const [log] = logListing(content).tables;
  const table = { ...log, rows: log.rows.map((row) => ({ ...row, at: momentText(String(row.at)) })) };
  const file = 'changes.csv';
  return { blocks: [heading(1, title), ...rowBlocks(table, { file, mostRows })], files: { [file]: log } };
}
