import type { Colouring } from '../studies/result.ts';

/** A stretch of text with a shade from -{@link SHADES} (against) to {@link SHADES} (for). */
export interface Stretch {
  readonly text: string;
  readonly shade: number;
}

export const SHADES = 4;

/** How much of its side's colour a shade has. Letters can still be read on the deepest. */
export const depthOf = (shade: number): number => (0.44 * Math.abs(shade)) / SHADES;

/** The weight that gets the deepest shade: a high quantile, so that one outlier does not bleach the rest. */
export function fullWeight({ spans }: Colouring): number {
  const sizes = Float64Array.from(spans, ([, , weight]) => Math.abs(weight)).sort();
  return sizes[Math.floor(0.97 * sizes.length)] || sizes.at(-1) || 1;
}

/** The text up to `limit`, whole and in order, with neighbours of one shade joined. */
export function stretchesOf({ text, spans }: Colouring, full: number, limit: number): Stretch[] {
  const stretches: Stretch[] = [];
  let reached = 0;
  function extend(to: number, shade: number): void {
    if (to <= reached) return;
    const before = stretches.at(-1)?.shade === shade ? stretches.pop()!.text : '';
    stretches.push({ text: before + text.slice(reached, to), shade });
    reached = to;
  }
  for (const [start, end, weight] of spans) {
    if (start >= limit) break;
    extend(start, 0);
    extend(end, Math.sign(weight) * Math.round(SHADES * Math.min(1, Math.abs(weight) / full)) || 0);
  }
  extend(Math.min(limit, text.length), 0);
  return stretches;
}
