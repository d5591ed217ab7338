import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countFeatures, locate } from '../../src/features/count.ts';
import { joinCounts, poolCounts } from '../../src/features/counts.ts';
import { FEATURES } from '../../src/features/families.ts';
import { normalise } from '../../src/text/normalise.ts';
import { tokenise } from '../../src/text/text.ts';
import { SEEDED, anyText, pieces } from '../text/prose.ts';
import { choiceOf, counted, entriesOf } from './counted.ts';

const QUICK = { ...SEEDED, numRuns: 60 };
const texts = fc.array(anyText.map(normalise), { minLength: 1, maxLength: 4 });
const gaps = fc.infiniteStream(fc.constantFrom(' ', '  ', '\n', '\r\n', '\r', ' \r\n\t', '\n\n', '\u00a0'));

describe.each(FEATURES.map(({ id }) => id))('%s', (id) => {
  const count = (values) => countFeatures(values, [choiceOf(id)])[0];

  test('finds something in a text that has everything, and nothing in an empty one', () => {
    const everything = 'Perhaps it is really so (fine :-) ^_^ 👍🏽. We must not go to Rome.';
    expect(Object.keys(counted(everything, id))).not.toEqual([]);
    expect(counted('', id)).toEqual({});
  });

  test('wrapping and line ends change no count', () =>
    fc.assert(
      fc.property(pieces, gaps, (words, gap) => {
        const wrapped = words.map((word) => word + gap.next().value).join('');
        const expected = counted(words.join(' '), id);
        expect(counted(`\ufeff${wrapped}`, id)).toEqual(expected);
        expect(counted(wrapped.replace(/(?<=[a-z]-)(?=[a-z])/g, '\r\n'), id)).toEqual(expected);
      }),
      QUICK,
    ));

  test('locating finds exactly what counting counts', () =>
    fc.assert(
      fc.property(anyText.map(normalise), (value) => {
        const entries = entriesOf(count([value]), 0);
        const found = locate(tokenise(value), choiceOf(id));
        expect([...found.keys()].sort()).toEqual(entries.map(([key]) => key).sort());
        for (const [key, amount] of entries) {
          const { places } = found.get(key);
          expect(places).toHaveLength(id === 'stylistic.richness' ? 0 : amount);
          expect(places.every(({ start, end }) => start >= 0 && start <= end && end <= value.length)).toBe(
            true,
          );
        }
      }),
      QUICK,
    ));

  test('a text counts the same alone, in a batch, and joined from batches', () =>
    fc.assert(
      fc.property(texts, (values) => {
        const alone = values.map((value) => count([value]));
        for (const batch of [count(values), joinCounts(alone)]) {
          expect(values.map((_, row) => entriesOf(batch, row))).toEqual(
            alone.map((one) => entriesOf(one, 0)),
          );
          expect([...batch.sizes]).toEqual(alone.map(({ sizes }) => sizes[0]));
        }
      }),
      QUICK,
    ));
});

test('pooled rows add their counts and sizes', () => {
  const words = (values) => countFeatures(values, [choiceOf('lexical.words')])[0];
  const pooled = poolCounts(words(['a b', 'c', 'b b d']), [[0, 2], [1]]);
  const whole = words(['a b b b d', 'c']);
  expect([0, 1].map((row) => entriesOf(pooled, row))).toEqual([0, 1].map((row) => entriesOf(whole, row)));
  expect([...pooled.sizes]).toEqual([5, 1]);
});
