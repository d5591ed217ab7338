import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { contentKey, type Document } from '../../corpus/document.ts';
import { withRole } from '../../corpus/selection.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { writerOf, type Author } from '../../representation/writers.ts';
import type { CaseTexts } from '../../validation/verification/questions.ts';
import type { CaseOptions } from './options.ts';

function authorsOf(texts: readonly Document[], seed: number): Author[] {
  return [...groupBy(texts, ({ author }) => author)]
    .map(([name, own]) => writerOf(name, own, seed))
    .sort((a, b) => compareStrings(a.name, b.name));
}

function questionedOf(documents: readonly Document[], { texts, pool, seed }: CaseOptions): Author[] {
  const all = withRole(documents, 'questioned');
  const isCalled = ({ id, name }: Document, wanted: string): boolean => id === wanted || name === wanted;
  const missing = texts?.find((wanted) => !all.some((text) => isCalled(text, wanted)));
  if (all.length === 0)
    throw new Problem('There is no questioned text. Add the text whose author is in doubt.');
  if (missing !== undefined)
    throw new Problem(
      `There is no questioned text "${missing}". Choose from ${listed(all.map(({ name }) => name))}.`,
    );
  const chosen = all.filter((text) => texts?.some((wanted) => isCalled(text, wanted)) ?? true);
  if (!pool || chosen.length === 1) return chosen.map((text) => writerOf(text.name, [text], seed));
  return [writerOf(`${chosen.length} pooled texts`, chosen, seed)];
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
  return { documents, questioned: questionedOf(documents, options), candidates, reference, warnings };
}
