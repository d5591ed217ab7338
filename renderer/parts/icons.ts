const ring = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** Outlines on a grid of 16 by 16. */
export const ICONS = {
  start: 'M2.5 7.5 8 2.5l5.5 5v6h-4v-4h-3v4h-4z',
  texts: 'M3.5 1.5h6l3 3v10h-9zM6 8h4M6 11h4',
  attribute: `${ring(8, 5, 2.75)}M2.5 14c.5-5 10.5-5 11 0`,
  evaluate: `${ring(8, 8, 6.25)}${ring(8, 8, 2.5)}`,
  ablate: 'M2.5 2v12M5 4h9M5 8h5.5M5 12h2',
  verify: 'M8 2v12M5 14h6M3.5 4h9M1.5 9.5l2-5.5 2 5.5zM10.5 9.5l2-5.5 2 5.5z',
  habits: 'M1.5 12 4.5 4l3 8M2.5 9.5h4M10 7v3.2a1.9 1.9 0 0 0 3.8 0V7v5',
  hands: `${ring(3.5, 4, 2)}${ring(12.5, 5, 2)}${ring(7, 12.5, 2)}M5.5 4.2l5 .6M4.3 5.9l1.9 4.7`,
  explore: `${ring(7, 7, 4.5)}M10.5 10.5 14 14`,
  tools: 'M2 5h12M2 11h12M6 3v4M10 9v4',
  runs: `${ring(8, 8, 6.25)}M8 4.5V8l2.5 1.5`,
  folder: 'M1.5 3.5H6L7.5 5h7v8h-13z',
  add: 'M8 3v10M3 8h10',
  remove: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.5 9h7l.5-9',
  close: 'M4 4l8 8M12 4l-8 8',
  check: 'M3 8.5 6.5 12 13 4.5',
  back: 'M10 3.5 5.5 8l4.5 4.5',
  next: 'M6 3.5 10.5 8 6 12.5',
  up: 'M3.5 10 8 5.5l4.5 4.5',
  down: 'M3.5 6 8 10.5 12.5 6',
  copy: 'M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3',
  save: 'M8 2v8M4.5 7 8 10.5 11.5 7M2.5 13.5h11',
  table: 'M2 3h12v10H2zM2 6.5h12M6.5 3v10',
  help: `${ring(8, 8, 6.25)}M6.2 6.4c.2-2.2 3.6-2.1 3.6 0C9.8 7.7 8 7.7 8 9M8 11.3v.1`,
  info: `${ring(8, 8, 6.25)}M8 7.5V11M8 5v.1`,
  warning: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1',
  error: `${ring(8, 8, 6.25)}M8 4.8v3.7M8 11v.1`,
  system: 'M2 3h12v8H2zM5.5 13.5h5',
  light: `${ring(8, 8, 2.5)}M8 1.5v1.2M8 13.3v1.2M1.5 8h1.2M13.3 8h1.2M3.4 3.4l.8.8M11.8 11.8l.8.8M3.4 12.6l.8-.8M11.8 4.2l.8-.8`,
  dark: 'M13.5 9.5a5.8 5.8 0 1 1-7-7 5 5 0 0 0 7 7z',
} as const;

export type IconName = keyof typeof ICONS;
