import type { Compute } from '../../core/compute.ts';
import { counted, listed } from '../../core/wording.ts';
import type { ScoringOptions } from '../../methods/verification/options.ts';
import { NO_ANSWER, scoreProblems, type PanProblem } from '../../validation/verification/pan.ts';
import { LEAST_AUTHORS } from '../../validation/verification/sampling.ts';
import { decimal, nominal } from '../common/columns.ts';
import { resultOf, tableOf, type Result } from '../result.ts';

export async function verifyProblems(
  problems: readonly PanProblem[],
  options: ScoringOptions,
  compute: Compute,
): Promise<Result> {
  const scores = await scoreProblems(problems, options, compute);
  const rows = problems.map(({ name }) => ({ problem: name, score: scores.get(name) ?? NO_ANSWER }));
  const count = (sign: number): number =>
    rows.filter(({ score }) => Math.sign(score - NO_ANSWER) === sign).length;
  const unscored = problems.map(({ name }) => name).filter((name) => !scores.has(name));
  return resultOf({
    headline: `Of ${counted(rows.length, 'problem')}, ${count(1)} lean to the same author and ${count(-1)} to different authors; ${count(0)} have no answer.`,
    summary: { method: options.method, problems: rows.length, answered: rows.length - count(0) },
    tables: [
      tableOf('scores', 'Scores', {
        note: 'Above 0.5 leans to the same author. These are not validated likelihood ratios.',
        columns: [nominal('problem', 'Problem'), decimal('score', 'Score')],
        rows,
      }),
    ],
    warnings: unscored.length
      ? [
          `No answer for ${listed(unscored)}. A problem needs an unknown text, a known text that is not a copy of it, and ${LEAST_AUTHORS + 1} other problems with different known texts.`,
        ]
      : [],
  });
}
