import { current } from '../../../case/current.svelte.ts';

/** The known authors, the one with most words first. */
export function knownAuthors(): string[] {
  const words = new Map<string, number>();
  for (const { role, author, words: own } of current.view?.texts ?? [])
    if (role === 'known' && author) words.set(author, (words.get(author) ?? 0) + own);
  return [...words].sort(([, a], [, b]) => b - a).map(([author]) => author);
}
