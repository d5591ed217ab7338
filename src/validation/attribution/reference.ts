import { counted, listed } from '../../core/wording.ts';
import { compareContents, contentKey, type Document } from '../../corpus/document.ts';
import { withRole } from '../../corpus/selection.ts';
import { groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { UNDETERMINED, kinOf } from '../../text/language/tags.ts';
import {
  areAlike,
  registerDistance,
  registerOf,
  sampleOf,
  type Register,
  type RegisterModel,
} from '../register/register.ts';

/** A candidate or a reference author. */
export interface Author {
  readonly texts: readonly Document[];
  readonly language: string;
  readonly register: Register;
}

export interface Reference {
  readonly authors: readonly Author[];
  readonly warnings: readonly string[];
}

const LEAST_WORDS = 100;
/** More add time and little else. */
const MOST_AUTHORS = 60;
/** A reference author gives as many words as the fullest candidate, within these limits. */
const WORDS = { least: 2000, most: 10_000 };

export const wordsIn = (texts: readonly Document[]): number => sum(texts.map(({ words }) => words));

export function authorOf(texts: readonly Document[], model: RegisterModel): Author {
  const sample = sampleOf(texts);
  return { texts, language: kinOf(sample.language), register: registerOf(sample, model) };
}

/** Whether one author's texts show what an outsider's would look like beside the other's. */
export function arePeers(a: Author, b: Author, model: RegisterModel): boolean {
  const shareLanguage = a.language === b.language || [a.language, b.language].includes(UNDETERMINED);
  return shareLanguage && areAlike(a.register, b.register, 'authors', model);
}

function upTo(texts: readonly Document[], most: number): Document[] {
  let taken = 0;
  return texts.filter(({ words }) => (taken += words) - words < most);
}

/** The reference authors who can stand in for an outsider, in an order that owes nothing to their names. */
export function referenceOf(
  documents: readonly Document[],
  candidates: readonly Author[],
  model: RegisterModel,
): Reference {
  const given = withRole(documents, 'reference').toSorted(compareContents);
  if (given.length === 0) return { authors: [], warnings: [] };
  const known = candidates.flatMap(({ texts }) => texts);
  const [names, contents] = [new Set(known.map(({ author }) => author)), new Set(known.map(contentKey))];
  const isCandidates = (text: Document): boolean => names.has(text.author) || contents.has(contentKey(text));
  const others = given.filter((text) => !isCandidates(text));
  // A text without an author is taken to have one of its own.
  const groups = [...groupBy(others, (text) => text.author || contentKey(text)).values()];
  const fullest = Math.max(...candidates.map(({ texts }) => wordsIn(texts)));
  const most = Math.min(WORDS.most, Math.max(WORDS.least, fullest));
  const authors = groups
    .filter((texts) => wordsIn(texts) >= LEAST_WORDS)
    .map((texts) => authorOf(upTo(texts, most), model));
  const [fitting, unlike] = [true, false].map((wanted) =>
    authors.filter((own) => candidates.some((candidate) => arePeers(own, candidate, model)) === wanted),
  );
  const distances = new Map(
    fitting.map((own) => [
      own,
      Math.min(...candidates.map(({ register }) => registerDistance(own.register, register, model).distance)),
    ]),
  );
  const nameOf = ([{ author, name }]: readonly Document[]): string => author || name;
  const leftOut = (noun: string, left: readonly string[], why: string): string[] =>
    left.length > 0 ? [`Left out ${counted(left.length, noun)} (${listed(left.toSorted())}) ${why}`] : [];
  return {
    authors: fitting.toSorted((a, b) => distances.get(a)! - distances.get(b)!).slice(0, MOST_AUTHORS),
    warnings: [
      ...leftOut(
        'reference text',
        given.filter(isCandidates).map(({ name }) => name),
        'by a candidate. Reference texts must be by other people.',
      ),
      ...leftOut(
        'reference author',
        groups.filter((texts) => wordsIn(texts) < LEAST_WORDS).map(nameOf),
        `with fewer than ${LEAST_WORDS} words. Give each author’s texts a folder.`,
      ),
      ...leftOut(
        'reference author',
        unlike.map(({ texts }) => nameOf(texts)),
        'whose texts differ from every candidate’s in kind, subject or language. Get reference texts from the same setting as the known ones.',
      ),
    ],
  };
}
