import { describe, expect, test } from 'vitest';
import { drawCase, population } from '../../bench/populations.ts';
import { answersIn, isTrue } from '../../bench/verification-cases.ts';
import { serial } from '../../src/core/compute.ts';
import { seeded } from '../../src/math/random.ts';
import { isWeighed } from '../../src/validation/verification/answers.ts';
import { hasShared } from '../shared.ts';

describe.skipIf(!hasShared)('on real messages', { timeout: 120_000 }, () => {
  const draw = (name) => drawCase(population(name), 5, seeded(1));
  const overTen = (answers) =>
    answers.filter((answer) => isWeighed(answer) && answer.log > 1).length / answers.length;

  test('a fitting reference supports true authors, and hardly anyone else', async () => {
    const answers = await answersIn(draw('irc'), serial);
    expect(overTen(answers.filter(isTrue))).toBeGreaterThanOrEqual(0.45);
    expect(overTen(answers.filter((answer) => !isTrue(answer)))).toBeLessThanOrEqual(0.03);
  });

  test('a reference of another kind supports nobody', async () => {
    const answers = await answersIn({ ...draw('irc'), reference: draw('mail').reference }, serial);
    expect(answers.filter(isWeighed).length / answers.length).toBeLessThanOrEqual(0.03);
  });

  test('a reference of a near kind gives no more than weak support', async () => {
    const drawn = { ...drawCase(population('chat'), 2, seeded(1)), reference: draw('irc').reference };
    const answers = await answersIn(drawn, serial);
    expect(overTen(answers)).toBe(0);
    expect(answers.map(({ limit }) => limit?.cause)).toContain('reference possibly of another kind');
  });

  test('a reference that is half of another kind uses its other half', async () => {
    const own = drawCase(population('irc'), 1, seeded(1));
    const reference = new Map([
      ...own.reference,
      ...[...draw('mail').reference].map(([name, texts]) => [`x${name}`, texts] as const),
    ]);
    const [{ reference: used }] = await answersIn(
      { ...own, reference, questioned: own.questioned.slice(0, 1) },
      serial,
    );
    expect(used.map(({ name }) => name).sort()).toEqual(
      [...own.reference.keys()].map((name) => `r-${name}`).sort(),
    );
  });
});
