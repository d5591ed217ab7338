import { failureOf } from '../core/problem.ts';
import { LIMITS } from './limits.ts';

export const DAMAGED = 'it is damaged. Get another copy, or save it again from the program that made it';
export const ENCRYPTED = 'it is encrypted. Open it with its password and save a copy without one';
/** What to do with an export that cannot be read. */
export const AS_TABLE = 'Save it as a table with the columns author and text';

export const TOO_DEEP = `its markup is nested too deeply; the limit is ${LIMITS.markupDepth.toLocaleString('en')} levels. Save it as plain text`;

/** Why a file was left out. A library that fails on a file has met something that it cannot parse. */
export function causeOf(error: unknown): string {
  const { message, isProblem } = failureOf(error);
  // A library that calls itself for each level may run out of stack before the limit.
  if (message.startsWith('Maximum call stack')) return TOO_DEEP;
  return isProblem ? message : `${DAMAGED} (${message.split('. ')[0].slice(0, 80)})`;
}
