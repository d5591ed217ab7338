import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { contentKey, type Document } from '../../corpus/document.ts';
import { withRole } from '../../corpus/selection.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { writerOf, type Author } from '../../representation/writers.ts';
import type { CaseTexts } from '../../validation/verification/questions.ts';
import { asAsked, chosenTexts } from '../common/questioned.ts';
import type { CaseOptions } from './options.ts';

function authorsOf(texts: readonly Document[], seed: number): Author[] {
  return [...groupBy(texts, ({ author }) => author)]
    .map(([name, own]) => writerOf(name, own, seed))
    .sort((a, b) => compareStrings(a.name, b.name));
}

function questionedOf(documents: readonly Document[], { texts, pool, seed }: CaseOptions): Author[] {
  if (withRole(documents, 'questioned').length === 0)
    throw new Problem('There is no questioned text. Add the text whose author is in doubt.');
  return asAsked(chosenTexts(documents, texts), pool).map(([name, own]) => writerOf(name, own, seed));
}

/** The texts that were chosen, each in the role that it has in this run. */
export function takingPart(documents: readonly Document[], options: CaseOptions): Document[] {
  const { candidate, otherKnown, without, texts } = options;
  const writing = documents.flatMap((text): Document[] => {
    const { role, author } = text;
    if (role === 'known' && author === (candidate ?? author)) return [text];
    const isOfPopulation = role === 'reference' || (role === 'known' && otherKnown);
    return isOfPopulation && !without.includes(author) ? [{ ...text, role: 'reference' }] : [];
  });
  return [...writing, ...chosenTexts(documents, texts)];
}

export function caseTextsOf(documents: readonly Document[], options: CaseOptions): CaseTexts {
  const known = withRole(documents, 'known');
  const authors = authorsOf(known, options.seed);
  const candidates = authors.filter(({ name }) => name === (options.candidate ?? name));
  if (authors.length === 0) throw new Problem('There is no known text. Add texts that the candidate wrote.');
  if (candidates.length === 0) {
    const names = listed(authors.map(({ name }) => name));
    throw new Problem(`There is no known author "${options.candidate}". Choose from ${names}.`);
  }
  const names = new Set(candidates.map(({ name }) => name));
  let texts = [
    ...withRole(documents, 'reference'),
    ...(options.otherKnown ? known.filter(({ author }) => !names.has(author)) : []),
  ];
  const stranger = options.without.find((name) => !documents.some(({ author }) => author === name));
  if (stranger !== undefined)
    throw new Problem(`There is no author "${stranger}" to leave out. Check the spelling.`);
  texts = texts.filter(({ author }) => !options.without.includes(author));

  const contents = new Set(candidates.flatMap((own) => own.texts.map(contentKey)));
  const copies = groupBy(texts, contentKey);
  const faults: [cause: string, applies: (text: Document) => boolean][] = [
    ['with no author (give each author a folder)', ({ author }) => author === ''],
    ['by a candidate', (text) => names.has(text.author) || contents.has(contentKey(text))],
    [
      'filed under two authors',
      (text) => copies.get(contentKey(text))!.some(({ author }) => author !== text.author),
    ],
  ];
  const warnings = faults.flatMap(([cause, applies]) => {
    const left = texts.filter(applies).map(({ name }) => name);
    texts = texts.filter((text) => !applies(text));
    return left.length ? `Left out ${counted(left.length, 'reference text')} ${cause}: ${listed(left)}.` : [];
  });
  const reference = authorsOf(texts, options.seed).filter(({ words }) => words > 0);
  const questioned = questionedOf(documents, options);
  return { documents: takingPart(documents, options), questioned, candidates, reference, warnings };
}
