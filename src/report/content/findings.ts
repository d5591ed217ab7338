import { SCALE, SCALE_OF_PROBABILITIES } from '../../validation/verbal-scale.ts';
import { heading, paragraphs, type Block } from '../document.ts';
import { nameOfRun } from './names.ts';
import { STALE, areEvaluative, type ReportedRun } from './reported-run.ts';
import { tableBlocks } from './tables.ts';

/** A longer table is left to the appendix. */
const MOST_ROWS = 15;

function runBlocks(run: ReportedRun, appendix: string): Block[] {
  const { brief } = run.account;
  return [
    heading(2, nameOfRun(run)),
    ...paragraphs('warning', run.stale && STALE),
    ...paragraphs('body', `${brief?.method ?? run.result.headline} ${appendix} gives more detail.`),
    ...(brief?.tables ?? []).flatMap((table) => tableBlocks(table, { mostRows: MOST_ROWS })),
    ...paragraphs('body', ...(brief?.reliability ?? [])),
    ...paragraphs('warning', ...run.result.warnings),
  ];
}

/** What each run found, how often it errs, and all that it warned of. */
export function findingBlocks(
  runs: readonly ReportedRun[],
  appendixOf: (run: ReportedRun) => string,
): Block[] {
  const graded = runs.filter(({ account }) => account.brief?.isGraded);
  const hasProbabilities = graded.some(({ study }) => study === 'attribute');
  return [
    ...paragraphs(
      'body',
      'A run is one analysis by the program Publius, with one set of texts and settings.',
    ),
    ...runs.flatMap((run) => runBlocks(run, appendixOf(run))),
    ...(graded.length
      ? [
          heading(2, 'The words for strength'),
          ...paragraphs('body', `${SCALE}${hasProbabilities ? ` ${SCALE_OF_PROBABILITIES}` : ''}`),
        ]
      : []),
  ];
}

const OF_ALL = [
  'Genre. People write differently in a letter, a message and an essay, to different readers, on different subjects and over the years. Where the texts differ in these ways, an author may look unlike themselves, and another who shares the genre or subject may look alike. Tests made on known texts then promise too much.',
  'Length. A short text shows few habits, and chance decides much of what it does show. The same holds for an author with little known writing. An error rate measured at one length does not hold for shorter texts.',
  'Disguise. A writer can hide their habits or imitate another’s, and either can defeat these methods. No error rate here covers that.',
  'Machine rewriting. Text that a language model or a translation program wrote or reworked carries that program’s habits, and spelling checkers remove some of the writer’s. Nothing here shows whether that happened.',
  'Other hands. Each known text is taken to be the work of the author named. An editor, a co-author, dictation, a template or an unmarked quotation weakens the result.',
];
const OF_OPINIONS =
  'The state of the field. Experts differ on how far style is individual and stable, and on whether counted or chosen features show it better. No method is agreed on as the standard, so the tests on this case’s own texts matter more than a method’s name.';

export function limitationBlocks(runs: readonly ReportedRun[]): Block[] {
  const own = runs.flatMap(({ account }) => (account.brief ? account.limitations : []));
  return paragraphs('item', ...new Set(own), ...OF_ALL, areEvaluative(runs) && OF_OPINIONS);
}
