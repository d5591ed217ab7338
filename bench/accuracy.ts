import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { percent } from '../src/core/wording.ts';
import { OUTSIDER } from '../src/corpus/document.ts';
import {
  calibrationError,
  macroScores,
  talliesOf,
  type Claim,
  type Outcome,
} from '../src/validation/metrics.ts';
import { mean } from '../src/math/statistics.ts';
import { corpus } from './places.ts';
import { publius, rowsOf, summaryOf } from './process.ts';
import type { Figure, Suite } from './suite.ts';

type Answer = Outcome & Claim & { readonly verdict: string };

/** PAN 2019 wants an answer for every text, so a nearest candidate below this counts as an outsider. */
const PAN_THRESHOLD = 0.35;

/** The nearest candidates, whatever the verdict. The truth is joined only after the command has answered. */
async function attributed(truth: ReadonlyMap<string, string>, ...flags: string[]): Promise<Answer[]> {
  const { output } = await publius('attribute', ...flags, '--format', 'csv');
  return rowsOf(output).map(({ file, nearest, nearest_probability, verdict }) => ({
    truth: truth.get(file) as string,
    predicted:
      flags.includes('--open-set') && Number(nearest_probability) < PAN_THRESHOLD ? OUTSIDER : nearest,
    probability: Number(nearest_probability),
    isRight: truth.get(file) === nearest,
    verdict,
  }));
}

export function truthOf(name: string): Map<string, string> {
  const rows = rowsOf(readFileSync(corpus(name, 'truth.csv'), 'utf8'));
  return new Map(rows.map(({ file, author }) => [file, author]));
}

export function folderFlags(name: string): string[] {
  return ['--known', corpus(name, 'known'), '--questioned', corpus(name, 'questioned')];
}

export function panFolders(name: string): string[] {
  const problems = readdirSync(corpus(name)).filter((entry) => entry.startsWith('problem'));
  return problems.map((problem) => corpus(name, problem));
}

export function panTruth(folder: string): Map<string, string> {
  const { ground_truth: listed } = JSON.parse(readFileSync(join(folder, 'ground-truth.json'), 'utf8')) as {
    ground_truth: Record<string, string>[];
  };
  return new Map(listed.map((row) => [row['unknown-text'], row['true-author']]));
}

/** Each problem by itself, since texts recur between them. */
async function panProblems(name: string, ...flags: string[]): Promise<Answer[][]> {
  const problems = [];
  for (const folder of panFolders(name)) {
    const folders = ['--known', folder, '--questioned', join(folder, 'unknown')];
    problems.push(await attributed(panTruth(folder), ...folders, ...flags));
  }
  return problems;
}

/** PAN's measure: the mean over the authors whom the answer key names, outsiders apart. */
function macroF1(answers: readonly Answer[]): number {
  return meanF1(answers, (label) => answers.some(({ truth }) => truth === label));
}

function meanF1(answers: readonly Answer[], counts: (label: string) => boolean = () => true): number {
  const tallies = [...talliesOf(answers)].filter(([label]) => label !== OUTSIDER && counts(label));
  return macroScores(
    tallies.map(([, tally]) => tally),
    1,
  ).f1;
}

const shareRight = (answers: readonly Answer[]): number =>
  mean(answers.map(({ isRight }) => Number(isRight)));

function confidence(name: string, answers: readonly Answer[], target?: string): Figure[] {
  const sure = answers.filter(({ probability }) => Number(probability) >= 0.95);
  return [
    { what: `${name}, calibration error`, measured: calibrationError(answers).toFixed(3), target },
    {
      what: `${name}, answers at 0.95 or more that are right`,
      measured: `${percent(shareRight(sure))} of ${sure.length}`,
    },
  ];
}

export const accuracy: Suite = {
  name: 'accuracy',
  async *run() {
    const papers = await attributed(truthOf('federalist'), ...folderFlags('federalist'), '--closed-set');
    const right = papers.filter(({ isRight }) => isRight).length;
    yield { what: 'federalist, to Madison', measured: `${right} of ${papers.length}`, target: '12' };
    const loo = await summaryOf('evaluate', '--known', corpus('federalist', 'known'), '--folds', 'loo');
    yield { what: 'federalist, leave-one-out', measured: percent(loo.accuracy), target: '97%' };
    for (const [name, target] of Object.entries({ c50: '78%; aim 80%', sms: '96%' })) {
      const answers = await attributed(truthOf(name), ...folderFlags(name), '--closed-set');
      yield { what: `${name}, accuracy`, measured: percent(shareRight(answers)), target };
      yield* confidence(name, answers, 'at most 0.08');
    }
    const closed = await panProblems('pan18', '--closed-set');
    yield {
      what: 'pan18, macro-F1',
      measured: mean(closed.map(macroF1)).toFixed(3),
      target: '0.72; aim 0.75',
    };
    yield* confidence('pan18', closed.flat(), 'at most 0.08');
    const open = await panProblems('pan19', '--open-set');
    yield { what: 'pan19, open set, macro-F1', measured: mean(open.map(macroF1)).toFixed(3), target: '0.70' };
    const withAll = mean(open.map((answers) => meanF1(answers)));
    yield { what: 'pan19, also over candidates whom the key never names', measured: withAll.toFixed(3) };
    yield* confidence('pan19', open.flat());
  },
};
