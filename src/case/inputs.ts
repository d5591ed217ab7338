import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Role } from '../corpus/document.ts';
import type { Site } from './contents.ts';
import { exists, saving, unlessMissing, writeAtomically } from './disk.ts';
import {
  VERSION,
  damaged,
  inPieces,
  listingJson,
  parseListing,
  role,
  sha256,
  type StoredText,
} from './format.ts';

/** The texts that a run was given, by role. Each hash names a list in `inputs/`, which runs share. */
export const runInputs = z.partialRecord(role, z.object({ sha256, texts: z.int().min(0) }));
export type RunInputs = z.infer<typeof runInputs>;

const listHead = z.object({ version: z.literal(VERSION) });
export const inputsFile = (hash: string): string => `inputs/${hash}.json`;

/** All that can matter to a result or to its report. This is part of the stored format. */
export function essenceOf({ id, name, author, metadata, exhibit, exclusions, analysed }: StoredText): string {
  const excluded = exclusions.filter(({ active }) => active).map(({ start, end }) => [start, end]);
  return JSON.stringify([id, name, author, metadata, exhibit.sha256, excluded, analysed.sha256]);
}

async function fingerprintOf(texts: readonly StoredText[]): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of inPieces(texts))
    hash.update(piece.map((text) => `${essenceOf(text)}\n`).join(''));
  return hash.digest('hex');
}

const fingerprints = new WeakMap<readonly StoredText[], Partial<Record<Role, Promise<string>>>>();

/** The hash of the texts of one role. */
export function roleFingerprint(documents: readonly StoredText[], role: Role): Promise<string> {
  const held = fingerprints.get(documents) ?? {};
  fingerprints.set(documents, held);
  return (held[role] ??= fingerprintOf(documents.filter((text) => text.role === role)));
}

/** Records the texts as they are now, so that a run can be repeated and reported whatever becomes of them. */
export async function storeInputs(
  site: Site,
  documents: readonly StoredText[],
  roles: readonly Role[],
): Promise<RunInputs> {
  const inputs: RunInputs = {};
  for (const role of new Set(roles)) {
    const texts = documents.filter((text) => text.role === role);
    const sha256 = await roleFingerprint(documents, role);
    const file = join(site.folder, inputsFile(sha256));
    if (texts.length && !(await exists(file)))
      await saving(site.folder, () =>
        writeAtomically(file, listingJson({ version: VERSION }, texts), site.scratch),
      );
    inputs[role] = { sha256, texts: texts.length };
  }
  return inputs;
}

/** The texts of a run as they were then, with their exhibits and exclusions. */
export async function readInputs(folder: string, inputs: RunInputs): Promise<StoredText[]> {
  const lists: StoredText[][] = [];
  for (const [role, { sha256, texts }] of Object.entries(inputs)) {
    if (texts === 0) continue;
    const file = join(folder, inputsFile(sha256));
    const json = await readFile(file, 'utf8').catch(unlessMissing);
    if (json === undefined) throw damaged(file, 'it is missing');
    const { documents } = await parseListing(listHead, json, file);
    if ((await fingerprintOf(documents)) !== sha256) throw damaged(file, 'it was altered');
    // The same list serves again where all its texts have moved to another role.
    lists.push(documents.map((text) => ({ ...text, role: role as Role })));
  }
  return lists.flat().sort((a, b) => Number(a.id) - Number(b.id));
}
