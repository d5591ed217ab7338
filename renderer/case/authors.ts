import type { Role } from '../../src/corpus/document.ts';
import { ROLES } from './setup.ts';

interface Attributed {
  readonly role: Role;
  readonly author: string;
}

export interface Author<Text> extends Attributed {
  readonly texts: Text[];
}

const ORDER = Object.keys(ROLES);

/** Texts by role, and within a role by author. */
export function byAuthor<Text extends Attributed>(texts: readonly Text[]): Author<Text>[] {
  const authors = new Map<string, Author<Text>>();
  for (const text of texts) {
    const key = `${text.role} ${text.author}`;
    const held = authors.get(key);
    if (held) held.texts.push(text);
    else authors.set(key, { role: text.role, author: text.author, texts: [text] });
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...authors.values()].sort(
    (a, b) => ORDER.indexOf(a.role) - ORDER.indexOf(b.role) || compare(a.author, b.author),
  );
}
