import {
  openPst,
  type IPSTFile,
  type IPSTFolder,
  type IPSTMessage,
  type IPSTObject,
  type PrimitiveTypeConverter,
} from '@hiraokahypertools/pst-extractor';
import { Problem } from '../../core/problem.ts';
import { LIMITS } from '../limits.ts';
import type { Omission } from '../reading.ts';
import { bufferOf } from '../zip.ts';
import { mailboxContent, unreadable, type Letter } from './attachments.ts';
import type { ReaderOptions, Content } from './content.ts';
import type { Attachment, Email } from './email.ts';
import { PROPERTY, attachmentName, outlookEmail, textReader, type Properties } from './mapi.ts';

/** The type of a text that is not in Unicode. Its code page is each message's own, so it stays bytes. */
const NARROW_TEXT = 0x1e;
const ATTACHED_MESSAGE = 5;
const MAIL = /^(?:IPM\.(?:Note|Post|Schedule\.Meeting)|REPORT\.|IPM$|$)/i;

const asBytes: PrimitiveTypeConverter = (value) => value.resolveHeap(value.view.getUint32(0, true));

function propertiesOf(item: IPSTObject): Properties {
  return (id) => {
    const value: unknown = item.getProperty(id)?.value;
    return value instanceof ArrayBuffer ? new Uint8Array(value) : value;
  };
}

async function emailOf(message: IPSTMessage, chosen?: string): Promise<Email> {
  const properties = propertiesOf(message);
  const attachments = (await message.getAttachments()).map((attached): Attachment => ({
    name: attachmentName(
      propertiesOf(attached),
      textReader(properties, chosen),
      attached.attachMethod === ATTACHED_MESSAGE,
    ),
    async open() {
      const inner = await attached.getEmbeddedPSTMessage();
      return inner ? emailOf(inner, chosen) : new Uint8Array(attached.fileData ?? new ArrayBuffer(0));
    },
  }));
  return outlookEmail(properties, attachments, chosen);
}

async function itemOf(message: IPSTMessage, part: string, chosen?: string): Promise<Email | Omission> {
  const properties = propertiesOf(message);
  const kind = textReader(properties)(properties(PROPERTY.kind));
  return MAIL.test(kind)
    ? emailOf(message, chosen)
    : { part, reason: 'contact, appointment or other item that is not mail' };
}

/** A message's place is its folders and its number. One count runs through the store, since folders may share a name. */
async function* lettersOf(root: IPSTFolder, chosen?: string): AsyncIterable<Letter> {
  let count = 0;
  async function* within(folder: IPSTFolder, path: readonly string[]): AsyncIterable<Letter> {
    if (path.length > LIMITS.depth) throw new Problem(`it lies more than ${LIMITS.depth} folders deep`);
    const messages = await folder.getEmailCount();
    for (let at = 0; at < messages; at++) {
      const part = [...path, ++count].join('/');
      yield [part, async () => itemOf(await folder.getEmail(at), part, chosen)];
    }
    const folders = await folder.getSubFolderCount();
    for (let at = 0; at < folders; at++) {
      try {
        const inner = await folder.getSubFolder(at);
        const properties = propertiesOf(inner);
        yield* within(inner, [...path, textReader(properties, chosen)(properties(PROPERTY.shownName))]);
      } catch (error) {
        const part = [...path, `folder ${at + 1}`].join('/');
        yield [part, () => Promise.resolve(unreadable(part, error))];
      }
    }
  }
  yield* within(root, []);
}

async function opened(file: Buffer): Promise<IPSTFile> {
  const readFile = (into: ArrayBuffer, offset: number, length: number, position: number): Promise<number> =>
    Promise.resolve(file.subarray(position, position + length).copy(new Uint8Array(into), offset));
  try {
    return await openPst(
      { readFile, close: () => Promise.resolve() },
      {
        provideTypeConverterOf: (type) => (type === NARROW_TEXT ? asBytes : undefined),
        // A property of a rare type is of no use here, and must not cost the whole message.
        provideFallbackTypeConverterOf: () => () => Promise.resolve(undefined),
      },
    );
  } catch (error) {
    if (!(error instanceof Error && error.message.includes('is encrypted'))) throw error;
    throw new Problem(
      'it was saved with "high encryption". Export its folders from Outlook to a new pst file',
    );
  }
}

/** Outlook's PST and OST files. */
export async function readOutlookStore(bytes: Uint8Array, options: ReaderOptions): Promise<Content> {
  const { encoding } = options;
  const root = await (await opened(bufferOf(bytes))).getRootFolder();
  return {
    format: 'pst',
    ...(encoding && { encoding }),
    ...(await mailboxContent(lettersOf(root, encoding), options)),
  };
}
