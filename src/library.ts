import type { z } from 'zod';
import { serial } from './core/compute.ts';
import type { Document, Metadata, Role } from './corpus/document.ts';
import { loadPath } from './corpus/load-path.ts';
import { ownWords } from './corpus/reading.ts';
import { openPool } from './jobs/pool.ts';
import type { answerOptions, evaluationOptions } from './studies/common/answer-options.ts';
import type { Result } from './studies/result.ts';
import { runStudy } from './studies/run.ts';
import type { verifyOptions } from './studies/verification/options.ts';

export { Problem } from './core/problem.ts';
export { csvOf } from './report/csv.ts';
export type { Row, Table } from './studies/result.ts';
export type { Document, Result, Role };

interface TypedOptions {
  attribute: z.input<typeof answerOptions>;
  evaluate: z.input<typeof evaluationOptions>;
  verify: z.input<typeof verifyOptions>;
}

/** A command's flags in camel case. All are checked when the study starts. */
export type Options<Study extends string> = (Study extends keyof TypedOptions
  ? TypedOptions[Study]
  : Record<string, unknown>) & { readonly threads?: number };

/** A text that is already in hand. Its name must differ from those of the other texts in its role. */
export function documentOf(given: {
  name: string;
  text: string;
  role: Role;
  author?: string;
  metadata?: Metadata;
}): Document {
  const { name, text, role, author = '', metadata = {} } = given;
  return { id: `${role}:${name}`, name, role, author, metadata, ...ownWords(text, []) };
}

/** The texts of a file or a folder, read as the command line reads them. */
export function read(path: string, role: Role): Promise<{ documents: Document[]; warnings: string[] }> {
  return loadPath(path, role, serial);
}

/** Runs the study that has this command's name. What is wrong with the input is thrown as a `Problem`. */
export async function run<Study extends string>(
  study: Study,
  documents: readonly Document[],
  options?: Options<Study>,
): Promise<Result> {
  const { threads, ...own } = options ?? {};
  const pool = openPool({ threads });
  try {
    return await runStudy.run({ study, documents, options: own }, pool);
  } finally {
    await pool.close();
  }
}
