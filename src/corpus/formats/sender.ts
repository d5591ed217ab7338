import libmime from 'libmime';
import addressparser from 'nodemailer/lib/addressparser';
import { tidyName } from '../roles.ts';

/** A message's header fields, by their names in lower case. */
export type Fields = Readonly<Partial<Record<string, readonly string[]>>>;

export interface Person {
  readonly name: string;
  /** In lower case. Empty where none is known that is this person's alone. */
  readonly address: string;
}

/** Pipermail writes "ann at example.org (Ann Lee)", with the word in the list's language. */
const SPELT_OUT = /^([^\s<>"@]+) [\p{L}]{1,5} ([\w-]+(?:\.[\w-]+)+)(?: \((.*)\))?$/u;
const NAME_AND_ADDRESS = /^"?(.*?)"?\s*<([^<>\s]+@[^<>\s]+)>$/;
/** How lists name a member whose message they send from their own address. The first group is the member. */
const RELAYED = [
  /^'(.+)' .*\p{L}/u,
  /^(.+?) \((?:\S+ )?via .+\)$/,
  /^(.+?) via(?: .+)?$/,
  /^.+ [Oo]n [Bb]ehalf [Oo]f (.+)$/,
  /^(.+?) \S+@\S+ \[[\w-]+\]$/,
];
/** An address from which a service sends many people's words. */
const SERVICE = /^(?:.*[._+-])?(?:no[._-]?reply|do[._-]?not[._-]?reply|notifications?)(?:[._+-].*)?@/;
const LIST_SERVER = /bounce|owner|request|admin|list|daemon/;

export function personOf(name = '', address = ''): Person {
  // Some programs encode the name and the address together, as one word.
  const [, shown = name, inner = ''] = NAME_AND_ADDRESS.exec(name.trim()) ?? [];
  return { name: tidyName(shown), address: (address || inner).toLowerCase() };
}

export function peopleIn(field = ''): Person[] {
  const spelt = SPELT_OUT.exec(field.trim());
  if (spelt) return [personOf(libmime.decodeWords(spelt.at(3) ?? ''), `${spelt[1]}@${spelt[2]}`)];
  return addressparser(field, { flatten: true }).map(({ name, address }) => {
    const shown = libmime.decodeWords(name);
    return !address && /^\S+@\S+$/.test(shown) ? personOf('', shown) : personOf(shown, address);
  });
}

/** The member behind a list's address, which must not make one author of all its members. */
function unrelayed(from: Person, fields: Fields): Person {
  const member = RELAYED.map((pattern) => pattern.exec(from.name)?.[1]).find(Boolean);
  const isOfList = [fields['list-post'], fields['x-beenthere'], fields['mailing-list']].some((values) =>
    values?.[0]
      .toLowerCase()
      .split(/[\s<>:;]/)
      .includes(from.address),
  );
  if (member === undefined && !((isOfList || SERVICE.test(from.address)) && from.name)) return from;
  const name = (member ?? from.name).replace(/^["']|["']$/g, '');
  const named = (field: string): Person[] => peopleIn(fields[field]?.[0]);
  const own = [
    ...['x-original-from', 'x-original-sender', 'x-mailfrom'].flatMap(named),
    ...['reply-to', 'cc'].flatMap(named).filter((person) => person.name === name),
  ].find(({ address }) => address !== from.address && !SERVICE.test(address));
  return { name, address: own?.address ?? '' };
}

/**
 * Who wrote a message. Nobody is known to where it names several, or where one person sent it on behalf of another:
 * either may have typed it.
 */
export function writerOf(
  from: readonly Person[],
  sender: Person | undefined,
  fields: Fields,
): Person | 'in doubt' | undefined {
  const addressed = from.filter(({ address }) => address);
  if (new Set(addressed.map(({ address }) => address)).size > 1) return 'in doubt';
  const first = addressed.at(0) ?? from.at(0);
  if (!first || (!first.name && !first.address)) return undefined;
  const writer = unrelayed(first, fields);
  const isDelegated =
    sender?.name &&
    sender.name !== first.name &&
    sender.address !== first.address &&
    !fields['list-id'] &&
    !LIST_SERVER.test(sender.address.replace(/@.*|^\/.*/, '')) &&
    !SERVICE.test(sender.address);
  return isDelegated ? 'in doubt' : writer;
}
