// A figure is described in the colours of paper, whatever the theme. Only the screen turns them for a dark ground.

export const PAPER = {
  ground: '#ffffff',
  ink: '#1f2329',
  muted: '#5b616b',
  line: '#e8e6e0',
  /** For a bar that cannot be told from zero. */
  faint: '#c3c6cc',
} as const;

/** Letters on a deep colour, which stay light in a dark theme. */
export const ON_COLOUR = '#fefefe';
const GREY = '#4a4f58';

/** Okabe and Ito's colours, which stay apart for colour-blind readers. Their yellow is too pale for white paper. */
export const SERIES = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', GREY];

const DARK: Readonly<Record<string, string>> = {
  [PAPER.ground]: '#1e2126',
  [PAPER.ink]: '#e6e7e9',
  [PAPER.muted]: '#a3a9b3',
  [PAPER.line]: '#30343c',
  [PAPER.faint]: '#565c67',
  [GREY]: '#d0d4da',
};

/** Only greys change, so that an author has the same colour on a dark screen as in print. */
export const onDark = (colour: string): string => DARK[colour] ?? colour;

export const seriesColour = (place: number): string => SERIES[place % SERIES.length];

/** A colour thinned with white, where a strength of 1 leaves it as it is. */
export function tint(colour: string, strength: number): string {
  return colour.replace(/\w\w/g, (hex) =>
    Math.round(255 - strength * (255 - parseInt(hex, 16)))
      .toString(16)
      .padStart(2, '0'),
  );
}
