import manifest from '../../../package.json' with { type: 'json' };
import type { Case } from '../../case/format.ts';
import { readInputs } from '../../case/inputs.ts';
import { checkIntegrity } from '../../case/integrity.ts';
import { listRuns, readRun, runIds, type RunList } from '../../case/runs.ts';
import { reportedRuns, signatureOn } from '../../case/signing.ts';
import { newestCase } from '../../case/store.ts';
import { shown } from '../../core/cell.ts';
import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { listed } from '../../core/wording.ts';
import { authorsOf } from '../../figures/authors.ts';
import { heading, paragraphs, type Block, type Report } from '../document.ts';
import { exclusionsSection, passagesOf } from './exclusions.ts';
import { exhibitsOf, exhibitsSection } from './exhibits.ts';
import { findingBlocks, limitationBlocks } from './findings.ts';
import { materialBlocks } from './material.ts';
import { nameOfRun } from './names.ts';
import type { ReportOptions } from './options.ts';
import { logSection, notesSections, runsSection } from './record.ts';
import { areEvaluative, withAccounts, type ReportedRun } from './reported-run.ts';
import { runSection } from './run.ts';
import { declarationBlocks, omissionsIn, signedText, statementRows, typedBlocks } from './statement.ts';
import { summaryBlocks } from './summary.ts';
import { momentText, type SectionOptions } from './tables.ts';

const MOST_ROWS = { usual: 200, full: 5000 };
const NO_POPULATION = 'The analyst has not described the reference authors, or said why they fit this case.';
const LAPSED =
  'The report is not signed: the case, the statement or the choice of runs has changed since the last signature.';

async function runsOf(
  folder: string,
  content: Case,
  list: RunList,
  chosen: readonly number[],
): Promise<ReportedRun[]> {
  const authors = authorsOf(content.documents, content.colours);
  const runs = [];
  for (const id of chosen) {
    const run = await readRun(folder, id);
    const stale = list.runs.some((head) => head.id === id && head.stale);
    runs.push({ ...run, stale, authors, texts: await readInputs(folder, run.inputs) });
  }
  return withAccounts(runs);
}

/** Numbers the sections that have something to say. The first page stands alone. */
function numbered(sections: readonly (readonly [title: string, blocks: readonly Block[]])[]): Block[] {
  return sections
    .filter(([, blocks]) => blocks.length > 0)
    .flatMap(([title, blocks], at) => [
      { ...heading(1, `${at + 1}. ${title}`), opensPage: at === 1 },
      ...blocks,
    ]);
}

const subsection = (title: string, blocks: readonly Block[]): Block[] =>
  blocks.length ? [heading(2, title), ...blocks] : [];

/** All that a report on some runs of a case says. */
export async function reportOf(folder: string, options: ReportOptions, compute: Compute): Promise<Report> {
  const content = await newestCase(folder);
  const count = (await runIds(folder)).at(-1) ?? 0;
  const list = await listRuns(folder, content);
  const chosen = reportedRuns(list, options.runs);
  if (chosen.length === 0)
    throw new Problem(`"${content.name}" has no run to report. Run a study on the case first.`);
  const runs = await runsOf(folder, content, list, chosen);
  const integrity = await checkIntegrity.run(folder, compute);
  const exhibits = exhibitsOf(runs);
  const passages = await passagesOf(folder, exhibits);
  const said = content.statement ?? {};
  const analyst = options.analyst || (said.analyst?.trim() ?? '');
  const signature = analyst === content.signature?.name ? signatureOn(content, list, chosen) : undefined;
  const hasReference = areEvaluative(runs) && exhibits.some(({ text }) => text.role === 'reference');

  let number = 0;
  const mostRows = MOST_ROWS[options.full ? 'full' : 'usual'];
  const appendix = (title: string): SectionOptions => ({ title: `Appendix ${++number}. ${title}`, mostRows });
  const appendices = [
    ...runs.map((run) => runSection(run, appendix(nameOfRun(run)))),
    runsSection(list, count, chosen, content.documents, appendix('All runs in the case')),
    logSection(content, appendix('Changes made to the case')),
    ...notesSections(content, appendix),
    exhibitsSection(exhibits, appendix('Exhibits')),
    ...exclusionsSection(passages, appendix),
  ];
  const [first, ...rest] = appendices.flatMap(({ blocks }) => blocks);

  const { faults, fingerprint } = integrity.summary;
  const filled = (pairs: readonly [string, string][]): [string, string][] =>
    pairs.filter(([, value]) => value);
  const front = filled([
    ['Case', content.name],
    ['Analyst', analyst],
    ['Report made', `${momentText(new Date().toISOString())}, with Publius ${manifest.version}`],
    ['Signed', signature ? signedText(signature) : areEvaluative(runs) ? 'No' : ''],
  ]);
  const custody = filled([
    ['Runs set out', `${listed(chosen.map(String), Infinity)} (of ${count} in the case)`],
    ['Integrity', integrity.headline],
    ['Case fingerprint', shown(fingerprint)],
  ]);
  const population = typedBlocks(said.population?.trim() || (hasReference ? NO_POPULATION : ''));
  const main = numbered([
    ['Summary', summaryBlocks(runs, count)],
    [
      'Instructions',
      [...typedBlocks(said.instructions), ...subsection('Facts relied on', typedBlocks(said.facts))],
    ],
    [
      'The analyst',
      [...typedBlocks(said.qualifications), ...subsection('Disclosures', typedBlocks(said.disclosures))],
    ],
    [
      'Material examined',
      [
        ...materialBlocks(exhibits, passages),
        { kind: 'facts', pairs: custody },
        ...subsection('The reference population', population),
      ],
    ],
    ['Findings', findingBlocks(runs, (run) => `Appendix ${runs.indexOf(run) + 1}`)],
    ['Limitations', limitationBlocks(runs)],
    ['The analyst’s opinion', typedBlocks(said.opinion)],
    ['Declaration', declarationBlocks(said, analyst, signature)],
  ]);
  const about = {
    columns: ['fact', 'value'].map((key) => ({ key, label: key })),
    rows: [...[...front, ...custody].map(([fact, value]) => ({ fact, value })), ...statementRows(said)],
  };
  return {
    title: content.name,
    analyst,
    warnings: [
      ...(faults ? [integrity.headline] : []),
      ...(signature ? omissionsIn(said, hasReference) : content.signature ? [LAPSED] : []),
    ],
    blocks: [
      heading(0, 'Authorship analysis'),
      { kind: 'facts', pairs: front },
      ...paragraphs('warning', Boolean(faults) && integrity.headline),
      ...main,
      { ...first, ...(first.kind === 'heading' && { opensPage: true }) },
      ...rest,
    ],
    files: {
      'report.csv': about,
      ...Object.fromEntries(appendices.flatMap(({ files }) => Object.entries(files))),
    },
  };
}
