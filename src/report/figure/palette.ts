/** A canvas cannot read the style sheet's tokens, and an export is light whatever the theme. */
export interface Palette {
  readonly ground: string;
  readonly ink: string;
  readonly muted: string;
  readonly line: string;
  /** For a bar that cannot be told from zero. */
  readonly faint: string;
  /** After Okabe and Ito's colours, which stay apart for colour-blind readers. */
  readonly series: readonly string[];
}

export const LIGHT: Palette = {
  ground: '#ffffff',
  ink: '#1f2329',
  muted: '#5b616b',
  line: '#e8e6e0',
  faint: '#c3c6cc',
  series: ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#5b616b'],
};

export const DARK: Palette = {
  ground: '#1e2126',
  ink: '#e6e7e9',
  muted: '#a3a9b3',
  line: '#30343c',
  faint: '#565c67',
  series: ['#56b4e9', '#e69f00', '#2fbf94', '#cc79a7', '#f0e442', '#e8743b', '#a3a9b3'],
};

export const colourOf = ({ series }: Palette, index: number): string => series[index % series.length];

/** A colour thinned with white, where a strength of 1 leaves it as it is. */
export function tint(colour: string, strength: number): string {
  return colour.replace(/\w\w/g, (hex) =>
    Math.round(255 - strength * (255 - parseInt(hex, 16)))
      .toString(16)
      .padStart(2, '0'),
  );
}
