import { listed } from '../core/wording.ts';
import { groupBy } from '../math/lists.ts';
import { unified } from './layouts/aliases.ts';
import type { Extract, Reading } from './reading.ts';
import { tidyName } from './roles.ts';

/** As a sender, whoever made the export, which does not name them. */
export const OWNER = '<owner>';

const UNNAMED = 'Owner of ';
export const isOwner = (author: string): boolean => author.startsWith(UNNAMED);

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
const accountOf = ({ sender, metadata }: Extract): string | undefined =>
  sender === OWNER ? OWNER : metadata.account;

/** A table's columns may have any names. */
const hasAccounts = ({ extracts, columns }: Reading): boolean =>
  extracts.some((extract) => (columns ? extract.sender === OWNER : accountOf(extract) !== undefined));

function renamed(reading: Reading, nameOf: (extract: Extract) => string | undefined): Reading {
  const extracts = reading.extracts.map((extract) => {
    const sender = nameOf(extract) ?? extract.sender;
    return sender === extract.sender ? extract : { ...extract, sender };
  });
  return { ...reading, extracts };
}

/** Names senders from the nearest list of people in their folder or above it. Two files need not have one owner. */
function listedIn(reading: Reading, lists: readonly Reading[]): Reading {
  const { path, format } = reading;
  const people = lists.find((list) => list.format === format && path.startsWith(folderOf(list.path)))?.people;
  return renamed(reading, (extract) => {
    const account = accountOf(extract) ?? '';
    const name = people?.get(account);
    return name ? tidyName(name) : account === OWNER ? UNNAMED + path : undefined;
  });
}

/** One name for each account of an app, and no name for two. */
function namesOf(readings: readonly Reading[]): Map<string | undefined, string> {
  const aliases = readings.flatMap(({ extracts, columns }) =>
    extracts.flatMap(({ sender = '', metadata: { account } }) =>
      account && !columns ? [{ name: sender, key: account }] : [],
    ),
  );
  const { names } = unified(aliases);
  const accounts = new Map(aliases.map(({ key }, at) => [key, names[at]]));
  return new Map(
    [...groupBy(accounts, ([, name]) => name).values()].flatMap((namesakes) =>
      namesakes.map(([account, name]) => [account, namesakes.length > 1 ? `${name} (${account})` : name]),
    ),
  );
}

function withNote(reading: Reading): Reading {
  const unnamed = reading.extracts.flatMap(({ sender, metadata }) =>
    sender && sender === metadata.account ? [sender] : [],
  );
  if (unnamed.length === 0) return reading;
  const note = `Senders go by their ids where no file that was given names them: ${listed([...new Set(unnamed)])}.`;
  return { ...reading, notes: [...(reading.notes ?? []), note] };
}

/** Where an export keeps what was sent in its chats: in `files`, or beside WhatsApp's chat. */
function attachmentFolders({ path, format }: Reading): string[] {
  const folder = folderOf(path);
  if (format === 'whatsapp') return /WhatsApp[^/]*\/$/i.test(folder) || path === '_chat.txt' ? [folder] : [];
  return /^(?:telegram|messenger)/.test(format) ? [`${folder}files/`] : [];
}

/** Anyone may have written a file that was sent in a chat. */
export function withAttachmentsUnconfirmed(readings: readonly Reading[]): readonly Reading[] {
  const folders = new Set(readings.flatMap(attachmentFolders));
  const isAttached = ({ path, extracts }: Reading): boolean =>
    folders.has(folderOf(path).replace(/chats\/chat_\d+\//, '')) &&
    extracts.every(({ sender }) => sender === undefined);
  return readings.map((reading) =>
    folders.size > 0 && isAttached(reading)
      ? { ...reading, extracts: reading.extracts.map((extract) => ({ ...extract, isUnconfirmed: true })) }
      : reading,
  );
}

/** Settles the senders that one file cannot name by itself, from all the files of an import. */
export function withSendersNamed(readings: readonly Reading[]): Reading[] {
  const lists = readings
    .filter(({ people }) => people?.size)
    .sort((a, b) => folderOf(b.path).length - folderOf(a.path).length);
  const chats = new Map(readings.filter(hasAccounts).map((reading) => [reading, listedIn(reading, lists)]));
  const names = new Map(
    [...groupBy(chats.values(), ({ format }) => format)].map(([format, alike]) => [format, namesOf(alike)]),
  );
  return readings.map((reading) => {
    const chat = chats.get(reading);
    if (!chat) return reading;
    return withNote(renamed(chat, ({ metadata }) => names.get(chat.format)?.get(metadata.account)));
  });
}
