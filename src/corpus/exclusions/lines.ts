import type { Span } from '../../text/text.ts';

/** A line or a paragraph, without the line end that follows it. */
export interface Stretch extends Span {
  readonly text: string;
}

export function linesOf(text: string): Stretch[] {
  return Array.from(text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g), ({ index, 1: line }) => ({
    start: index,
    end: index + line.length,
    text: line,
  }));
}

export const isBlank = ({ text }: Stretch): boolean => text.trim() === '';

/** The runs of lines between blank ones. */
export function paragraphsOf(text: string): Stretch[] {
  const spans: { start: number; end: number }[] = [];
  let isOpen = false;
  for (const line of linesOf(text)) {
    if (isBlank(line)) isOpen = false;
    else if (isOpen) spans[spans.length - 1].end = line.end;
    else isOpen = spans.push({ start: line.start, end: line.end }) > 0;
  }
  return spans.map(({ start, end }) => ({ start, end, text: text.slice(start, end) }));
}
