import { baseName } from '../corpus/paths.ts';
import { mayRepeat, repeatsAmong, sendingAmong } from '../corpus/repeats.ts';
import { isOwner } from '../corpus/senders.ts';
import { groupBy } from '../math/lists.ts';
import { textsAt } from './contents.ts';
import { hashOf, type Place, type StoredText } from './format.ts';

export type NewText = Omit<StoredText, 'id'>;
/** The hash of each original, by the place where it is stored. */
export type Originals = ReadonlyMap<string, string>;

/** A message of this length is no stock reply. */
const LEAST_TELLING_BYTES = 40;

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

/** Those of the texts that were sent at the same time as one of the others. */
function coinciding<Text extends NewText>(texts: readonly Text[], others: readonly NewText[]): Text[] {
  const sendingOf = sendingAmong([...texts, ...others]);
  const times = new Set(others.flatMap(({ metadata }) => sendingOf(metadata) ?? []));
  return texts.filter(({ metadata }) => times.has(sendingOf(metadata) ?? ''));
}

/** Reads what {@link heldAs} and {@link heldFromOtherFiles} compare. A damaged file of words is passed over, since the import may be meant to mend it. */
export async function originalsOf(
  folder: string,
  held: readonly StoredText[],
  given: readonly NewText[],
): Promise<Originals> {
  const compared = [sharing, coinciding].flatMap((among) => [...among(held, given), ...among(given, held)]);
  const places = [...new Set(compared)].map(({ original }): Place => original);
  const hashes = new Map<string, string>();
  for (const inPack of groupBy(places, ([pack]) => pack).values()) {
    const texts = await textsAt(folder, inPack).catch(() => []);
    texts.forEach((text, at) => hashes.set(inPack[at].join(), hashOf(text)));
  }
  return hashes;
}

const wordsIn =
  (originals: Originals) =>
  ({ original }: NewText): string =>
    originals.get(original.join()) ?? original.join();

/** Pairs each wanted text with a held one that is still free and has its key, trying one key after another. */
function paired(
  held: readonly StoredText[],
  wanted: readonly NewText[],
  keys: readonly ((text: NewText) => unknown[])[],
): Map<NewText, StoredText> {
  const pairs = new Map<NewText, StoredText>();
  const unpaired = new Set(held.toReversed());
  for (const key of keys) {
    const keyOf = (text: NewText): string => JSON.stringify(key(text));
    const alike = groupBy(unpaired, keyOf);
    for (const text of wanted) {
      const match = pairs.has(text) ? undefined : alike.get(keyOf(text))?.pop();
      if (match && unpaired.delete(match)) pairs.set(text, match);
    }
  }
  return pairs;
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
  const wordsOf = wordsIn(originals);
  const keys: ((text: NewText) => unknown[])[] = [
    (text) => [wordsOf(text), text.author, text.name],
    (text) => [wordsOf(text), text.author],
    (text) => [wordsOf(text), text.part],
    (text) => [wordsOf(text)],
    (text) => [text.part],
  ];
  const wanted = sharing(given, held);
  const pairs = paired(
    held,
    wanted,
    keys.map((key) => (text) => [sourceOf(text, mended), ...key(text)]),
  );
  // A file that was split in another way has no more words than before.
  const bySource = groupBy(held, (text) => sourceOf(text, mended));
  for (const text of wanted.filter((text) => !pairs.has(text))) {
    const first = bySource.get(sourceOf(text, mended))?.[0];
    if (first && first.exhibit.options?.heading !== text.exhibit.options?.heading) pairs.set(text, first);
  }
  return pairs;
}

const fileOf = ({ exhibit }: NewText): string => exhibit.sha256 + exhibit.path;

function wholeFiles(texts: readonly NewText[]): Set<NewText> {
  return new Set([...groupBy(texts, fileOf).values()].filter(({ length }) => length === 1).flat());
}

/** Those of an import's messages that another of its files has too. Texts that the case holds are never among them. */
export function repeatedInImport(
  given: readonly NewText[],
  held: ReadonlyMap<NewText, StoredText>,
): Set<NewText> {
  const whole = wholeFiles(given);
  const heldFirst = given.toSorted((a, b) => Number(held.has(b)) - Number(held.has(a)));
  const repeats = repeatsAmong(heldFirst, (text) => {
    const { role, author, analysed } = text;
    return { file: fileOf(text), isWhole: whole.has(text), role, author, hash: analysed.sha256 };
  });
  for (const text of held.keys()) repeats.delete(text);
  return repeats;
}

/**
 * The message of the case that each wanted one is, though it comes in another file, such as a later export of the chat.
 * Its time and words tell it. Two people may send the same few words at once, so a short one needs its author too,
 * under the name that `presentName` gives.
 */
export function heldFromOtherFiles(
  documents: readonly StoredText[],
  wanted: readonly NewText[],
  originals: Originals,
  presentName: (text: NewText) => string,
): Map<NewText, StoredText> {
  const wordsOf = wordsIn(originals);
  const whole = wholeFiles(wanted);
  const messages = wanted.filter((text) => mayRepeat({ role: text.role, isWhole: whole.has(text) }));
  const given = new Set(messages);
  const authorOf = (text: NewText): string => (given.has(text) ? presentName(text) : text.author);
  const sendingOf = sendingAmong([...documents, ...messages]);
  const messageOf = (text: NewText): unknown[] => [sendingOf(text.metadata), wordsOf(text)];
  return paired(coinciding(documents, messages), coinciding(messages, documents), [
    (text) => [...messageOf(text), authorOf(text)],
    (text) => [...messageOf(text), text.original[2] < LEAST_TELLING_BYTES && authorOf(text)],
    // Each backup of a phone has another name for its owner.
    (text) => [...messageOf(text), given.has(text) && !isOwner(text.author)],
  ]);
}
