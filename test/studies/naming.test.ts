import { describe, expect, test } from 'vitest';
import { machineTexts } from '../../bench/fit/registers.ts';
import { SCENARIOS, namings, ratesOf } from '../../bench/naming.ts';
import { population } from '../../bench/populations.ts';
import { read } from '../../src/library.ts';
import { FIT_CAPS } from '../../src/validation/attribution/fit.ts';
import { hasShared, sharedPath } from '../shared.ts';
import { documentOf, rowsOf, study } from './documents.ts';

const textsOf = (role, name, from, to) =>
  population(name)
    .writers.slice(from, to)
    .flatMap(({ name: author, known }) =>
      known.slice(0, 7).map((text, at) => documentOf(role, author, `${author} ${at}`, text)),
    );
const asked = (texts) => texts.map((text, at) => documentOf('questioned', '', String(at), text));

describe.skipIf(!hasShared)('with default settings', () => {
  test.each([
    ['alone', 0.45],
    ['referenced', 0.65],
  ])(
    '%s, few outsiders are named, and over %d of true authors',
    async (scenario, least) => {
      const all = [];
      for (const own of ['mail', 'chat', 'sms'].map(population))
        all.push(...(await namings(SCENARIOS[scenario], own, own, 6)));
      const rates = ratesOf(all);
      expect(rates['outsiders named']).toBeLessThanOrEqual(0.05);
      expect(rates['true authors named']).toBeGreaterThan(least);
    },
    120_000,
  );

  test('a subject that one suspect alone has seldom gets an outsider named', async () => {
    const all = await namings(SCENARIOS['planted subject'], population('qa'), population('c50'), 6);
    expect(ratesOf(all)['outsiders named']).toBeLessThanOrEqual(0.05);
    expect(ratesOf(all)['true authors named']).toBeGreaterThan(0.3);
  });

  test('Madison is nearest for every disputed paper, and is never ruled out', async () => {
    const [known, questioned] = await Promise.all(
      ['known', 'questioned'].map((role) => read(sharedPath('corpora', 'federalist', role), role)),
    );
    const rows = rowsOf(await study('attribute', [...known.documents, ...questioned.documents]));
    expect(rows.map(({ nearest }) => nearest)).toEqual(Array(12).fill('Madison'));
    expect(rows.map(({ author }) => author)).not.toContain('<UNK>');
  });

  test('strangers’ messages do not go to the only suspect who has messages', async () => {
    const strangers = asked(
      population('sms')
        .writers.slice(1, 9)
        .map(({ later }) => later[0]),
    );
    const known = [...textsOf('known', 'sms', 0, 1), ...textsOf('known', 'c50', 0, 2)];
    for (const closedSet of [false, true]) {
      const rows = rowsOf(await study('attribute', [...known, ...strangers], { closedSet }));
      expect(rows.map(({ author }) => author)).toEqual(Array(8).fill(null));
      expect(rows.map(({ note }) => note).join()).toContain(FIT_CAPS.confounded.cause);
    }
  });

  test('reference authors of another kind are left out, and the message says which texts to get', async () => {
    const own = [...textsOf('known', 'sms', 0, 3), ...asked(population('sms').writers[0].later.slice(0, 1))];
    const result = await study('attribute', [
      ...own,
      ...textsOf('reference', 'sms', 3, 6),
      ...textsOf('reference', 'c50', 0, 4),
    ]);
    expect(result.summary.referenceAuthors).toBe(3);
    expect(result.warnings.join()).toMatch(/Left out 4 reference authors .* Get reference texts/);
  });

  test('a language model’s stories are given to nobody, and none is said to be a machine’s', async () => {
    const stories = machineTexts().filter(({ source, genre }) => source === 'gpt-4' && genre === 'story');
    const texts = asked(stories.filter((_, at) => at % 10 === 0).map(({ text }) => text));
    const rows = rowsOf(await study('attribute', [...textsOf('known', 'pan18', 0, 3), ...texts]));
    expect(rows.length).toBeGreaterThan(9);
    expect(rows.filter(({ probability }) => probability !== null)).toEqual([]);
    expect(rows.filter(({ note }) => note?.includes(FIT_CAPS.unnatural.cause)).length).toBeGreaterThan(
      rows.length / 5,
    );
    expect(rows.map(({ note }) => note).join()).not.toMatch(/machine/);
  });
});
