import { decode } from '../decode.ts';
import type { ReadOptions } from '../reading.ts';
import { MOST_TITLE_ROWS, namesTextAndAuthor } from './columns.ts';
import type { Content } from './content.ts';

const OPENING = 2000;
const CHAT_LINE =
  /^\u200e?(?:\[\d{1,4}[-/.] ?\d{1,2}[-/.] ?\d{1,4}[,.]? [^\]\n]{0,8}\d[.:]\d\d[^\]\n]{0,9}\]|\d{1,4}[-/.] ?\d{1,2}[-/.] ?\d{1,4}[,.]? .{0,8}\d[.:]\d\d.{0,9} -) (.{1,60}?: )?/gm;
const WEB_PAGE = /^(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)[\s>]/i;
const HEADERS = /^(?:[!-9;-~]+:.*\r?\n(?:[ \t].*\r?\n)*){3}/;
/** Headers that a mail program writes, and a person who types a memo does not. */
const TRANSPORT = /^(?:message-id|mime-version|received|return-path|delivered-to):/im;

/** A diary's lines also begin with a date and a time, but most of a chat's go on with a name. */
function isChat(opening: string): boolean {
  if (!/^\u200e?\[?\d/.test(opening)) return false;
  const lines = [...opening.matchAll(CHAT_LINE)];
  return lines.at(0)?.index === 0 && lines.filter(([, sender]) => sender).length >= lines.length / 3;
}

/** Excel saves a sheet as tab-separated `.txt`. */
function isTable(opening: string): boolean {
  return (
    opening.includes('\t') &&
    opening.split(/[\r\n]+/, MOST_TITLE_ROWS).some((line) => namesTextAndAuthor(line.split('\t')))
  );
}

/** Reads a file whose name promises nothing more than text, and sees whether it is more. */
export async function readPlain(bytes: Uint8Array, options: ReadOptions): Promise<Content> {
  const { text, encoding } = decode(bytes, options.encoding);
  const opening = text.slice(0, OPENING).trimStart();
  if (isChat(opening))
    return { format: 'whatsapp', encoding, pieces: (await import('./whatsapp.ts')).chatPieces(text) };
  if (WEB_PAGE.test(opening)) return (await import('./html.ts')).readHtml(bytes, options);
  if (HEADERS.test(opening) && TRANSPORT.test(opening)) return (await import('./mail.ts')).readMail(bytes);
  if (opening.startsWith('From ') && HEADERS.test(opening.slice(opening.indexOf('\n') + 1)))
    return (await import('./mail.ts')).readMailbox(bytes);
  if (isTable(opening)) return (await import('./csv.ts')).readCsv(bytes, options);
  return { format: 'text', encoding, pieces: [{ original: text }] };
}
