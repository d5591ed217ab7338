import type { Case } from '../../case/format.ts';
import { logListing } from '../../case/listings.ts';
import type { RunHead, RunList } from '../../case/runs.ts';
import { spelled } from '../../core/wording.ts';
import { range } from '../../math/lists.ts';
import type { Row, Table } from '../../studies/result.ts';
import { heading, paragraphs, type Section } from '../document.ts';
import { titleOf } from './run.ts';
import { momentText, rowBlocks, type SectionOptions } from './tables.ts';

// What keeps a report honest whichever runs were chosen for it.

export function limitationsSection({ title }: SectionOptions): Section {
  const items = paragraphs(
    'item',
    'Genre. People write differently in a letter, a message and an essay, to different readers, on different subjects and over the years. Where the questioned and known texts differ in these ways, the true author may look unlike themselves, and another who shares the genre or subject may look alike. Tests made on known texts then promise too much.',
    'Length. A short text shows few habits, and chance decides much of what it does show. The same holds for an author with little known writing. An error rate measured at one length does not hold for shorter texts.',
    'Disguise. A writer can hide their habits or imitate another’s, and either can defeat these methods. The analysis assumes that nobody tried, and does not test for it.',
    'Machine rewriting. Text that a language model or a translation program wrote or reworked carries that program’s habits, and spelling and grammar checkers remove some of the writer’s. The analysis does not detect this, and its error rates do not cover it.',
    'Other hands. Each known text is taken to be the work of the author named, and each questioned text that of one person. An editor, a co-author, dictation, a template or an unmarked quotation weakens the result.',
  );
  return { blocks: [heading(1, title), ...items], files: {} };
}

export function notesSection({ notes }: Case, { title }: SectionOptions): Section {
  const written = notes.split(/\n\s*\n/).filter((text) => text.trim());
  return {
    blocks: [
      heading(1, title),
      ...paragraphs('body', ...(written.length ? written : ['The case has no notes.'])),
    ],
    files: { 'notes.csv': { columns: [{ key: 'notes', label: 'Notes' }], rows: [{ notes }] } },
  };
}

/** What a run had that the last run of its study before it had not, so that a search for a better answer shows. */
function changesOf(run: RunHead, runs: readonly RunHead[]): string {
  if (run.repeats)
    return `Repeats run ${run.repeats.id}, with ${run.repeats.identical ? 'identical' : 'different'} numbers.`;
  const before = runs.findLast(({ id, study }) => id < run.id && study === run.study);
  if (!before) return '';
  const changes = Object.keys({ ...before.options, ...run.options })
    .filter((name) => spelled(before.options[name]) !== spelled(run.options[name]))
    .map((name) => `${name}: ${spelled(run.options[name]) || 'not set'}`);
  if (JSON.stringify(before.inputs) !== JSON.stringify(run.inputs)) changes.push('other texts or exclusions');
  return changes.length ? `Changed from run ${before.id}: ${changes.join('; ')}.` : `As run ${before.id}.`;
}

/** @param count The number of the case's last run, which may be one that cannot be read. */
export function runsSection(
  { runs }: RunList,
  count: number,
  chosen: readonly number[],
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
      changes: changesOf(run, runs),
    };
  });
  const table: Table = {
    id: 'runs',
    title,
    columns: [
      { key: 'run', label: 'Run' },
      { key: 'study', label: 'Study' },
      { key: 'started', label: 'Made' },
      { key: 'reported', label: 'ReportedRun' },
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
