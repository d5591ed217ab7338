import { revealed } from '../../src/figures/markup.ts';
import { TEXT_PX, type Ruler } from '../../src/figures/shapes.ts';

export const FONT = {
  family: getComputedStyle(document.documentElement).getPropertyValue('--sans'),
  size: TEXT_PX,
};

export function rulerFor(family: string): Ruler {
  const pen = document.createElement('canvas').getContext('2d')!;
  pen.font = `${TEXT_PX}px ${family}`;
  return (text) => pen.measureText(revealed(text)).width;
}

/** Measures in the font of the screen. */
export const ruler = rulerFor(FONT.family);
