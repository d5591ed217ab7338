import { Problem } from '../../core/problem.ts';
import { ENCRYPTED } from '../causes.ts';
import { extensionOf } from '../paths.ts';
import type { Source } from '../reading.ts';
import { bufferOf } from '../zip.ts';
import { checkCompound } from './compound-check.ts';
import type { Reader } from './content.ts';

interface Format {
  readonly extensions?: readonly string[];
  /** The bytes that such a file starts with. They count for more than its name: many a `.doc` is RTF. */
  readonly signature?: string;
  /** The stream by which it is known among Microsoft's compound files, which all start alike. */
  readonly stream?: string;
  /**
   * What tells it from others with its extensions or, if it lists none, from any file: a pattern, in ASCII, for the start
   * of the file. The first such format that fits counts for more than one that is known by its extension alone.
   */
  readonly opening?: RegExp;
  load(): Promise<Reader>;
}

const COMPOUND_FILE = '\xd0\xcf\x11\xe0';
const OPENING_BYTES = 8192;
const refuse = (cause: string): Promise<never> => Promise.reject(new Problem(cause));

/** Each reader is loaded when it is first needed, so that a thread pays only for what it reads. */
const FORMATS: readonly Format[] = [
  { extensions: ['pdf'], signature: '%PDF-', load: async () => (await import('./pdf.ts')).readPdf },
  {
    extensions: ['png', 'jpg', 'jpeg', 'tif', 'tiff', 'bmp', 'gif', 'webp', 'heic', 'heif'],
    load: async () => (await import('./picture.ts')).readPicture,
  },
  { signature: '{\\rtf', load: async () => (await import('./rtf.ts')).readRtf },
  {
    extensions: ['docx', 'xlsx', 'odt', 'epub'],
    signature: 'PK\x03\x04',
    load: async () => (await import('./package.ts')).readPackage,
  },
  { stream: 'WordDocument', load: async () => (await import('./word.ts')).readDoc },
  { stream: '__properties_version1.0', load: async () => (await import('./outlook.ts')).readOutlook },
  { stream: 'EncryptedPackage', load: () => refuse(ENCRYPTED) },
  { stream: 'Workbook', load: () => refuse('it is in the old Excel format. Save it as xlsx or CSV') },
  { extensions: ['csv', 'tsv', 'tab'], load: async () => (await import('./csv.ts')).readCsv },
  { extensions: ['json', 'jsonl', 'ndjson'], load: async () => (await import('./json.ts')).readJson },
  { extensions: ['html', 'htm', 'xhtml'], load: async () => (await import('./html.ts')).readHtml },
  { extensions: ['xml', 'tei'], load: async () => (await import('./tei.ts')).readXml },
  { extensions: ['sgm', 'sgml'], load: async () => (await import('./reuters.ts')).readReuters },
  { extensions: ['md', 'markdown'], load: async () => (await import('./markdown.ts')).readMarkdown },
  { extensions: ['eml'], load: async () => (await import('./mail.ts')).readMail },
  { extensions: ['mbox', 'mbx'], load: async () => (await import('./mail.ts')).readMailbox },
  { extensions: ['emlx'], load: async () => (await import('./emlx.ts')).readEmlx },
  { signature: '\x1f\x8b\x08', load: async () => (await import('./gzip.ts')).readGzip },
  {
    extensions: ['pst', 'ost'],
    signature: '!BDN',
    load: async () => (await import('./outlook-store.ts')).readOutlookStore,
  },
];

let plain: Promise<Reader> | undefined;

/** The start of a file after a byte order mark and white space. Without zero bytes, ASCII is alike in UTF-16 and UTF-8. */
function openingOf(bytes: Uint8Array): string {
  return bufferOf(bytes)
    .toString('latin1', 0, OPENING_BYTES)
    .replaceAll('\0', '')
    .replace(/^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*/, '');
}

export async function readerFor({ path, bytes }: Source): Promise<Reader> {
  const start = String.fromCharCode(...bytes.subarray(0, 5));
  if (start.startsWith(COMPOUND_FILE)) {
    checkCompound(bufferOf(bytes));
    const { default: CFB } = await import('cfb');
    const file = CFB.parse(bufferOf(bytes));
    const known = FORMATS.find(({ stream }) => stream && CFB.find(file, `/${stream}`));
    return known?.load() ?? refuse('it is not text');
  }
  const extension = extensionOf(path);
  const text = openingOf(bytes);
  const format =
    FORMATS.find(({ signature }) => signature && start.startsWith(signature)) ??
    FORMATS.find(
      ({ opening, extensions }) => (extensions?.includes(extension) ?? true) && opening?.test(text),
    ) ??
    FORMATS.find(({ opening, extensions }) => !opening && extensions?.includes(extension));
  return format?.load() ?? (plain ??= import('./plain.ts').then(({ readPlain }) => readPlain));
}
