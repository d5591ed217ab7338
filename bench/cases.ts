import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { importInto } from '../src/case/intake.ts';
import { OpenCase } from '../src/case/open-case.ts';
import type { Runner } from '../src/case/runner.ts';
import { createCase } from '../src/case/store.ts';
import { ask } from '../src/case/study.ts';
import type { Role } from '../src/corpus/document.ts';
import { openJobs } from '../src/jobs/jobs.ts';
import { folderFlags } from './accuracy.ts';
import { corpus, scratch } from './places.ts';
import { cost, publius, race, type Run } from './process.ts';
import type { Suite } from './suite.ts';

const ROUNDS = 5;

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The work of an open case, through the same jobs as in the window. */
export const cases: Suite = {
  name: 'cases',
  async *run() {
    const [start, checks] = await race(
      ROUNDS,
      () => publius('--version'),
      () => publius('check', ...folderFlags('c50'), '--format', 'csv'),
    );
    yield { what: 'start-up of the command line', measured: `${start.seconds.toFixed(2)} s` };
    yield { what: 'c50, read and check 5,000 files', measured: cost(checks) };

    const folder = join(scratch('cases'), 'c50.publius');
    await createCase(folder, 'c50');
    const open = await OpenCase.at(folder);
    const jobs = openJobs();
    const run: Runner = (task, input) => jobs.run(task, input);
    const add = (role: Role, path: string): Promise<unknown> =>
      importInto(open, { origins: { id: path, paths: [path] }, settings: { role } }, run);
    const [first, ...others] = readdirSync(corpus('c50', 'questioned')).slice(0, 1 + ROUNDS);
    async function answerTime(file: string): Promise<number> {
      await add('questioned', corpus('c50', 'questioned', file));
      return secondsOf(() => ask(open, { study: 'attribute', options: {} }, run));
    }
    try {
      const importing = await secondsOf(() => add('known', corpus('c50', 'known')));
      yield { what: 'c50, add 2,500 files to a case', measured: `${importing.toFixed(1)} s` };
      const training = await answerTime(first);
      const later = [];
      for (const file of others) later.push(await answerTime(file));
      const median = later.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
      yield {
        what: 'c50, attribute another text in the open case',
        measured: `${median.toFixed(2)} s, 1/${Math.round(training / median)} of the first run's ${training.toFixed(1)} s`,
        target: 'under 1/20',
      };
    } finally {
      await jobs.close();
    }
    const attribute = (): Promise<Run> =>
      publius('attribute', '--case', folder, '--closed-set', '--format', 'csv');
    const [once, again] = [await attribute(), await attribute()];
    yield {
      what: 'c50, a second run on the unchanged case, after a restart',
      measured: `${(again.seconds / once.seconds).toFixed(2)} of the first: ${cost(again)} against ${cost(once)}`,
      target: 'at most a third',
    };
  },
};
