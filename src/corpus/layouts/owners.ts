import { advised } from '../../core/advice.ts';
import { counted, listed } from '../../core/wording.ts';
import { groupBy } from '../../math/lists.ts';
import type { Extract } from '../reading.ts';
import type { Alias } from './aliases.ts';

/** A text, with the author that its folder or its file's name would give it. */
export interface Filed {
  readonly extract: Extract;
  readonly name: string;
  readonly owner: string;
}

const INBOX =
  /(?:^|[/#])(?:inbox|received|posteingang|boîte de réception|bandeja de entrada|posta in arrivo|postvak in|inkorg|входящие|收件箱|受信トレイ)(?:[/.#]|$)/i;
/** Words that many names and addresses share. */
const NO_NAME = new Set('the and van von der den del mrs mail mails email emails sent inbox'.split(' '));

function nameWords(name: string): string[] {
  const spaced = name.replace(/@\S*/g, '').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const plain = spaced.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return (plain.match(/\p{L}{2,}|\d+/gu) ?? []).filter((word) => !NO_NAME.has(word));
}

/** Whether a label such as "Lee", "lee-a" or "Ann Lee (suspect)" fits a person. "Ann Day" does not fit Ann Lee. */
function fits(label: string, person: string): boolean {
  const [wanted, held] = [nameWords(label), nameWords(person)];
  const isWithin = (part: string[], whole: string[]): boolean => part.every((word) => whole.includes(word));
  if (wanted.length === 0 || held.length === 0) return false;
  return isWithin(wanted, held) || isWithin(held, wanted) || held.includes(wanted.join(''));
}

const senderOf = ({ extract }: Filed): string => extract.sender ?? '';
const keyOf = (one: Filed): string => one.extract.metadata.address || senderOf(one);
const isMail = ({ extract }: Filed): boolean => Boolean(extract.isMail && extract.sender);

/** An address counts only where it spells all of the label: ann@ may be any Ann. */
function isFrom(one: Filed, label: string): boolean {
  const inAddress = keyOf(one).includes('@') ? nameWords(keyOf(one)) : [];
  return (
    fits(label, senderOf(one)) || (inAddress.length >= nameWords(label).length && fits(label, keyOf(one)))
  );
}

/** Whether it went to someone who fits the label, and who is not its sender. */
function isTo(one: Filed, label: string): boolean {
  const recipients = (one.extract.metadata.to || '').split(/[,;]/);
  const isSender = (recipient: string): boolean =>
    recipient.toLowerCase().includes(keyOf(one)) || recipient.trim() === senderOf(one);
  return (
    !recipients.some(isSender) && recipients.some((each) => each.split('<').some((name) => fits(label, name)))
  );
}

/** The keys of the senders whom a folder's name fits. It may fit two: "Lee" holds mail from Ann Lee's brother too. */
function namedSenders(label: string, mail: readonly Filed[]): string[] {
  const named = [...groupBy(mail, keyOf).values()].filter(
    (sent) => sent.some((one) => isFrom(one, label)) && !sent.every((one) => isTo(one, label)),
  );
  const people = new Set(named.map(([one]) => nameWords(senderOf(one)).sort().join()));
  return people.size === 1 ? named.map(([one]) => keyOf(one)) : [];
}

/** The owners that each sender is taken for, by key, and the folders where that rests on no name. */
function homesOf(
  all: readonly Filed[],
  isChosen: boolean,
): { homes: Map<string, Set<string>>; assumed: Filed[] } {
  const folders = groupBy(all, ({ owner }) => owner);
  const byWord = groupBy(folders.keys(), (label) => nameWords(label).at(0));
  const hasFolder = (one: Filed): boolean =>
    nameWords(senderOf(one)).some((word) => byWord.get(word)?.some((label) => isFrom(one, label)));
  const homes = new Map<string, Set<string>>();
  const assumed: Filed[] = [];
  for (const [label, held] of folders) {
    const mail = held.filter(isMail);
    const keys = new Set(mail.map(keyOf));
    const namesNobody = !mail.some((one) => isFrom(one, label) || isTo(one, label));
    const isOnePersons =
      keys.size === 1 &&
      mail.length === held.length &&
      !hasFolder(mail[0]) &&
      !mail.some(({ name }) => INBOX.test(name));
    // Folders that the user chose, and that name nobody, hold labels such as "spam".
    const owners = namesNobody && (isChosen || isOnePersons) ? keys : namedSenders(label, mail);
    for (const key of owners) homes.set(key, (homes.get(key) ?? new Set<string>()).add(label));
    if (namesNobody && isOnePersons && !isChosen) assumed.push(mail[0]);
  }
  return { homes, assumed };
}

/**
 * Tells a person's own mail from what they received. Gives the author of each message that a folder or a file's name
 * would claim: a folder's owner if it is from them, wherever it lies, and otherwise its sender.
 */
export function mailAuthors(
  texts: readonly Filed[],
  isChosen: boolean,
): { authors: Map<Extract, Alias>; notes: string[] } {
  const all = texts.filter(({ extract, owner }) => owner !== '' && !extract.isUnconfirmed);
  const mail = all.filter(isMail);
  const { homes, assumed } = homesOf(mail.length > 0 ? all : [], isChosen);
  const authorOf = (one: Filed): Alias => {
    const own = homes.get(keyOf(one));
    if (own?.has(one.owner)) return { name: one.owner };
    return own?.size === 1
      ? { name: [...own][0] }
      : { name: senderOf(one), key: one.extract.metadata.address };
  };
  const moved = mail.filter((one) => authorOf(one).name !== one.owner);
  const places = listed([...new Set(moved.map(({ owner }) => `"${owner}"`))]);
  const senders = listed([...new Set(moved.map((one) => authorOf(one).name))]);
  const guesses = listed(assumed.map((one) => `${senderOf(one)} for "${one.owner}"`));
  const notes = [
    moved.length > 0 &&
      `${counted(moved.length, 'message')} filed under ${places} may have been received, and went to the sender: ${senders}. If that is the same person, give both one name.`,
    assumed.length > 0 &&
      `The only sender under a name was taken for its bearer: ${guesses}. If that mail was received, ${advised('senders')}.`,
  ];
  return {
    authors: new Map(mail.map((one) => [one.extract, authorOf(one)])),
    notes: notes.filter((note) => note !== false),
  };
}
