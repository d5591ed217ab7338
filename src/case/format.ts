import { createHash } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import { z } from 'zod';
import { Problem } from '../core/problem.ts';
import { megabytes } from '../corpus/limits.ts';
import { runsOfSize } from '../math/lists.ts';
import { habitChoices } from '../studies/common/habit-choices.ts';
import { spellingOption } from '../studies/common/spelling.ts';
import { signature, statement } from './statement.ts';

/**
 * The stored format, which docs/cases.md describes. Version 1 is permanent: a field may be added if it is
 * optional, and anything else needs a new version and a way to read this one.
 */
export const VERSION = 1;
export const MOST_TEXTS = 200_000;
/** Node can hold no longer string, so a larger file could never be read back. */
export const MOST_JSON_BYTES = 500 * 2 ** 20;

export const sha256 = z.string().regex(/^[0-9a-f]{64}$/);
export const role = z.enum(['known', 'questioned', 'reference']);
export const moment = z.iso.datetime();
const count = z.int().min(0);

/** Where a text lies: a file of `texts/`, and the first byte and length of its UTF-8. */
const place = z.tuple([sha256, count, count]);
export type Place = z.infer<typeof place>;

const span = z.object({ start: count, end: count });
export const exclusion = span.extend({ reason: z.string(), active: z.boolean() });

export const storedText = z.object({
  id: z.string().regex(/^[1-9]\d*$/),
  name: z.string(),
  role,
  author: z.string(),
  metadata: z.record(z.string(), z.string()),
  /** The analyst's correction of the identified language. */
  language: z.string().optional(),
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
  /** The block quotations of the original's markup. */
  setOff: z.array(span).readonly().optional(),
  analysed: z.object({
    sha256,
    words: count,
    /** As identified. */
    language: z.string(),
    isWrapped: z.boolean().optional(),
    indents: z.object({ openings: z.array(count), blocks: z.array(span) }).optional(),
    at: place,
  }),
});
export type StoredText = Readonly<z.infer<typeof storedText>>;

const logEntry = z.object({
  at: moment,
  did: z.string(),
  /** The ids of the texts concerned, as in "1-70, 85". */
  texts: z.string().optional(),
});
export type LogEntry = z.infer<typeof logEntry>;

/** `sha256` names its reconciliation, in `inputs/`. */
const storedImport = z.object({ at: moment, headline: z.string(), sha256 });
export type StoredImport = z.infer<typeof storedImport>;

/** Logged in place of a refusal, which would shut the analyst out of their case. */
export const CHANGED_OUTSIDE = 'Found that case.json was changed outside Publius';

/** What the analyst has chosen and typed on Verify. */
export const verifyChoices = z.object({
  candidate: z.string().optional(),
  /** The ids of the questioned texts that are left out. */
  omitted: z.array(z.string()),
  /** The names of the reference authors who are left out. */
  without: z.array(z.string()),
  pool: z.boolean(),
  /** Each pair is about one candidate, and holds for no other. */
  propositions: z.array(
    z.object({ candidate: z.string(), sameAuthor: z.string(), differentAuthor: z.string() }),
  ),
  settings: z.record(z.string(), z.unknown()),
});
export type VerifyChoices = z.infer<typeof verifyChoices>;

const storedCase = z.object({
  /** Its seal, which also tells this state of the case from any other. */
  sha256,
  format: z.literal('publius-case'),
  version: z.literal(VERSION),
  name: z.string(),
  created: moment,
  notes: z.string(),
  excludeQuotations: z.boolean(),
  /** The analyst's word that a candidate wrote each questioned text. Absent until they have been asked. */
  closedSet: z.boolean().optional(),
  /** The authors in the order of their colours, with those who have gone. */
  colours: z.object({ known: z.array(z.string()), reference: z.array(z.string()) }).optional(),
  verify: verifyChoices.optional(),
  habits: habitChoices.optional(),
  /** Set when the last questioned text goes, since the analyst has seen it all the same. */
  hadQuestioned: z.boolean().optional(),
  /** The rules that every study of the case takes, unless it is given others. */
  spelling: spellingOption.optional(),
  statement: statement.optional(),
  signature: signature.optional(),
  /** Ids are never used twice, so that an old run cannot point at another text. */
  nextId: z.int().min(1),
  log: z.array(logEntry),
  imports: z.array(storedImport).optional(),
  documents: z.custom<readonly StoredText[]>(Array.isArray),
});
export type Case = Readonly<z.infer<typeof storedCase>>;

export function hashOf(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

/** Goes through a long list in pieces, and lets the thread answer others in between. */
export async function* inChunks<T>(items: readonly T[]): AsyncGenerator<T[]> {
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

function parseJson(json: string, file: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw damaged(file, 'it is not complete JSON');
  }
}

/** Opens a JSON object with a line that holds the SHA-256 of all that follows it. */
export function sealed(rest: readonly string[]): { sha256: string; bytes: Buffer } {
  if (rest.reduce((size, piece) => size + Buffer.byteLength(piece), 0) > MOST_JSON_BYTES)
    throw new Problem(
      `That is more than the ${megabytes(MOST_JSON_BYTES)} that a case can record in one file, so it was not saved. Divide the texts between cases.`,
    );
  const hash = createHash('sha256');
  const pieces = rest.map((piece) => Buffer.from(piece));
  for (const piece of pieces) hash.update(piece);
  const sha256 = hash.digest('hex');
  return { sha256, bytes: Buffer.concat([Buffer.from(`{"sha256":"${sha256}",\n`), ...pieces]) };
}

/** Reads a sealed file. `found` is the hash that it has now, whatever its first line says. */
export function parseSealed<Schema extends z.ZodType>(
  schema: Schema,
  bytes: Buffer,
  file: string,
): { value: z.infer<Schema>; found: string } {
  const value = parseJson(bytes.toString(), file);
  const version = (value as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > VERSION) {
    throw new Problem(
      `"${file}" was saved by a newer Publius, in format version ${version}; this one reads version ${VERSION}. Update Publius to open it. Nothing was changed.`,
    );
  }
  return { value: checked(schema, value, file), found: hashOf(bytes.subarray(bytes.indexOf('\n') + 1)) };
}

export const parseText = (line: string, file: string): StoredText =>
  checked(storedText, parseJson(line, file), file);

/** `vouched` is the seal of a state whose texts another thread has checked. */
export async function parseCase(bytes: Buffer, file: string, vouched?: string): Promise<Case> {
  const { value: content, found } = parseSealed(storedCase, bytes, file);
  const ids = new Set<string>();
  for await (const piece of inChunks(found === vouched ? [] : content.documents)) {
    for (const document of piece) {
      const { id } = checked(storedText, document, file);
      if (ids.has(id)) throw damaged(file, `two texts have the id ${id}`);
      ids.add(id);
    }
  }
  if (found === content.sha256) return content;
  const log = [...content.log, { at: new Date().toISOString(), did: CHANGED_OUTSIDE }];
  return { ...content, sha256: found, log };
}

/** With one document a line, so that it can be read by eye and compared with `diff`. */
export async function caseJson({ sha256, documents, ...head }: Case): Promise<ReturnType<typeof sealed>> {
  const pieces = [`${JSON.stringify(head, null, 1).slice(2, -2)},\n "documents": [`];
  for await (const piece of inChunks(documents))
    pieces.push((pieces.length > 1 ? ',\n' : '\n') + piece.map((text) => JSON.stringify(text)).join(',\n'));
  return sealed([...pieces, '\n]}\n']);
}
