export const FONT = {
  family: getComputedStyle(document.documentElement).getPropertyValue('--sans'),
  size: 12,
};
export const LINE_PX = 15;
/** A label wider than this goes on to another line. */
export const LABEL_PX = 190;

const ruler = document.createElement('canvas').getContext('2d')!;
ruler.font = `${FONT.size}px ${FONT.family}`;

export function widthOf(lines: readonly string[]): number {
  return Math.ceil(lines.reduce((most, line) => Math.max(most, ruler.measureText(line).width), 0));
}

/** A label as lines that fit a width. It breaks between words where it can, and loses no character. */
export function wrapped(label: string, width = LABEL_PX): string[] {
  const pieces = label.split(/(?<=[\s_/-])/).flatMap((word) => (widthOf([word]) > width ? [...word] : word));
  const lines = [''];
  for (const piece of pieces) {
    if (widthOf([lines.at(-1) + piece]) > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim());
}
