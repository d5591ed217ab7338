import { joined, type Document } from '../../corpus/document.ts';
import { columnNamed, valueIn } from '../../corpus/works.ts';
import { groupBy } from '../../math/lists.ts';

/** One text for each author, or each value of a column. It keeps the author and the metadata that all its parts have. */
export function pooledBy(texts: readonly Document[], typed?: string): readonly Document[] {
  if (typed === undefined) return texts;
  const column = typed.toLowerCase() === 'author' ? undefined : columnNamed(texts, typed);
  const keyOf = (text: Document): unknown =>
    (text.role === 'known' && (column ? valueIn(text, column) : text.author)) || text;
  return [...groupBy(texts, keyOf)].map(([key, own]) => {
    const [first] = own;
    if (key === first) return first;
    const metadata = Object.entries(first.metadata).filter(([name]) =>
      own.every((text) => valueIn(text, name) === valueIn(first, name)),
    );
    return {
      ...joined(own),
      name: column ? first.metadata[column].trim() : first.author,
      author: own.every(({ author }) => author === first.author) ? first.author : '',
      metadata: Object.fromEntries(metadata),
    };
  });
}
