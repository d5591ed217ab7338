import type { TextLine } from '../../../src/api/case-view.ts';
import type { Options } from '../../api/job.svelte.ts';
import { byAuthor, type Author } from '../../case/authors.ts';
import { current } from '../../case/current.svelte.ts';
import { StudyRun } from '../../study/study-run.svelte.ts';

export const STEPS = ['Propositions', 'Population', 'Masking', 'Validation', 'Result'] as const;
export const LEAST_AUTHORS = 10;
export const TABS = ['Phrases', 'In the text', 'Priors', 'Among the trials'] as const;

/** What the analyst has chosen for one case. A choice that its texts no longer allow is passed over. */
export class VerifyForm {
  step = $state(0);
  tab = $state<(typeof TABS)[number]>('Phrases');
  chosenCandidate = $state<string>();
  /** The ids of the questioned texts that are left out. */
  omitted = $state<string[]>([]);
  /** The names of the reference authors who are left out. */
  without = $state<string[]>([]);
  pool = $state(false);
  sameAuthor = $state('');
  differentAuthor = $state('');
  settings = $state<Record<string, unknown>>({});

  get #authors(): Author<TextLine>[] {
    return byAuthor(current.view?.texts ?? []).filter(({ role, author }) => role !== 'questioned' && author);
  }

  get candidates(): string[] {
    return this.#authors.filter(({ role }) => role === 'known').map(({ author }) => author);
  }

  get candidate(): string | undefined {
    const { candidates } = this;
    return candidates.find((name) => name === this.chosenCandidate) ?? candidates.at(0);
  }

  get questioned(): TextLine[] {
    return (current.view?.texts ?? []).filter(({ role, words }) => role === 'questioned' && words > 0);
  }

  get texts(): TextLine[] {
    return this.questioned.filter(({ id }) => !this.omitted.includes(id));
  }

  /** Everyone who could stand for the population: the reference authors, and the other known ones. */
  get others(): Author<TextLine>[] {
    const { candidate } = this;
    return this.#authors.filter(({ author }) => author !== candidate);
  }

  get population(): Author<TextLine>[] {
    return this.others.filter(({ author }) => !this.without.includes(author));
  }

  /** One name may stand under two roles. */
  get populationSize(): number {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is only counted
    return new Set(this.population.map(({ author }) => author)).size;
  }

  /** All that the numbers depend on. */
  get options(): Options {
    const { others, texts } = this;
    return {
      ...this.settings,
      candidate: this.candidate,
      texts: texts.length < this.questioned.length ? texts.map(({ id }) => id) : undefined,
      pool: this.pool && texts.length > 1,
      without: this.without.filter((name) => others.some(({ author }) => author === name)),
    };
  }
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is filled while a screen is being drawn
const forms = new Map<string | undefined, VerifyForm>();

/** Propositions typed for one case must not turn up in the report of another. */
export function currentForm(): VerifyForm {
  const key = current.view?.key;
  if (!forms.has(key)) forms.set(key, new VerifyForm());
  return forms.get(key)!;
}

function runOptions(): Options {
  const { options, sameAuthor, differentAuthor } = currentForm();
  return { ...options, sameAuthor: sameAuthor || undefined, differentAuthor: differentAuthor || undefined };
}

export const validation = new StudyRun('validate', runOptions);
export const verification = new StudyRun('verify', runOptions);
