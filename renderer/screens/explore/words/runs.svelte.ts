import type { Result } from '../../../../src/studies/result.ts';
import { assumed } from '../../../case/assumption.ts';
import { current } from '../../../case/current.svelte.ts';
import { perCase } from '../../../case/per-case.svelte.ts';
import { model } from '../../../model/model.svelte.ts';
import { StudyRun } from '../../../study/study-run.svelte.ts';
import { AuthorChoice, knownAuthors } from '../authors.svelte.ts';

type Values = Record<string, unknown>;

export const questionedTexts = (): { id: string; name: string }[] =>
  current.view?.texts.filter(({ role }) => role === 'questioned') ?? [];

/** What was typed as a list, by commas, semicolons or lines. */
export const listIn = (typed: string): string[] =>
  typed
    .split(/[,;\n]/)
    .map((part) => part.trim())
    .filter(Boolean);

/** The settings of these pages. A choice that the open case does not have gives way to one that it has. */
class Choices {
  /** Options that need no control of their own, by study. */
  values = $state<Record<string, Values>>({
    markers: {},
    zeta: {},
    vocabulary: {},
    'mosteller-wallace': {},
    'sparse-svm': {},
    rolling: {},
  });
  phrases = $state('');
  /** The word whose rates are shown. */
  word = $state('');
  /** The words that were typed to choose among, by study. */
  ownWords = $state<Partial<Record<string, string>>>({});
  readonly authors = new AuthorChoice();
  #pair = $state.raw<readonly string[]>([]);
  #text = $state<string>();

  /** Unless they were chosen, the two with most words. */
  get pair(): string[] {
    const all = knownAuthors()
      .sort((a, b) => b.words - a.words)
      .flatMap(({ name }) => name || []);
    return [...new Set([...this.#pair.filter((name) => all.includes(name)), ...all])].slice(0, 2);
  }

  /** Choosing the other side's author swaps the two. */
  choose(side: number, name: string): void {
    const { pair } = this;
    this.#pair = pair.includes(name) && pair[side] !== name ? pair.toReversed() : pair.with(side, name);
  }

  get text(): string | undefined {
    const all = questionedTexts();
    return (all.find(({ id }) => id === this.#text) ?? all.at(0))?.id;
  }

  set text(id: string | undefined) {
    this.#text = id;
  }
}

export const choices = perCase(() => new Choices());

/** Where to look for the lines of a word that a study of two authors found. */
export const ofBoth = ({ summary }: Result): Values => ({ authors: [summary.first, summary.second] });

function ofPair(study: string): StudyRun {
  return new StudyRun(study, () => {
    const [[first, second], words] = [choices.pair, listIn(choices.ownWords[study] ?? '')];
    return { first, second, ...choices.values[study], ...(words.length > 0 && { words }) };
  });
}

export const rates = new StudyRun('rates', () => ({
  words: listIn(choices.phrases),
  authors: choices.authors.option,
}));
export const markers = ofPair('markers');
export const zeta = ofPair('zeta');
export const vocabulary = new StudyRun('vocabulary', () => ({
  ...choices.values.vocabulary,
  authors: choices.authors.option,
}));
export const odds = ofPair('mosteller-wallace');
export const plane = ofPair('sparse-svm');
export const unmasking = new StudyRun('unmask', () => ({
  texts: choices.text && [choices.text],
  authors: choices.authors.option,
}));
export const rolling = new StudyRun('rolling', () => ({
  ...model.options,
  ...assumed(),
  ...choices.values.rolling,
  text: choices.text,
  authors: choices.authors.option,
}));
