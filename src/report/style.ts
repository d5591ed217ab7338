import type { Sides } from '../figures/authors.ts';
import { depthOf } from '../figures/colouring.ts';
import { PAPER, tint } from '../figures/palette.ts';

// What the PDF and the HTML page share, so that they look alike.

export const INKS = {
  ink: PAPER.ink,
  muted: PAPER.muted,
  rule: '#d5d3cc',
  finding: '#1d4f7c',
  warning: '#b45309',
};

/** In points. */
export const SIZES = { headings: [22, 14, 11, 9.5], body: 9.5, finding: 10.5, note: 8, table: 8 };

export const shadeColour = (shade: number, sides: Sides): string =>
  tint(sides[shade > 0 ? 0 : 1], depthOf(shade));
