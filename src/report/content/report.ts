import manifest from '../../../package.json' with { type: 'json' };
import { readInputs } from '../../case/inputs.ts';
import { checkIntegrity } from '../../case/integrity.ts';
import { listRuns, readRun, runIds } from '../../case/runs.ts';
import { newestCase } from '../../case/store.ts';
import { shown } from '../../core/cell.ts';
import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { authorsOf } from '../../figures/authors.ts';
import { heading, paragraphs, type Block, type Section, type Report } from '../document.ts';
import { exclusionsSection, passageSections, passagesOf } from './exclusions.ts';
import { exhibitsOf, exhibitsSection, referenceSections } from './exhibits.ts';
import type { ReportOptions } from './options.ts';
import { limitationsSection, logSection, notesSection, runsSection } from './record.ts';
import { STALE, runSection, titleOf, type ReportedRun } from './run.ts';
import { momentText, type SectionOptions } from './tables.ts';

const MOST_ROWS = { usual: 200, full: 5000 };
/** After the findings, the exhibits and the exclusions. */
const FIRST_RUN_SECTION = 4;
const TWO_QUESTIONS =
  'Attribution and verification answer different questions, so they can disagree. Attribution sets the known authors against each other. Verification sets one of them against other writers in general.';

const nameOf = ({ id, study }: ReportedRun): string => `Run ${id}: ${titleOf(study)}`;

function findingsSection(runs: readonly ReportedRun[], count: number, { title }: SectionOptions): Section {
  const findings = runs.flatMap((run, index): Block[] => {
    const { headline, warnings } = run.result;
    const qualified = warnings.length
      ? `, with ${counted(warnings.length, 'warning')} to be read beside it`
      : '';
    return [
      heading(3, nameOf(run)),
      ...paragraphs('finding', headline),
      ...paragraphs(
        'note',
        `Section ${FIRST_RUN_SECTION + index} sets this out${qualified}. ${run.stale ? STALE : ''}`,
      ),
    ];
  });
  const after = FIRST_RUN_SECTION + runs.length;
  const others =
    count > runs.length
      ? `The case holds ${counted(count - runs.length, 'run')} that this report does not set out. `
      : '';
  const guide = `A run is one analysis, made with one set of texts and settings. ${others}Section ${after + 2} lists every run with its finding, and section ${after} says what limits all of them.`;
  const hasBoth = ['attribute', 'verify'].every((name) => runs.some(({ study }) => study === name));
  return {
    blocks: [heading(1, title), ...findings, ...paragraphs('body', hasBoth && TWO_QUESTIONS, guide)],
    files: {},
  };
}

/** All that a report on some runs of a case says. */
export async function reportOf(folder: string, options: ReportOptions, compute: Compute): Promise<Report> {
  const content = await newestCase(folder);
  const count = (await runIds(folder)).at(-1) ?? 0;
  const list = await listRuns(folder, content);
  const chosen = [...new Set(options.runs ?? list.runs.map(({ id }) => id))].sort((a, b) => a - b);
  if (chosen.length === 0)
    throw new Problem(`"${content.name}" has no run to report. Run a study on the case first.`);
  const authors = authorsOf(content.documents, content.colours);
  const runs: ReportedRun[] = [];
  for (const id of chosen) {
    const run = await readRun(folder, id);
    const stale = list.runs.some((head) => head.id === id && head.stale);
    runs.push({ ...run, stale, authors, texts: await readInputs(folder, run.inputs) });
  }
  const integrity = await checkIntegrity.run(folder, compute);
  const exhibits = exhibitsOf(runs);
  const passages = await passagesOf(folder, exhibits);

  let number = 0;
  const mostRows = MOST_ROWS[options.full ? 'full' : 'usual'];
  const section = (title: string): SectionOptions => ({ title: `${++number}. ${title}`, mostRows });
  const sections = [
    findingsSection(runs, count, section('Findings')),
    exhibitsSection(exhibits, section('Exhibits')),
    exclusionsSection(passages, section('Exclusions')),
    ...runs.map((run) => runSection(run, section(nameOf(run)))),
    limitationsSection(section('Limitations')),
    notesSection(content, section('The analyst’s notes')),
    runsSection(list, count, chosen, section('All runs in the case')),
    logSection(content, section('Changes made to the case')),
    ...referenceSections(exhibits, section),
    ...passageSections(passages, section),
  ];

  const { faults, fingerprint } = integrity.summary;
  const facts: [string, string][] = [
    ['Case', content.name],
    ['Analyst', options.analyst],
    ['Report made', `${momentText(new Date().toISOString())}, with Publius ${manifest.version}`],
    ['Runs set out', `${listed(chosen.map(String), Infinity)} (of ${count} in the case)`],
    ['Integrity', integrity.headline],
    ['Case fingerprint', shown(fingerprint)],
  ];
  const pairs = facts.filter(([, value]) => value);
  const about = {
    columns: ['fact', 'value'].map((key) => ({ key, label: key })),
    rows: pairs.map(([fact, value]) => ({ fact, value })),
  };
  return {
    title: content.name,
    analyst: options.analyst,
    warnings: faults ? [integrity.headline] : [],
    blocks: [
      heading(0, 'Authorship analysis'),
      { kind: 'facts', pairs: pairs.filter(([name]) => !faults || name !== 'Integrity') },
      ...paragraphs('warning', Boolean(faults) && integrity.headline),
      ...sections.flatMap(({ blocks }) => blocks),
    ],
    files: {
      'report.csv': about,
      ...Object.fromEntries(sections.flatMap(({ files }) => Object.entries(files))),
    },
  };
}
