import { textCounts, lackOfAuthors, type Lack } from '../../../study/texts.ts';
import { choices } from './runs.svelte.ts';

/** For a study that needs so many of the known authors to be ticked. */
export function lackOfTicks(least: 1 | 2): Lack | undefined {
  if ((choices.authors.option?.length ?? least) >= least) return undefined;
  return {
    title: 'Which authors?',
    advice: `Tick at least ${least === 1 ? 'one author' : 'two authors'} on the left.`,
  };
}

/** For a study that one author's texts, or the questioned ones, are enough for. */
export function lackOfTexts(): Lack | undefined {
  const { known, questioned } = textCounts();
  return known + questioned > 0 ? lackOfTicks(1) : lackOfAuthors();
}
