import { range } from '../../math/lists.ts';
import { seeded } from '../../math/random.ts';
import type { Item } from '../../representation/items.ts';
import { sliceWords, wordStarts } from '../../text/samples.ts';
import { groupsByClass } from '../folds.ts';

/** An excerpt of an item. */
export interface Excerpt {
  readonly parent: number;
  readonly text: string;
  readonly language: string;
  readonly words: number;
}

/** Fixed, so that no questioned text has a say in the calibration. */
const LENGTHS = [8, 32, 128, 512, 2048];
const MOST_PARENTS = 100;
/** Few items give several excerpts each, up to this many of one length in all. */
const WANTED_OF_A_LENGTH = 100;
const MOST_OF_A_PARENT = 4;

/** Items taken from each author in turn. */
function parentsAmong(items: readonly Item[], seed: number): number[] {
  const classes = Int32Array.from(items, ({ author }) => author);
  const byClass = groupsByClass({ classes, groups: Int32Array.from(items.keys()) }, seed);
  const turns = range(MOST_PARENTS).flatMap((turn) => byClass.flatMap((own) => own.at(turn) ?? []));
  return turns.slice(0, MOST_PARENTS).sort((a, b) => a - b);
}

/** Excerpts at a ladder of lengths. Where items are pooled for learning, a whole item is a short text too. */
export function excerptsOf(items: readonly Item[], isPooled: boolean, seed: number): Excerpt[] {
  const parents = parentsAmong(items, seed);
  const random = seeded(seed);
  const wanted = Math.min(MOST_OF_A_PARENT, Math.ceil(WANTED_OF_A_LENGTH / parents.length));
  return parents.flatMap((parent) => {
    const { text, language } = items[parent];
    const starts = wordStarts(text);
    const excerpts = LENGTHS.filter((words) => 1.5 * words <= starts.length).flatMap((words) => {
      const count = Math.min(wanted, Math.floor(starts.length / words));
      const stretch = Math.floor(starts.length / count);
      return range(count).map((number) => {
        const from = number * stretch + Math.floor(random() * (stretch - words + 1));
        return { parent, language, words, text: sliceWords(text, starts, from, from + words) };
      });
    });
    return isPooled ? [...excerpts, { parent, text, language, words: starts.length }] : excerpts;
  });
}
