import type { Result } from '../../src/studies/result.ts';
import type { Options } from '../api/job.svelte.ts';

/** What each result in the window was made with, for the captions of its figures. */
export const ORIGINS = new WeakMap<Result, { readonly study: string; readonly options: Options }>();
