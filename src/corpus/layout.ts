import { groupBy } from '../math/lists.ts';
import type { Role } from './document.ts';
import { byAddress, type Alias } from './layouts/aliases.ts';
import type { Entry } from './layouts/entry.ts';
import { rowsFor } from './layouts/listing.ts';
import { FOLDERS, NAMINGS, NO_AUTHORS, namingsFor, type Naming } from './layouts/naming.ts';
import { mailAuthors } from './layouts/owners.ts';
import { placesOf, type Place } from './layouts/places.ts';
import { unconfirmedNotes } from './layouts/unconfirmed.ts';
import type { Extract, Listed, Reading } from './reading.ts';
import { tidyName } from './roles.ts';

export interface Choice {
  readonly id: string;
  readonly label: string;
}

export interface Proposal {
  readonly layout: string;
  /** Every layout that could apply to these files, the likeliest first. */
  readonly choices: readonly Choice[];
  readonly entries: readonly Entry[];
  /** Sentences for the user, such as the rows of a table that match no file. */
  readonly notes: readonly string[];
}

export interface LayoutOptions {
  /** The id of a layout, in place of the likeliest. */
  readonly layout?: string;
  /** The name of the folder that the paths start from, where they do not include it. */
  readonly folder?: string;
  /** Tables from elsewhere, which may describe other files as well as these. */
  readonly tables?: readonly Reading[];
}

interface Found {
  readonly reading: Reading;
  readonly extract: Extract;
  readonly name: string;
  readonly place: Place;
  /** Whether its file holds the words of several people, which no file name can overrule. */
  readonly isShared: boolean;
  readonly row?: Listed;
}

const TABLE: Choice = { id: 'table', label: 'A table lists the files and their authors' };
const SENDERS: Choice = { id: 'senders', label: 'Each text names its sender or author' };

export const LAYOUT_IDS: readonly string[] = [...NAMINGS, SENDERS, TABLE].map(({ id }) => id);

function textsOf(readings: readonly Reading[], folder?: string): Found[] {
  const files = readings.filter(({ extracts }) => extracts.length > 0);
  const places = placesOf(
    // A folder of Slack's is a channel, which may be named "test".
    files.map(({ path, format }) => (format === 'slack' ? path.replace(/[^/]+\/(?=[^/]+$)/, '') : path)),
    folder,
  );
  return files.flatMap((reading, at) => {
    const confirmed = reading.extracts.filter(({ isUnconfirmed }) => !isUnconfirmed);
    const isShared = reading.isChat || confirmed.some(({ sender }) => sender !== confirmed[0].sender);
    return reading.extracts.map((extract) => {
      const name = extract.part ? `${reading.path}#${extract.part}` : reading.path;
      return { reading, extract, name, place: places[at], isShared };
    });
  });
}

/** Senders count for more than folders, unless the folders already part them: `inbox` is no author. */
function prefersSenders(texts: readonly Found[], naming: Naming): boolean {
  if (!texts.every(({ extract }) => extract.sender !== undefined)) return false;
  const folders = [...groupBy(texts, ({ place }) => naming.authorOf(place)).values()];
  const senders = folders.map((group) => new Set(group.map(({ extract }) => extract.sender)));
  const areParted =
    senders.every(({ size }) => size === 1) &&
    new Set(senders.flatMap((set) => [...set])).size === folders.length;
  return naming !== FOLDERS || !areParted;
}

function choicesFor(texts: readonly Found[], namings: readonly Naming[]): Choice[] {
  const table = texts.some(({ row }) => row?.author !== undefined) ? [TABLE] : [];
  const senders = texts.some(({ extract }) => extract.sender) ? [SENDERS] : [];
  const confirmed = texts.filter(({ extract }) => !extract.isUnconfirmed);
  const rest = prefersSenders(confirmed, namings[0])
    ? [...senders, ...namings]
    : [namings[0], ...senders, ...namings.slice(1)];
  return [...table, ...rest].map(({ id, label }) => ({ id, label }));
}

/** As in JGAAP, a table that gives some authors and leaves others blank marks the blank ones as questioned. */
function rolesOf(texts: readonly Found[], given: Role): Role[] {
  const stated = texts.map(({ row, extract }) => row?.author ?? extract.sender);
  const hasBlanks = stated.includes('') && stated.some(Boolean);
  const roles = texts.map(
    ({ row, extract, place }, at): Role | undefined =>
      row?.role ??
      extract.role ??
      place.role ??
      (hasBlanks ? (stated[at] === '' ? 'questioned' : 'known') : undefined),
  );
  if (new Set(roles).size < 2) return roles.map(() => given);
  // Another collection's known texts can serve as this one's reference.
  const known = given === 'reference' && !roles.includes('reference') ? given : 'known';
  return roles.map((role = 'known') => (role === 'known' ? known : role));
}

/** Works out who wrote what from how the files are arranged. `role` is the one that the user gave them. */
export function proposeLayout(
  readings: readonly Reading[],
  role: Role,
  options: LayoutOptions = {},
): Proposal {
  const found = textsOf(readings, options.folder);
  const names = [...new Set(found.flatMap(({ reading, name }) => [reading.path, name]))];
  const { rows: own, notes } = rowsFor(
    names,
    readings.filter(({ listing }) => listing),
  );
  const rows = rowsFor(names, options.tables ?? [], own).rows;
  const texts = found.map((text) => ({ row: rows.get(text.name) ?? rows.get(text.reading.path), ...text }));
  const roles = rolesOf(texts, role);
  const namings = new Map(
    [...groupBy(texts.keys(), (at) => roles[at])].map(([each, indices]) => [
      each,
      namingsFor([...new Set(indices.map((at) => texts[at].place))], each),
    ]),
  );
  const choices = choicesFor(texts, namings.get('known') ?? namings.get(role) ?? [NO_AUTHORS]);
  const layout = options.layout ?? choices[0].id;
  const chosen = NAMINGS.find(({ id }) => id === options.layout);
  const usesSenders = layout === SENDERS.id || (layout === TABLE.id && choices.at(1)?.id === SENDERS.id);
  const ownerOf = (at: number): string =>
    tidyName((chosen ?? namings.get(roles[at])?.[0] ?? NO_AUTHORS).authorOf(texts[at].place));
  const filed = texts.flatMap(({ extract, name, row }, at) =>
    usesSenders || (layout === TABLE.id && row?.author !== undefined)
      ? []
      : { extract, name, owner: ownerOf(at) },
  );
  const mail = mailAuthors(filed, chosen !== undefined);
  const authors = byAddress(
    texts.map(({ reading, extract, name, isShared, row }, at): Alias => {
      // A table's row for a message does not speak for its attachments.
      if (extract.isUnconfirmed && (layout !== TABLE.id || !rows.get(name)?.author)) return { name: '' };
      const typed = layout === TABLE.id ? row?.author : undefined;
      if (typed !== undefined) return { name: typed, key: typed.toLowerCase() };
      const { sender, metadata } = extract;
      const mailAuthor = mail.authors.get(extract);
      if (mailAuthor) return mailAuthor;
      // Cells are typed in any letter case, and one address may go by several names.
      if (sender !== undefined && (usesSenders || (isShared && !chosen)))
        return {
          name: sender,
          key:
            reading.columns && !(extract.isMail && metadata.address)
              ? sender.toLowerCase()
              : metadata.address,
        };
      return { name: ownerOf(at) };
    }),
  );
  const entries = texts.map(({ reading, extract, name, row }, at) => ({
    reading,
    extract,
    name,
    role: roles[at],
    author: authors.names[at],
    metadata: { ...extract.metadata, ...row?.metadata },
  }));
  return {
    layout,
    choices,
    entries,
    notes: [...notes, ...authors.notes, ...mail.notes, ...unconfirmedNotes(entries)],
  };
}
