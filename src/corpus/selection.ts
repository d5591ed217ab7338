import { Problem } from '../core/problem.ts';
import { listed } from '../core/wording.ts';
import { compareStrings } from '../math/lists.ts';
import { contentKey, type Prose, type Document, compareContents, type Role } from './document.ts';
import { hasSeveral } from './labels.ts';

const plain = (name: string): string =>
  name
    .trim()
    .normalize()
    .toLowerCase()
    .replace(/\s*,\s*/g, ',');

const meantBy = (typed: string, authors: readonly string[]): string | undefined =>
  authors.find((own) => own === typed) ?? authors.find((own) => plain(own) === plain(typed));

/** The author whom the user means, in whatever case the name was typed. */
export function authorNamed(typed: string, authors: readonly string[]): string {
  const found = meantBy(typed, authors);
  if (found === undefined)
    throw new Problem(`No known text is by "${typed}". The authors are ${listed(authors, 12)}.`);
  return found;
}

/** A list is typed with commas, which also part a name such as "Doe, Jane". Its parts are joined again. */
function authorsNamed(typed: readonly string[], authors: readonly string[]): string[] {
  const isEachFound = typed.every((name) => meantBy(name, authors) !== undefined);
  const found: string[] = [];
  for (let from = 0, to; from < typed.length; from = to) {
    to = isEachFound ? from + 1 : typed.length;
    while (to > from + 1 && meantBy(typed.slice(from, to).join(), authors) === undefined) to--;
    found.push(authorNamed(typed.slice(from, to).join(), authors));
  }
  return found;
}

/** Leaves out the known texts of all other authors, if any are named. */
export function ofAuthors<Text extends Pick<Document, 'role' | 'author'>>(
  texts: readonly Text[],
  wanted?: readonly string[],
): readonly Text[] {
  if (!wanted) return texts;
  const authors = [...new Set(texts.filter(({ role }) => role === 'known').map(({ author }) => author))];
  const kept = new Set(authorsNamed(wanted, authors));
  return texts.filter(({ role, author }) => role !== 'known' || kept.has(author));
}

export function withRole(documents: readonly Document[], role: Role): Document[] {
  return documents.filter((document) => document.role === role);
}

/** The known texts by author and content, so that neither their names nor their order can affect a result. */
export function knownTexts(documents: readonly Document[]): Document[] {
  const known = documents.filter(({ role, text }) => role === 'known' && text !== '');
  if (known.length === 0)
    throw new Problem('There are no known texts. Add a folder with one subfolder for each author.');
  if (hasSeveral(known))
    throw new Problem(
      'Some known texts have several labels. Give texts all their labels in Tools, or ask about one.',
      'publius classify, --one-against-rest',
    );
  const unnamed = known.filter(({ author }) => author === '').map(({ name }) => name);
  if (unnamed.length > 0) {
    throw new Problem(
      `No author is given for ${listed(unnamed)}. Put each author’s texts in a folder of their own, or name the files Author_Title.txt.`,
    );
  }
  if (known.every(({ author }) => author === known[0].author)) {
    throw new Problem(
      `All the known texts are by ${known[0].author}, and attribution chooses among two or more authors. ` +
        'Add another author’s texts or, if each file is another’s, choose a file for each author. Whether this one person wrote a text is a question for verification.',
      '--layout files',
    );
  }
  return known.sort((a, b) => compareStrings(a.author, b.author) || compareContents(a, b));
}

export function questionedTexts(documents: readonly Document[]): Document[] {
  const questioned = withRole(documents, 'questioned');
  if (questioned.length === 0)
    throw new Problem('There is no questioned text. Add the text whose author you want to know.');
  return questioned;
}

/** The questioned text with this id or name; the first if none is given. */
export function questionedText(documents: readonly Document[], wanted?: string): Document {
  const all = questionedTexts(documents);
  const found =
    wanted === undefined
      ? all[0]
      : (all.find(({ id }) => id === wanted) ?? all.find(({ name }) => name === wanted));
  if (!found) throw new Problem(`There is no questioned text "${wanted}". Give its name as in the answers.`);
  return found;
}

/** For each text, the place of its first copy, by which folds keep copies together. */
export function copyGroups(texts: readonly Prose[]): Int32Array {
  const keys = texts.map(contentKey);
  const firsts = new Map(keys.map((key, at) => [key, at] as const).reverse());
  return Int32Array.from(keys, (key) => firsts.get(key) as number);
}
