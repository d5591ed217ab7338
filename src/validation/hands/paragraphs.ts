import type { Prose } from '../../corpus/document.ts';
import { WIDEST_WRAP } from '../../text/normalise.ts';

export type Laid = Pick<Prose, 'text' | 'isWrapped' | 'indents'>;

export const CLOSED = /[.!?…:;,。]["'”’»)\]*_]*$/u;

/** The paragraphs of a normalised text. One character parts each from the next. */
export function paragraphTexts({ text, isWrapped, indents }: Laid): string[] {
  const { openings = [], blocks = [] } = indents ?? {};
  const lines = text.split('\n');
  const width = lines.reduce((widest, { length }) => Math.max(widest, length), 0);
  const areWraps = (isWrapped === true || openings.length > 0) && width <= WIDEST_WRAP;
  let reached = 0;
  // Where lines were wrapped and no blank one parts them, a paragraph ends with a short line that ends a sentence.
  const ends = lines.flatMap((line) => {
    reached += line.length + 1;
    return !areWraps || (line.length < 0.8 * width && CLOSED.test(line)) ? reached : [];
  });
  const edges = [...openings, ...blocks.flatMap(({ start, end }) => [start, end])];
  // Indents are the surer sign.
  const inside = [...(areWraps && 2 * openings.length > ends.length ? [] : ends), ...edges].filter(
    (at) => at < text.length && /\s/.test(text.charAt(at - 1)),
  );
  const starts = [0, ...new Set(inside)].sort((a, b) => a - b);
  return starts.map((start, at) =>
    text.slice(start, (starts.at(at + 1) ?? text.length + 1) - 1).replaceAll('\n', ' '),
  );
}
