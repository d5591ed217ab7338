import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import type { Role } from '../corpus/document.ts';
import { draftFiles, readStored, moveIn, type Target } from './contents.ts';
import { inChunks, parseText, role, sha256, type Case, type StoredText } from './format.ts';

/** The texts that a run was given, by role. Each hash names a list in `inputs/`, which runs share. */
export const runInputs = z.partialRecord(role, z.object({ sha256, texts: z.int().min(1) }).nullable());
export type RunInputs = z.infer<typeof runInputs>;

/** Records the texts as they are now, so that a run can be repeated and reported whatever becomes of them. */
export async function storeInputs(
  into: Target,
  documents: readonly StoredText[],
  roles: readonly Role[],
): Promise<RunInputs> {
  const inputs: RunInputs = {};
  for (const role of new Set(roles)) {
    const lines = documents.flatMap((text) => (text.role === role ? `${JSON.stringify(text)}\n` : []));
    const [sha256] = await draftFiles(into, 'inputs', lines.length ? [Buffer.from(lines.join(''))] : []);
    inputs[role] = sha256 ? { sha256, texts: lines.length } : null;
  }
  await moveIn(
    into,
    'inputs',
    Object.values(inputs).flatMap((list) => list?.sha256 ?? []),
  );
  return inputs;
}

export async function readList(folder: string, hash: string): Promise<StoredText[]> {
  const lines = (await readStored(folder, 'inputs', hash)).toString().trimEnd().split('\n');
  const file = join(folder, 'inputs', hash);
  const texts: StoredText[] = [];
  for await (const piece of inChunks(lines)) texts.push(...piece.map((line) => parseText(line, file)));
  return texts;
}

/** The texts of a run as they were then, with their exhibits and exclusions, in the order of the case. */
export async function readInputs(folder: string, inputs: RunInputs): Promise<StoredText[]> {
  const lists = Object.values(inputs).flatMap((list) => (list ? readList(folder, list.sha256) : []));
  return (await Promise.all(lists)).flat().sort((a, b) => Number(a.id) - Number(b.id));
}

/** All but how a text came to be what it is: where it is stored, and the exclusions that were taken back. */
export function comparisonKey({ exhibit, original, exclusions, analysed, ...rest }: StoredText): string {
  return JSON.stringify([rest, exhibit.sha256, exclusions.filter(({ active }) => active), analysed.sha256]);
}

async function digestOf(texts: readonly StoredText[]): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of inChunks(texts)) hash.update(piece.map(comparisonKey).join(''));
  return hash.digest('hex');
}

/** The list of runs is asked for again and again, and a case may hold many texts. */
const presentDigests = new WeakMap<readonly StoredText[], Partial<Record<string, string>>>();
const listDigests: Partial<Record<string, string>> = {};

/** Whether the case's texts are no longer those that a run was given. */
export async function isStale(folder: string, inputs: RunInputs, { documents }: Case): Promise<boolean> {
  const present = presentDigests.get(documents) ?? {};
  presentDigests.set(documents, present);
  for (const [role, list] of Object.entries(inputs)) {
    const texts = documents.filter((text) => text.role === role);
    if (texts.length !== (list?.texts ?? 0)) return true;
    if (!list) continue;
    present[role] ??= await digestOf(texts);
    listDigests[list.sha256] ??= await digestOf(await readList(folder, list.sha256));
    if (present[role] !== listDigests[list.sha256]) return true;
  }
  return false;
}
