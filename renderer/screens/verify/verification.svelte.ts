import { untrack } from 'svelte';
import type { TextLine } from '../../../src/api/case-view.ts';
import type { VerifyChoices } from '../../../src/case/format.ts';
import type { Options } from '../../api/job.svelte.ts';
import { byAuthor, type Author } from '../../case/authors.ts';
import { current } from '../../case/current.svelte.ts';
import { ofOpenCase } from '../../case/per-case.svelte.ts';
import { StudyRun } from '../../study/study-run.svelte.ts';

export const STEPS = ['Propositions', 'Population', 'Masking', 'Validation', 'Result'] as const;
export const LEAST_AUTHORS = 10;
export const TABS = ['Phrases', 'In the text', 'Priors', 'Among the trials'] as const;

type Propositions = Omit<VerifyChoices['propositions'][number], 'candidate'>;

const NOTHING_PROPOSED: Propositions = { sameAuthor: '', differentAuthor: '' };
const NOTHING_CHOSEN: VerifyChoices = {
  omitted: [],
  without: [],
  pool: false,
  propositions: [],
  settings: {},
};

/** What the analyst has chosen for one case. A choice that its texts no longer allow is passed over. */
export class VerifyForm {
  step = $state(0);
  tab = $state<(typeof TABS)[number]>('Phrases');
  choices = $state<VerifyChoices>(structuredClone(current.view?.verify ?? NOTHING_CHOSEN));
  #saved = JSON.stringify(this.choices);
  #isWaiting = false;

  /** In an effect, keeps the choices in the case whenever they change. */
  save(): void {
    if (JSON.stringify(this.choices) === this.#saved || this.#isWaiting) return;
    this.#isWaiting = true;
    const latest = (): VerifyChoices => {
      this.#isWaiting = false;
      this.#saved = JSON.stringify(this.choices);
      return this.choices;
    };
    void untrack(() => current.setVerifyChoices(latest));
  }

  /** As typed for the present candidate. */
  get propositions(): Propositions {
    const { candidate } = this;
    return this.choices.propositions.find((own) => own.candidate === candidate) ?? NOTHING_PROPOSED;
  }

  propose(typed: Partial<Propositions>): void {
    const { candidate = '', propositions, choices } = this;
    const others = choices.propositions.filter((own) => own.candidate !== candidate);
    choices.propositions = [...others, { ...propositions, ...typed, candidate }];
    // Else a new author whose name comes first would become the candidate.
    choices.candidate = candidate;
  }

  get #authors(): Author<TextLine>[] {
    return byAuthor(current.view?.texts ?? []).filter(({ role, author }) => role !== 'questioned' && author);
  }

  get candidates(): string[] {
    return this.#authors.filter(({ role }) => role === 'known').map(({ author }) => author);
  }

  get candidate(): string | undefined {
    const { candidates } = this;
    return candidates.find((name) => name === this.choices.candidate) ?? candidates.at(0);
  }

  get questioned(): TextLine[] {
    return (current.view?.texts ?? []).filter(({ role, words }) => role === 'questioned' && words > 0);
  }

  get texts(): TextLine[] {
    return this.questioned.filter(({ id }) => !this.choices.omitted.includes(id));
  }

  /** Everyone who could stand for the population: the reference authors, and the other known ones. */
  get others(): Author<TextLine>[] {
    const { candidate } = this;
    return this.#authors.filter(({ author }) => author !== candidate);
  }

  get population(): Author<TextLine>[] {
    return this.others.filter(({ author }) => !this.choices.without.includes(author));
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
      ...this.choices.settings,
      candidate: this.candidate,
      texts: texts.length < this.questioned.length ? texts.map(({ id }) => id) : undefined,
      pool: this.choices.pool && texts.length > 1,
      without: this.choices.without.filter((name) => others.some(({ author }) => author === name)),
    };
  }
}

export const currentForm = ofOpenCase(() => new VerifyForm());

function runOptions(): Options {
  const { options, propositions } = currentForm();
  const { sameAuthor, differentAuthor } = propositions;
  return { ...options, sameAuthor: sameAuthor || undefined, differentAuthor: differentAuthor || undefined };
}

export const validation = new StudyRun('validate', runOptions);
export const verification = new StudyRun('verify', runOptions);
