import { Problem } from '../core/problem.ts';
import { counted } from '../core/wording.ts';
import type { Result } from '../studies/result.ts';
import { draftFiles, moveIn, readStored, type Target } from './contents.ts';
import type { Case, StoredImport } from './format.ts';

/** A reconciliation may have a row for each of very many files, so `case.json` only names it. */
export async function storeReconciliation(into: Target, account: Result, at: string): Promise<StoredImport> {
  const hashes = await draftFiles(into, 'inputs', [Buffer.from(JSON.stringify(account))]);
  await moveIn(into, 'inputs', hashes);
  return { at, headline: account.headline, sha256: hashes[0] };
}

/** That of an import by its number, from 1. */
export async function readReconciliation(
  folder: string,
  { name, imports = [] }: Case,
  number: number,
): Promise<Result> {
  if (!(number - 1 in imports))
    throw new Problem(
      `"${name}" has no such reconciliation: it keeps those of ${counted(imports.length, 'import')}.`,
      'publius case imports',
    );
  return JSON.parse((await readStored(folder, 'inputs', imports[number - 1].sha256)).toString()) as Result;
}
