import { Problem } from '../core/problem.ts';
import { hashOf, type Case } from './format.ts';
import type { OpenCase } from './open-case.ts';
import { listRuns, type RunList } from './runs.ts';
import type { Signature } from './statement.ts';

export const SIGNED = 'Signed the report';

/** The runs that a report sets out: those asked for, or else all that can be read. */
export function reportedRuns({ runs }: RunList, wanted?: readonly number[]): number[] {
  return [...new Set(wanted ?? runs.map(({ id }) => id))].sort((a, b) => a - b);
}

/** Changes with anything that a report on these runs would print of the case. */
function sealOf({ statement = {}, notes, log }: Case, { runs }: RunList, chosen: readonly number[]): string {
  const words = Object.entries(statement)
    .filter(([, text]) => text)
    .sort();
  const changes = log.filter(({ did }) => did !== SIGNED);
  return hashOf(JSON.stringify([words, notes, changes, runs.map(({ sha256 }) => sha256), chosen]));
}

/** The case's signature, if it was given to just this report. */
export function signatureOn(content: Case, list: RunList, chosen: readonly number[]): Signature | undefined {
  return content.signature?.seal === sealOf(content, list, chosen) ? content.signature : undefined;
}

export async function sign(open: OpenCase, wanted?: readonly number[]): Promise<void> {
  const content = await open.read();
  const [name, declaration] = [content.statement?.analyst?.trim(), content.statement?.declaration?.trim()];
  if (!name || !declaration)
    throw new Problem(
      `A report cannot be signed without ${name ? 'a declaration' : 'the analyst’s name'}. Add it to your statement.`,
      `publius case statement --${name ? 'declaration' : 'analyst'}`,
    );
  const list = await listRuns(open.folder, content);
  const chosen = reportedRuns(list, wanted);
  const missing =
    chosen.length === 0 ? 'to report' : chosen.find((id) => !list.runs.some((run) => run.id === id));
  if (missing) throw new Problem(`This case has no run ${missing}, so nothing was signed.`);
  await open.setSignature(
    { name, at: new Date().toISOString(), seal: sealOf(content, list, chosen) },
    SIGNED,
  );
}
