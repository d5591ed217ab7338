import type { Role } from '../../src/corpus/document.ts';
import { api, json } from '../api/client.ts';

/** What this host can do, and its limits. */
export const setup = await json(api.setup.$get());

export const ROLES: Readonly<Record<Role, string>> = {
  known: 'Known',
  questioned: 'Questioned',
  reference: 'Reference',
};

export const NO_AUTHOR = 'No author';

/** Local time, as in "25 Dec 2026, 19:04". */
export function shownTime(iso: string): string {
  return new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}
