import type { z } from 'zod';
import type { Compute, Task } from '../core/compute.ts';
import type { Document, Role } from '../corpus/document.ts';
import type { Account } from './account.ts';
import type { Draft, Result } from './result.ts';

/** Texts that a study takes, and the flag that names them on the command line. */
export interface Input {
  readonly flag: string;
  readonly role: Role;
  readonly help: string;
  readonly optional?: boolean;
  /** Texts given under this flag are of no use without their authors. */
  readonly needsAuthors?: boolean;
  /** Known texts given under this flag need no authors. */
  readonly isAnonymous?: boolean;
  /** Named by the command's arguments, `FILE...`, and not by a flag. */
  readonly isArgument?: boolean;
  /** Options that giving the flag sets, unless they are given too. */
  readonly implies?: Readonly<Record<string, unknown>>;
}

/** A question that a user asks. Its command, checks, exports and stored runs all follow from this. */
export interface Study<Options = unknown> {
  /** Also its command. */
  readonly name: string;
  readonly title: string;
  readonly help: string;
  readonly inputs: readonly Input[];
  /** Each option's `title` and `description` serve the form and the command's help alike. */
  readonly options: z.ZodObject & z.ZodType<Options>;
  /** The tasks that it gives to `compute`, so that every thread knows them. */
  readonly tasks?: readonly Task[];
  /** True for a look into texts or into another result, which a case keeps as a run only if asked to. */
  readonly isLookup?: boolean;
  /** True where texts are described and none is attributed. They need no authors, and the checks are not run. */
  readonly isExploratory?: boolean;
  /** True where it needs the texts before any spelling rules. */
  readonly readsAsSpelled?: boolean;
  /** Given where the point of a run is its result's one file: the help of the flag `--save`. */
  readonly saves?: string;
  /** The texts that take part, where the options leave some out. Only those are checked. */
  takingPart?(documents: readonly Document[], options: NoInfer<Options>): readonly Document[];
  run(documents: readonly Document[], options: Options, compute: Compute): Promise<Draft>;
  /**
   * Describes a run in a report. The run may be an old one, whose result lacks what was added since.
   *
   * @param named The candidates whom the report's other runs conclude on.
   */
  account?(options: NoInfer<Options>, result: Result, named: readonly string[]): Account;
}

/** Infers the type of a study's options from its schema. */
export function defineStudy<Options>(study: Study<Options>): Study<Options> {
  return study;
}

export const KNOWN: Input = {
  flag: 'known',
  role: 'known',
  help: 'texts of known authorship: a folder or a file',
};
export const QUESTIONED: Input = { flag: 'questioned', role: 'questioned', help: 'the texts in question' };
