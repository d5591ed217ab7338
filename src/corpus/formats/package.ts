import { posix } from 'node:path';
import { Problem } from '../../core/problem.ts';
import { ENCRYPTED } from '../causes.ts';
import { decode } from '../decode.ts';
import { LIMITS, megabytes } from '../limits.ts';
import type { ReadOptions } from '../reading.ts';
import { membersOf, type Member } from '../zip.ts';
import type { Content } from './content.ts';
import { HTML } from './html.ts';
import { elementsNamed, markupText } from './markup.ts';
import { odtText } from './odt.ts';

type Members = ReadonlyMap<string, Member>;

async function textOf(files: Members, path: string): Promise<string> {
  const file = files.get(path);
  if (!file) throw new Error(`${path} is missing`);
  return decode(await file.read()).text;
}

/** A part that a document may do without. */
const optional = async (files: Members, path: string): Promise<string> =>
  files.has(path) ? textOf(files, path) : '';

async function readOdt(files: Members): Promise<Content> {
  if ((await textOf(files, 'META-INF/manifest.xml')).includes('encryption-data'))
    throw new Problem(ENCRYPTED);
  const content = await textOf(files, 'content.xml');
  if (!content.includes('<office:text'))
    throw new Problem(
      'it is a spreadsheet or a presentation in OpenDocument form. Save it as xlsx, CSV or text',
    );
  return { format: 'odt', pieces: [odtText(content, await optional(files, 'styles.xml'))] };
}

async function readEpub(files: Members): Promise<Content> {
  const root =
    elementsNamed(await textOf(files, 'META-INF/container.xml'), 'rootfile').at(0)?.['full-path'] ?? '';
  const book = await textOf(files, root);
  const items = new Map(elementsNamed(book, 'item').map((item) => [item.id, item]));
  const paths = elementsNamed(book, 'itemref')
    .map(({ idref }) => items.get(idref))
    .filter((item) => item?.['media-type']?.includes('html'))
    .map((item) => posix.join(posix.dirname(root), decodeURIComponent(item?.href ?? '')));
  // Fonts are often scrambled in a book whose text is not.
  const locks = await optional(files, 'META-INF/encryption.xml');
  if (elementsNamed(locks, 'CipherReference').some(({ URI = '' }) => paths.includes(decodeURIComponent(URI))))
    throw new Problem('it is encrypted against copying. Get an unprotected edition');
  const chapters: string[] = [];
  for (const path of new Set(paths)) chapters.push(await textOf(files, path));
  return { format: 'epub', pieces: [markupText(chapters.join('\n'), HTML)] };
}

async function readDocx(files: Members): Promise<Content> {
  const links = elementsNamed(await optional(files, '_rels/.rels'), 'Relationship');
  const main = links.find(({ Type }) => Type?.endsWith('/officeDocument'))?.Target ?? 'word/document.xml';
  const body = await textOf(files, main.replace(/^\//, ''));
  const { docxText } = await import('./docx.ts');
  return { format: 'docx', pieces: [docxText(body, await optional(files, 'word/styles.xml'))] };
}

/** Reads the formats that are zip archives inside. */
export async function readPackage(bytes: Uint8Array, options: ReadOptions): Promise<Content> {
  const members = await membersOf(bytes);
  const files = new Map(members.map((member) => [member.path, member]));
  if (members.some(({ isEncrypted }) => isEncrypted)) throw new Problem(ENCRYPTED);
  if (members.reduce((sum, { size }) => sum + size, 0) > LIMITS.fileBytes)
    throw new Problem(
      `it unpacks to more than ${megabytes(LIMITS.fileBytes)}, the limit for one file. Split it`,
    );
  if (files.has('content.xml')) return readOdt(files);
  if (files.has('META-INF/container.xml')) return readEpub(files);
  const isDocx = members.some(({ path }) => path.startsWith('word/'));
  if (!isDocx && !files.has('xl/workbook.xml'))
    throw new Problem(
      'it is not in a format that can be read. Save it as text, docx or PDF, or name it .zip if it is an archive',
    );
  const markup = members.reduce((sum, { path, size }) => sum + (/\.(?:xml|rels)$/i.test(path) ? size : 0), 0);
  if (markup > LIMITS.markupBytes)
    throw new Problem(
      `its markup unpacks to more than ${megabytes(LIMITS.markupBytes)}, the limit for a docx or an xlsx. Split it, or save it as text or CSV`,
    );
  if (isDocx) return readDocx(files);
  // The library for workbooks unpacks without a bound, so each file must first prove its stated size.
  for (const member of members) await member.read();
  return (await import('./workbook.ts')).readWorkbook(bytes, options);
}
