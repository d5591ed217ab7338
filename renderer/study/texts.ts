import { current } from '../case/current.svelte.ts';

/** What a study cannot run without, and how to supply it. */
export interface Lack {
  readonly title: string;
  readonly advice: string;
  /** Where to go, unless it can be mended on the screen itself. */
  readonly screen?: { readonly id: string; readonly label: string };
}

const TEXTS = { id: 'texts', label: 'Go to Texts' };

export interface TextCounts {
  readonly known: number;
  readonly authors: number;
  readonly questioned: number;
  /** Questioned texts whose true author is given. */
  readonly answered: number;
}

export function textCounts(): TextCounts {
  const texts = current.view?.texts ?? [];
  const known = texts.filter(({ role }) => role === 'known');
  const questioned = texts.filter(({ role }) => role === 'questioned');
  return {
    known: known.length,
    authors: new Set(known.map(({ author }) => author).filter(Boolean)).size,
    questioned: questioned.length,
    answered: questioned.filter(({ author }) => author).length,
  };
}

export function lackOfTexts(): Lack | undefined {
  if (current.view?.texts.length) return undefined;
  const advice = 'Drop in some texts, or open the sample.';
  return { title: 'No texts yet', advice, screen: { id: 'start', label: 'Go to Start' } };
}

export function lackOf(role: 'known' | 'questioned', advice: string): Lack | undefined {
  if (textCounts()[role] > 0) return undefined;
  return lackOfTexts() ?? { title: `No ${role} text yet`, advice, screen: TEXTS };
}

export function lackOfAuthors(): Lack | undefined {
  const { known, authors } = textCounts();
  if (authors > 1) return undefined;
  if (known === 0) return lackOf('known', 'Add known texts by at least two authors.');
  return {
    title: authors === 1 ? 'Only one known author' : 'The known texts have no authors',
    advice:
      'Publius chooses between authors, so it needs two or more. Add known texts by another author, or correct the authors of those that you have.',
    screen: TEXTS,
  };
}

export function lackOfQuestioned(): Lack | undefined {
  return lackOf('questioned', 'Add the text whose author you want to find.');
}
