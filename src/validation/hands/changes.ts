import { range } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { seamInputs } from '../../methods/similarity/seams.ts';
import { similaritiesOf } from '../../methods/similarity/similarities.ts';
import { countWords } from '../../text/scanner.ts';
import type { Paragraph } from './prose.ts';
import { claimsIn, lengthOf, seamsIn } from './seams.ts';
import type { Hands } from './shipped.ts';

/** What is found at the start of a paragraph. */
export interface Change {
  readonly probability: number;
  /** That the writer changes here or at the paragraph of prose before or after. */
  readonly nearby: number;
  readonly isClaimed: boolean;
}

const NONE: Change = { probability: 0, nearby: 0, isClaimed: false };
/** The longest document that was learned from. A longer one is read in windows that overlap by half. */
const WINDOW = { words: 3600, paragraphs: 130 };
/** Shorter paragraphs are read together where there are too many, as in a chat or a play. */
const LEAST_WORDS = 25;
/** With fewer words of prose, no change is claimed. */
export const LEAST_PROSE = 150;
/** Each window is another chance of a false claim, so the evidence must grow with the log of their number. */
const PER_WINDOW = 1.25;

/** The first paragraph of each block that is read as one. */
function blocksOf(words: readonly number[]): number[] {
  const filled = range(words.length).filter((at) => words[at] > 0);
  if (filled.length <= WINDOW.paragraphs) return filled;
  let held = LEAST_WORDS;
  return filled.filter((at) => {
    const starts = held >= LEAST_WORDS;
    held = words[at] + (starts ? 0 : held);
    return starts;
  });
}

/** Each place is judged in the window whose middle it is nearest to. Blocks `first` up to `end` are its own. */
function windowsOf(words: readonly number[]): { from: number; to: number; first: number; end: number }[] {
  const count = Math.min(
    Math.max(Math.ceil((2 * sum(words)) / WINDOW.words) - 1, 1),
    Math.max(1, (words.length >> 2) - 1),
  );
  let passed = 0;
  const starts = words.map((own) => (passed += own) - own);
  const blockAt = (quarter: number): number =>
    starts.filter((start) => start < (quarter * passed) / (2 * count + 2)).length;
  return range(count).map((at) => {
    const [first, end] = [at ? blockAt(2 * at + 1) : 1, at + 1 < count ? blockAt(2 * at + 3) : words.length];
    return { from: Math.min(blockAt(2 * at), first - 1), to: Math.max(blockAt(2 * at + 4), end), first, end };
  });
}

/** For each paragraph. Nothing starts at the first one of prose, or at one that holds none. */
export function changesIn(
  paragraphs: readonly Paragraph[],
  language: string,
  { terms, changes: model }: Pick<Hands, 'terms' | 'changes'>,
): Change[] {
  const starts = blocksOf(paragraphs.map(({ prose }) => countWords(prose)));
  const blocks = starts.map((start, at) =>
    paragraphs
      .slice(start, starts.at(at + 1))
      .flatMap(({ prose }) => prose || [])
      .join(' '),
  );
  const words = blocks.map(countWords);
  const windows = windowsOf(words);
  const length = lengthOf(sum(words));
  const least = sum(words) < LEAST_PROSE ? Infinity : model.toClaim[length];
  const found = paragraphs.map(() => NONE);
  for (const { from, to, first, end } of windows.filter((own) => own.first < own.end)) {
    const texts = blocks.slice(from, to);
    const seams = seamsIn(seamInputs(similaritiesOf(texts, language, terms), texts), length, model);
    const claims = claimsIn(seams, least + PER_WINDOW * Math.log(windows.length));
    for (let block = first; block < end; block++) {
      const place = block - from - 1;
      found[starts[block]] = {
        probability: seams.exact[place],
        nearby: seams.nearby[place],
        isClaimed: claims.includes(place),
      };
    }
  }
  return found;
}
