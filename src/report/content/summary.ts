import { counted } from '../../core/wording.ts';
import { heading, paragraphs, type Block, type Paragraph } from '../document.ts';
import { nameOfRun } from './names.ts';
import { areEvaluative, type ReportedRun } from './reported-run.ts';

/** A likelihood ratio comes first, since it alone leaves the prior to the court. */
const LEADING = ['verify', 'attribute'];
const MOST_LIMITS = 5;
const ALWAYS =
  'Style can be disguised or imitated, and changes with the kind of text. It never identifies a person by itself.';
const TWO_QUESTIONS =
  'Attribution sets the candidates against each other. Verification sets one of them against other writers in general. So the two can disagree, and since they read the same words, agreement does not add them up.';
const SEVERAL_RUNS =
  'Runs of one study may differ in their texts or settings, and then in their figures. The findings say how each was made.';

const part = (title: string, style: Paragraph['style'], texts: readonly string[]): Block[] =>
  texts.length ? [heading(3, title), ...paragraphs(style, ...new Set(texts))] : [];

function toldApart({ id, account: { brief } }: ReportedRun): string[] {
  return brief!.conclusions.map((own) => `Run ${id}${brief!.basis ? `, ${brief!.basis}` : ''}: ${own}`);
}

function limitsOf(runs: readonly ReportedRun[], count: number): string[] {
  const own = [...new Set(runs.flatMap(({ account }) => account.brief?.limits ?? []))];
  const stale = runs.filter((run) => run.stale).length;
  return [
    ...own.slice(0, MOST_LIMITS),
    own.length > MOST_LIMITS && `The findings give ${own.length - MOST_LIMITS} more such limits.`,
    stale > 0 &&
      `The texts of the case have changed since ${counted(stale, 'of these runs was', 'of these runs were')} made.`,
    count > runs.length &&
      `The case holds ${counted(count - runs.length, 'run')} that this report does not set out. An appendix lists every run with its finding.`,
    areEvaluative(runs) && ALWAYS,
  ].filter((limit) => limit !== false);
}

/** The first page: the question, the propositions, the conclusion, what it assumes, and the main limits. */
export function summaryBlocks(runs: readonly ReportedRun[], count: number): Block[] {
  const placeOf = ({ study }: ReportedRun): number => LEADING.toReversed().indexOf(study);
  const told = runs
    .toSorted((a, b) => placeOf(b) - placeOf(a))
    .filter(({ account }) => account.brief || !areEvaluative(runs));
  const accounts = told.map(({ account }) => account);
  const isOneOfSeveral = (run: ReportedRun): boolean =>
    told.some((own) => own !== run && own.study === run.study);
  const conclusions = areEvaluative(runs)
    ? told.flatMap((run) => (isOneOfSeveral(run) ? toldApart(run) : run.account.brief!.conclusions))
    : runs.map((run) => `${nameOfRun(run)}. ${run.result.headline}`);
  const hasBoth = ['attribute', 'verify'].every((name) => runs.some(({ study }) => study === name));
  return [
    ...part(
      'Question',
      'item',
      accounts.flatMap(({ question }) => question.slice(0, 1)),
    ),
    ...part(
      'Propositions',
      'item',
      accounts.flatMap(({ propositions = [] }) => propositions),
    ),
    ...part('Conclusion', 'finding', conclusions),
    ...paragraphs(
      'note',
      hasBoth && TWO_QUESTIONS,
      areEvaluative(runs) && told.some(isOneOfSeveral) && SEVERAL_RUNS,
    ),
    ...part(
      'What it assumes',
      'item',
      accounts.flatMap(({ assumptions = [] }) => assumptions),
    ),
    ...part('Main limits', 'item', limitsOf(runs, count)),
  ];
}
