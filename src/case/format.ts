import { createHash } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import { z } from 'zod';
import { Problem } from '../core/problem.ts';
import { runsOfSize } from '../math/lists.ts';

/**
 * The stored format, which docs/cases.md describes. Version 1 is permanent: a field may be added if it is
 * optional, and anything else needs a new version and a way to read this one.
 */
export const VERSION = 1;
export const MOST_TEXTS = 200_000;

export const sha256 = z.string().regex(/^[0-9a-f]{64}$/);
export const role = z.enum(['known', 'questioned', 'reference']);
export const moment = z.iso.datetime();
const count = z.int().min(0);

/** Where a text lies: a file of `texts/`, and the first byte and length of its UTF-8. */
const place = z.tuple([sha256, count, count]);
export type Place = z.infer<typeof place>;

export const exclusion = z.object({ start: count, end: count, reason: z.string(), active: z.boolean() });

export const storedText = z.object({
  id: z.string().min(1),
  name: z.string(),
  role,
  author: z.string(),
  metadata: z.record(z.string(), z.string()),
  added: moment,
  exhibit: z.object({
    sha256,
    path: z.string(),
    bytes: count,
    format: z.string(),
    encoding: z.string().optional(),
    /** The corrections with which the file was read. */
    options: z.record(z.string(), z.unknown()).optional(),
  }),
  /** Which of the file's texts this is, from 0. */
  part: count,
  original: place,
  exclusions: z.array(exclusion),
  analysed: z.object({ sha256, words: count, isWrapped: z.boolean().optional(), at: place }),
});
export type StoredText = Readonly<z.infer<typeof storedText>>;

const caseHead = z.object({
  format: z.literal('publius-case'),
  version: z.literal(VERSION),
  /** New at every save. */
  revision: z.string(),
  name: z.string(),
  created: moment,
  notes: z.string(),
  excludeQuotations: z.boolean(),
  /** Ids are never used twice, so that an old run cannot point at another text. */
  nextId: z.int().min(1),
  log: z.array(z.object({ at: moment, did: z.string() })),
});
export type Case = Readonly<z.infer<typeof caseHead> & { documents: readonly StoredText[] }>;

export function hashOf(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

/** Goes through a long list in pieces, and lets the thread answer others in between. */
export async function* inPieces<T>(items: readonly T[]): AsyncGenerator<T[]> {
  for (const piece of runsOfSize(items, () => 1, 1000)) {
    yield piece;
    await breathe();
  }
}

export const damaged = (file: string, cause: string): Problem =>
  new Problem(`"${file}" is damaged (${cause}). Restore it from a backup or an export of the case.`);

/** The value itself, once it fits the schema: fields that a later release added are kept. */
function checked<Schema extends z.ZodType>(schema: Schema, value: unknown, file: string): z.infer<Schema> {
  const fault = schema.safeParse(value).error?.issues[0];
  if (fault) throw damaged(file, [fault.path.join('.'), fault.message].filter(Boolean).join(': '));
  return value as z.infer<Schema>;
}

/** Reads one of a case's JSON files. */
export function parseStored<Schema extends z.ZodType>(
  schema: Schema,
  json: string,
  file: string,
): z.infer<Schema> {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw damaged(file, 'it is not complete JSON');
  }
  const version = (value as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > VERSION) {
    throw new Problem(
      `"${file}" was saved by a newer Publius, in format version ${version}; this one reads version ${VERSION}. Update Publius to open it. Nothing was changed.`,
    );
  }
  return checked(schema, value, file);
}

/** Reads a file that is a head and a list of documents. */
export async function parseListing<Head extends z.ZodObject>(
  head: Head,
  json: string,
  file: string,
): Promise<z.infer<Head> & { documents: StoredText[] }> {
  const listing = parseStored(
    head.and(z.object({ documents: z.custom<unknown[]>(Array.isArray) })),
    json,
    file,
  );
  const ids = new Set<string>();
  for await (const piece of inPieces(listing.documents)) {
    for (const document of piece) {
      const { id } = checked(storedText, document, file);
      if (ids.has(id)) throw damaged(file, `two texts have the id ${id}`);
      ids.add(id);
    }
  }
  return listing as z.infer<Head> & { documents: StoredText[] };
}

export const parseCase = (json: string, file: string): Promise<Case> => parseListing(caseHead, json, file);

/** JSON with one document a line, so that it can be read by eye and compared with `diff`. */
export async function* listingJson(head: object, documents: readonly StoredText[]): AsyncGenerator<string> {
  yield `${JSON.stringify(head, null, 1).slice(0, -2)},\n "documents": [`;
  let separator = '\n';
  for await (const piece of inPieces(documents)) {
    yield separator + piece.map((document) => JSON.stringify(document)).join(',\n');
    separator = ',\n';
  }
  yield '\n]}\n';
}
