import { WIDEST_WRAP } from '../text/normalise.ts';

const SAMPLED = 4000;
const NARROWEST = 40;
const LEAST_LINES = 4;

/** A sample that is clear of a text's title and its sign-off. */
function middleOf(text: string, length: number): string {
  const from = Math.max(0, Math.floor((text.length - length) / 2));
  return text.slice(from, from + length);
}

/** Whether lines were broken at a fixed width: most are about as long as the longest, and end inside a sentence. */
export function wrappingOf(raw: string): boolean | undefined {
  const all = middleOf(raw, SAMPLED)
    .split('\n')
    .filter((line) => line.length > NARROWEST / 2);
  // One long link or pasted paragraph does not make a wrapped text unwrapped.
  const lines = all.filter(({ length }) => length <= WIDEST_WRAP);
  if (2 * lines.join('').length < all.join('').length) return false;
  const widest = Math.max(0, ...lines.map(({ length }) => length));
  if (widest < NARROWEST || lines.length < LEAST_LINES) return undefined;
  const broken = lines.filter(
    (line) => line.length > 0.7 * widest && /[\p{L},]/u.test(line.trimEnd().slice(-1)),
  );
  return broken.length >= lines.length / 2 ? true : undefined;
}
