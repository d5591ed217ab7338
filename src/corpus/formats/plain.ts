import { decode } from '../decode.ts';
import { MOST_TITLE_ROWS, namesTextAndAuthor } from './columns.ts';
import type { ReaderOptions, Content } from './content.ts';
import { isChat } from './messages/stamps.ts';

const OPENING = 2000;
const WEB_PAGE = /^(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)[\s>]/i;
const HEADERS = /^(?:[!-9;-~]+:.*\r?\n(?:[ \t].*\r?\n)*){3}/;
/** Headers that a mail program writes, and a person who types a memo does not. */
const TRANSPORT = /^(?:message-id|mime-version|received|return-path|delivered-to):/im;

/** Excel saves a sheet as tab-separated `.txt`. Prose has commas too, so with those the header must come first. */
function isTable(opening: string): boolean {
  const lines = opening.split(/[\r\n]+/, opening.includes('\t') ? MOST_TITLE_ROWS : 1);
  return lines.some((line, at) => namesTextAndAuthor(line.split(at === 0 ? /[\t;|]|,(?! )/ : '\t')));
}

/** Reads a file whose name promises nothing more than text, and sees whether it is more. */
export async function readPlain(bytes: Uint8Array, options: ReaderOptions): Promise<Content> {
  const { text, encoding } = decode(bytes, options.encoding);
  const opening = text.slice(0, OPENING).trimStart();
  if (isChat(opening))
    return { format: 'whatsapp', encoding, ...(await import('./messages/whatsapp.ts')).chatContent(text) };
  if (WEB_PAGE.test(opening)) return (await import('./html.ts')).readHtml(bytes, options);
  if (HEADERS.test(opening) && TRANSPORT.test(opening))
    return (await import('./mail.ts')).readMail(bytes, options);
  if (opening.startsWith('From ') && HEADERS.test(opening.slice(opening.indexOf('\n') + 1)))
    return (await import('./mail.ts')).readMailbox(bytes, options);
  if (isTable(opening)) return (await import('./csv.ts')).readCsv(bytes, options);
  return { format: 'text', encoding, pieces: [{ original: text }] };
}
