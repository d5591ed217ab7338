import { Problem } from '../core/problem.ts';
import { compareStrings } from '../math/lists.ts';
import { DAMAGED, ENCRYPTED, causeOf } from './causes.ts';
import { LIMITS, excess, oversize } from './limits.ts';
import { extensionOf, isPassedOver } from './paths.ts';
import { passedOver, type Skipped, type Source } from './reading.ts';
import { membersOf, type Member } from './zip.ts';

export interface Unpacked {
  readonly sources: Source[];
  readonly skipped: Skipped[];
}

export const isArchive = (path: string): boolean => extensionOf(path) === 'zip';

/** Puts each zip archive's files in its place, at `name.zip/inner/path`, and sets junk aside. Nothing is written to disk. */
export async function unpack(given: readonly Source[]): Promise<Unpacked> {
  const sources: Source[] = [];
  const skipped: Skipped[] = [];
  let files = given.length;
  let bytes = given.reduce((sum, source) => sum + source.bytes.length, 0);

  async function list(archive: Source, depth: number): Promise<Member[]> {
    if (depth >= LIMITS.nesting)
      throw new Problem(`it lies inside ${depth} other archives, which is the limit. Unpack it first`);
    const members: Member[] = [];
    for (const member of await membersOf(archive.bytes)) {
      if (isPassedOver(member.path)) skipped.push(passedOver(`${archive.path}/${member.path}`));
      else members.push(member);
    }
    if (members.length === 0) throw new Problem('it is empty');
    if (members.every(({ isEncrypted }) => isEncrypted)) throw new Problem(ENCRYPTED);
    const size = members.reduce((sum, member) => sum + (oversize(member.size) ? 0 : member.size), 0);
    const tooMuch = excess(files + members.length, bytes + size);
    if (tooMuch) throw new Problem(tooMuch);
    files += members.length;
    bytes += size;
    return members.sort((a, b) => compareStrings(a.path, b.path));
  }

  async function add(source: Source, depth: number): Promise<void> {
    if (!isArchive(source.path)) return void sources.push(source);
    const members = await list(source, depth).catch((error: unknown) => {
      skipped.push({ path: source.path, cause: causeOf(error) });
      return [];
    });
    for (const member of members) {
      const path = `${source.path}/${member.path}`;
      const refusal = member.isEncrypted ? ENCRYPTED : oversize(member.size);
      const content = refusal ?? (await member.read().catch(() => DAMAGED));
      if (typeof content === 'string') skipped.push({ path, cause: content });
      else await add({ ...source, path, bytes: content }, depth + 1);
    }
  }

  for (const source of given) {
    if (isPassedOver(source.path)) skipped.push(passedOver(source.path));
    else await add(source, 0);
  }
  return { sources, skipped };
}
