import { SHADES } from './figure/colouring.ts';
import { LIGHT, tint } from './figure/palette.ts';

// What the PDF and the HTML page share, so that they look alike.

export const INKS = {
  ink: LIGHT.ink,
  muted: LIGHT.muted,
  rule: '#d5d3cc',
  finding: '#1d4f7c',
  warning: '#b45309',
  against: LIGHT.series[1],
};

/** In points. */
export const SIZES = { headings: [22, 14, 11, 9.5], body: 9.5, finding: 10.5, note: 8, table: 8 };

export const shadeColour = (shade: number): string =>
  tint(LIGHT.series[shade > 0 ? 0 : 1], (0.44 * Math.abs(shade)) / SHADES);
