import { Problem } from '../../core/problem.ts';
import { sum } from '../../math/statistics.ts';
import type { Settings } from '../../models/settings.ts';
import type { Items } from './items.ts';

/** Refuses a job that cannot fit, before any of it is done. */
export function checkMemory({ items }: Items, settings: Settings, atOnce: number, available: number): void {
  const needed = sum(items.map(({ text }) => text.length)) * settings.features.length * atOnce;
  if (needed > available) throw new Problem('This needs more memory than there is.');
}
