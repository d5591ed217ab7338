import type { Options } from '../api/job.svelte.ts';
import { perCase } from '../case/per-case.svelte.ts';
import { textCounts, type Lack } from '../study/texts.ts';

export type SchemeKind = 'folds' | 'loo' | 'split' | 'questioned';

/** How Evaluate and Ablate keep the texts that they test apart from those that they learn from. */
class Scheme {
  kind = $state<SchemeKind>('folds');
  /** An emptied number field gives null. */
  folds = $state<number | null>(10);
  split = $state<(number | null)[]>([60, 20, 20]);

  groupBy = $state<unknown>();

  get options(): Options {
    const { kind, folds, split, groupBy } = this;
    if (kind === 'questioned') return {};
    return { groupBy, ...{ folds: { folds }, loo: { folds: 'loo' }, split: { split } }[kind] };
  }

  get lack(): Lack | undefined {
    if (Object.values(this.options).flat().includes(null))
      return { title: 'A number is missing', advice: 'Fill in the empty field under “Test by”.' };
    if (this.kind !== 'questioned' || textCounts().answered > 0) return undefined;
    return {
      title: 'No texts to test on',
      advice: 'Give the questioned texts their true authors, or choose another way of testing.',
      screen: { id: 'texts', label: 'Go to Texts' },
    };
  }
}

export const scheme = perCase(() => new Scheme());
