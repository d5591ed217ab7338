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
const OPENING_BYTES = 65_536;
const refuse = (cause: string): Promise<never> => Promise.reject(new Problem(cause));

/** The opening of JSON that has all of some fields. */
const jsonWith = (...fields: RegExp[]): RegExp =>
  new RegExp(`^(?=\\[?\\s*\\{\\s*")${fields.map(({ source }) => `(?=[^]*?(?:${source}))`).join('')}`);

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
  {
    opening: jsonWith(
      /"(?:from_id|text_entities|date_unixtime|personal_information|left_chats)":|"type": ?"(?:(?:personal|bot)_chat|saved_messages|(?:private|public)_(?:group|supergroup|channel))"/,
      /"(?:messages|about)":/,
    ),
    load: async () => (await import('./messages/telegram.ts')).readTelegram,
  },
  {
    opening: /^<[^]{0,2000}<div class="page_wrap">\s*<div class="page_(?:header|body)/,
    load: async () => (await import('./messages/telegram-page.ts')).readTelegramPage,
  },
  {
    opening: jsonWith(
      /"(?:participants|thread_path|threadName|timestamp_ms)":/,
      /"messages":/,
      /"sender(?:_n|N)ame":/,
    ),
    load: async () => (await import('./messages/messenger.ts')).readMessenger,
  },
  {
    opening: /^(?:window\.YTD\.\w+\.part\d+|Grailbird\.data\.tweets_\w+)\s*=/,
    load: async () => (await import('./messages/twitter.ts')).readTwitter,
  },
  {
    opening: jsonWith(/"ts": ?"\d{9,10}\.\d+"/, /"type": ?"message"/),
    load: async () => (await import('./messages/slack.ts')).readSlack,
  },
  {
    opening:
      /^\[\s*\{\s*"id": ?"[UWCGD][A-Z\d]+",(?![^]*"(?:text|message|body|content)":)[^]*"(?:real_name|team_id|members|is_archived)":/,
    load: async () => (await import('./messages/slack.ts')).readSlackList,
  },
  {
    opening: jsonWith(
      /"guild": ?\{|"discriminator":|"global_name":/,
      /"channel(?:_id)?":/,
      /"(?:messages|author)":/,
    ),
    load: async () => (await import('./messages/discord.ts')).readDiscord,
  },
  {
    opening: /^(?:"?AuthorID"?[,;])?"?Author"?[,;]"?Date"?[,;]"?Content"?[,;]"?Attachments/,
    load: async () => (await import('./messages/discord.ts')).readDiscordTable,
  },
  {
    opening:
      /^(?:ID,Timestamp,Contents,Attachments|\[\s*\{\s*"ID": ?"?\d+"?,\s*"Timestamp":[^{}]*"Contents":)/,
    load: () =>
      refuse(
        'it is from Discord’s data package, which names no writer. Export the channel with DiscordChatExporter',
      ),
  },
  {
    opening: /^(?=<)[^]{0,4000}<(?:smses|allsms)[\s>]/,
    load: async () => (await import('./messages/sms.ts')).readSms,
  },
  {
    opening: /^(?:WEBVTT\b|(?:\d+\s+)?\d+:[\d:.,]+\s*-->\s*\d)/,
    load: async () => (await import('./messages/captions.ts')).readCaptions,
  },
  {
    extensions: ['vtt', 'srt', 'sbv', 'ass', 'ssa', 'ttml'],
    load: () => refuse('it holds subtitles of a shape that is not known. Save them as WebVTT or SRT'),
  },
  {
    extensions: ['js', 'css'],
    load: () => refuse('it is a script or a style sheet, and no export that is known'),
  },
  {
    opening: /^BEGIN:V[A-Z]+\s/,
    load: () => refuse('it is a contact card, a calendar or a phone’s record, and not prose'),
  },
  { opening: jsonWith(/"\s*:/), load: async () => (await import('./json.ts')).readJson },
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
export function openingOf(bytes: Uint8Array, length = OPENING_BYTES): string {
  return bufferOf(bytes)
    .toString('latin1', 0, length)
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
