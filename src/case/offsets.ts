import type { Span } from '../text/text.ts';

const OTHER_THAN_ASCII = /(\P{ASCII}+)/u;

/**
 * Finds a passage again in the same bytes read in another encoding. The ASCII is alike in both, and only what lies between
 * differs; a passage that ends within such a stretch takes all of it. Gives nothing where the ASCII differs too.
 */
export function spanMover(before: string, after: string): ((span: Span) => Span) | undefined {
  const [old, now] = [before, after].map((text) => text.split(OTHER_THAN_ASCII));
  if (old.length !== now.length || old.some((run, at) => at % 2 === 0 && run !== now[at])) return undefined;
  const moved = (offset: number, isEnd: boolean): number => {
    let [from, to] = [0, 0];
    for (const [at, { length }] of old.entries()) {
      const inside = offset - from;
      if (inside < length)
        return to + (inside === 0 || length === now[at].length ? inside : isEnd ? now[at].length : 0);
      from += length;
      to += now[at].length;
    }
    return to;
  };
  return ({ start, end }) => ({ start: moved(start, false), end: moved(end, true) });
}
