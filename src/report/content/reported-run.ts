import type { StoredText } from '../../case/format.ts';
import type { Run } from '../../case/runs.ts';
import type { Authors } from '../../figures/authors.ts';
import type { Account } from '../../studies/account.ts';
import { studyOf } from './names.ts';

/** A stored run with the texts that it was given. */
export interface ReportedRun extends Run {
  readonly texts: readonly StoredText[];
  readonly stale: boolean;
  /** Those of the case as it is now, whose colours the window shows too. */
  readonly authors: Authors;
  readonly account: Account;
}

export const STALE =
  'The texts of the case have changed since this run was made. It is reported with the texts that it had.';

/** A study without an account, or a run with options that this version lacks, is reported by its result alone. */
export function accountOf(
  { study: name, options, result }: Pick<Run, 'study' | 'options' | 'result'>,
  named: readonly string[],
): Account {
  const study = studyOf(name);
  const parsed = study?.options.safeParse(options);
  const account = parsed?.success ? study?.account?.(parsed.data, result, named) : undefined;
  return (
    account ?? {
      question: study ? [study.help] : [],
      method: [
        'This version of Publius has no description of this run’s method. Its settings are given below.',
      ],
      references: [],
      limitations: [],
    }
  );
}

export function withAccounts(runs: readonly Omit<ReportedRun, 'account'>[]): ReportedRun[] {
  const named = runs.flatMap((run) => accountOf(run, []).brief?.about ?? []);
  return runs.map((run) => ({ ...run, account: accountOf(run, named) }));
}

/** Whether any of the runs bears on who wrote a questioned text. */
export const areEvaluative = (runs: readonly ReportedRun[]): boolean =>
  runs.some(({ account }) => account.brief);
