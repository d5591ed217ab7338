import type { Options } from '../api/job.svelte.ts';
import { current } from '../case/current.svelte.ts';
import { StudyRun } from './study-run.svelte.ts';

const MOST_KEPT = 40;
const runs = new Map<string, StudyRun>();

/** The one run for a look into the case's texts as they are now, so that coming back to it costs nothing. */
export function lookup(study: string, options: Options): StudyRun {
  const json = JSON.stringify(options);
  const key = `${study} ${current.view?.inputs} ${json}`;
  // A copy, since the settings that the options came from may change in place.
  const run = runs.get(key) ?? new StudyRun(study, () => JSON.parse(json) as Options, {}, true);
  runs.delete(key);
  runs.set(key, run);
  for (const old of [...runs.keys()].slice(0, -MOST_KEPT)) runs.delete(old);
  return run;
}
