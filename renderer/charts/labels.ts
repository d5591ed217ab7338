import { TEXT_PX, widest, wrapped as wrappedBy, type Ruler } from '../../src/report/figure/shapes.ts';

export const FONT = {
  family: getComputedStyle(document.documentElement).getPropertyValue('--sans'),
  size: TEXT_PX,
};

export function rulerFor(family: string): Ruler {
  const pen = document.createElement('canvas').getContext('2d')!;
  pen.font = `${TEXT_PX}px ${family}`;
  return (text) => pen.measureText(text).width;
}

/** Measures in the font of the screen. */
export const ruler = rulerFor(FONT.family);
export const widthOf = (lines: readonly string[]): number => widest(lines, ruler);
export const wrapped = (label: string, width?: number): string[] => wrappedBy(label, ruler, width);
