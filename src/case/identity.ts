import { baseName } from '../corpus/paths.ts';
import { groupBy } from '../math/lists.ts';
import { textsAt } from './contents.ts';
import { hashOf, type Place, type StoredText } from './format.ts';

export type NewText = Omit<StoredText, 'id'>;
/** The hash of each original, by the place where it is stored. */
export type Originals = ReadonlyMap<string, string>;

/**
 * An exhibit is a file's bytes and name, in whichever folder; it has one set of texts, or in a table one for each column.
 * A file that mends an exhibit is that exhibit under any name.
 */
function sourceOf({ exhibit: { sha256, path, options } }: NewText, mended: ReadonlySet<string>): string {
  // Browsers and Publius number a second copy.
  const name = mended.has(sha256)
    ? ''
    : baseName(path)
        .normalize('NFC')
        .toLowerCase()
        .replace(/ \(\d+\)(?=\.[^.]*$|$)/, '');
  return JSON.stringify([sha256, name, (options?.columns as { text?: string } | undefined)?.text]);
}

/** Those of the texts whose files' bytes the others share. */
function sharing<Text extends NewText>(texts: readonly Text[], others: readonly NewText[]): Text[] {
  const hashes = new Set(others.map(({ exhibit }) => exhibit.sha256));
  return texts.filter(({ exhibit }) => hashes.has(exhibit.sha256));
}

/** Reads what {@link heldAs} compares. A damaged file of words is passed over, since the import may be meant to mend it. */
export async function originalsOf(
  folder: string,
  held: readonly StoredText[],
  given: readonly NewText[],
): Promise<Originals> {
  const places = [...sharing(held, given), ...sharing(given, held)].map(({ original }): Place => original);
  const hashes = new Map<string, string>();
  for (const inPack of groupBy(places, ([pack]) => pack).values()) {
    const texts = await textsAt(folder, inPack).catch(() => []);
    texts.forEach((text, at) => hashes.set(inPack[at].join(), hashOf(text)));
  }
  return hashes;
}

/**
 * The text of the case that each given one is, if any. A text is known by its exhibit and its place in it, whatever has
 * become of its name, role, author and exclusions. The place is told by the words before the number, since a better
 * reader may find more texts in a file than an earlier one did.
 */
export function heldAs(
  documents: readonly StoredText[],
  given: readonly NewText[],
  originals: Originals,
  mended: ReadonlySet<string>,
): Map<NewText, StoredText> {
  const held = sharing(documents, given);
  const wordsOf = ({ original }: NewText): string => originals.get(original.join()) ?? original.join();
  const likenesses: ((text: NewText) => unknown[])[] = [
    (text) => [wordsOf(text), text.author, text.name],
    (text) => [wordsOf(text), text.author],
    (text) => [wordsOf(text), text.part],
    (text) => [wordsOf(text)],
    (text) => [text.part],
  ];
  const pairs = new Map<NewText, StoredText>();
  const unpaired = new Set(held.toReversed());
  const wanted = sharing(given, held);
  for (const likeness of likenesses) {
    const keyOf = (text: NewText): string => JSON.stringify([sourceOf(text, mended), ...likeness(text)]);
    const alike = groupBy(unpaired, keyOf);
    for (const text of wanted) {
      const match = pairs.has(text) ? undefined : alike.get(keyOf(text))?.pop();
      if (match && unpaired.delete(match)) pairs.set(text, match);
    }
  }
  // A file that was split in another way has no more words than before.
  const bySource = groupBy(held, (text) => sourceOf(text, mended));
  for (const text of wanted.filter((text) => !pairs.has(text))) {
    const first = bySource.get(sourceOf(text, mended))?.[0];
    if (first && first.exhibit.options?.heading !== text.exhibit.options?.heading) pairs.set(text, first);
  }
  return pairs;
}
