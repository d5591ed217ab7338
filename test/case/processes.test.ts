import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { commit } from '../../src/case/lock.ts';
import { runIds } from '../../src/case/runs.ts';
import { folderWith } from '../folders.ts';
import { startPublius } from '../hosts/start.ts';
import { QUESTION, filledCase, integrity, scratch, stored, washington } from './cases.ts';

/** The built program with a case open, asked as its own page asks it. */
async function programOn({ folder }) {
  const home = scratch();
  const { address, origin, stop } = await startPublius(home);
  onTestFinished(async () => void (await stop()));
  const [cookie] = (await fetch(address, { redirect: 'manual' })).headers.get('set-cookie').split(';');
  async function call(method, path, body?) {
    const headers = { cookie, 'content-type': 'application/json' };
    const response = await fetch(`${origin}/api/${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    expect(response.ok, text).toBe(true);
    return text && JSON.parse(text);
  }
  async function job(path, body) {
    const { job } = await call('POST', path, body);
    let state;
    do state = await call('GET', `jobs/${job}`);
    while (state.state === 'running');
    expect(state).toMatchObject({ state: 'done' });
    return state.output;
  }
  await call('PUT', 'case', { path: folder });
  return {
    stop,
    move: (id, author) => call('POST', 'case/arrange', { change: { kind: 'move', ids: [id], author } }),
    attribute: () => job('studies', QUESTION),
    /** Adds three texts whose names begin with `name`. */
    async add(name) {
      const files = [0, 1, 2].map((at) => [`${name} ${at}.txt`, `${name} ${washington(at)}`]);
      const paths = [folderWith(join(home, name), Object.fromEntries(files))];
      await job(`transfers/${(await call('POST', 'transfers', { paths })).transfer}/import`, {
        folder,
        settings: { role: 'reference' },
      });
    },
  };
}

test('two programs that change one case at once lose nothing', async () => {
  const open = await filledCase();
  const programs = await Promise.all([programOn(open), programOn(open)]);
  await Promise.all(
    programs.map(async (program, own) => {
      for (let turn = 0; turn < 3; turn++) {
        await Promise.all([program.add(`batch ${own}-${turn}`), program.attribute()]);
        for (let step = 0; step < 10; step++) await program.move(String(1 + own), `${own} ${turn} ${step}`);
      }
    }),
  );
  const { documents, log } = await stored(open);
  expect(documents.map(({ id }) => Number(id))).toEqual(Array.from({ length: 5 + 18 }, (_, at) => at + 1));
  expect(documents.slice(0, 2).map(({ author }) => author)).toEqual(['0 2 9', '1 2 9']);
  expect(log.filter(({ did }) => did.startsWith('Moved'))).toHaveLength(60);
  expect(await runIds(open.folder)).toEqual([1, 2, 3, 4, 5, 6]);
  expect((await integrity(open)).summary.faults).toBe(0);
});

test('a program that slept on the lock cannot save over a later change', async () => {
  const folder = scratch();
  const file = join(folder, 'count');
  writeFileSync(file, '');
  const appending = (letter) => ({ file, content: readFileSync(file, 'utf8') + letter });
  let other;
  await commit(folder, async () => {
    const wanted = appending('A');
    await (other ??= commit(folder, async () => appending('B'), 20));
    return wanted;
  });
  expect(readFileSync(file, 'utf8')).toBe('BA');
});

test('killed at random moments of importing and saving, a case opens with all that was acknowledged', async () => {
  const open = await filledCase();
  const batches: string[] = [];
  for (const [round, delay] of fc.sample(fc.noBias(fc.nat(200)), { seed: 1, numRuns: 8 }).entries()) {
    const program = await programOn(open);
    // The first import waits for the threads to start, and nothing is written until then.
    await program.add(`first ${round}`);
    await program.move('1', '0');
    let moved = 0;
    const untilKilled = async (work) => {
      for (let turn = 1; ; turn++) await work(turn);
    };
    const ended = Promise.allSettled([
      untilKilled((turn) =>
        program.add(`batch ${round}-${turn}`).then(() => batches.push(`batch ${round}-${turn}`)),
      ),
      untilKilled((turn) => program.move('1', String(turn)).then(() => (moved = turn))),
    ]);
    await wait(delay);
    await program.stop('SIGKILL');
    for (const { reason } of (await ended) as any) expect(reason.name, reason.message).toBe('TypeError');

    const { documents } = await stored(open);
    expect([moved, moved + 1]).toContain(Number(documents[0].author));
    expect((documents.length - 5) % 3, 'an import is whole or absent').toBe(0);
    const exhibits = new Set(documents.map(({ exhibit }) => exhibit.sha256));
    expect(new Set(readdirSync(join(open.folder, 'exhibits')))).toEqual(exhibits);
    for (const name of batches)
      expect(documents.filter((text) => text.name.includes(`${name} `))).toHaveLength(3);
    expect((await integrity(open)).summary.faults).toBe(0);
  }
  await open.setNotes('What the killed programs left is cleared at the next save.', '');
  expect(readdirSync(open.folder).sort()).toEqual(['case.json', 'exhibits', 'inputs', 'texts']);
});
