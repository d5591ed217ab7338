import { keptText } from '../corpus/reading.ts';
import { respellerOf } from '../studies/common/spelling.ts';
import { normalise } from '../text/normalise.ts';
import type { Span } from '../text/text.ts';
import { textsAt } from './contents.ts';
import { textsNamed } from './edits.ts';
import type { OpenCase } from './open-case.ts';

const inkOf = (text: string): number => text.replace(/\s+/g, '').length;

/** Where a stretch of a text, as a study saw it, lies in the original with its exclusions, spaces and spelling. */
export async function placeInOriginal(open: OpenCase, id: string, { start, end }: Span): Promise<Span> {
  const content = await open.read();
  const [{ original: at, exclusions }] = textsNamed(content, [id]);
  const [original] = await textsAt(open.folder, [at]);
  const respell = respellerOf(content.spelling) ?? String;
  function analysedUpTo(length: number): string {
    const before = exclusions.flatMap((own) =>
      own.start < length ? { ...own, end: Math.min(own.end, length) } : [],
    );
    return respell(normalise(keptText(original.slice(0, length), before)));
  }
  /** The shortest opening of the original that gives so many characters other than spaces. */
  function reach(ink: number): number {
    let [low, high] = [0, original.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (inkOf(analysedUpTo(middle)) >= ink) high = middle;
      else low = middle + 1;
    }
    return low;
  }
  const whole = analysedUpTo(original.length);
  return {
    start: Math.max(0, reach(inkOf(whole.slice(0, start)) + 1) - 1),
    end: reach(inkOf(whole.slice(0, end))),
  };
}
