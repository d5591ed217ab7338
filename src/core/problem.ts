/** Something wrong with the user's input. The message names the file, the cause and what to do. */
export class Problem extends Error {
  override readonly name = 'Problem';

  /** The flags that follow its advice, which only the command line names. */
  readonly flags?: string;

  constructor(message?: string, flags?: string) {
    super(message);
    this.flags = flags;
  }
}

/** An error as plain data, which can cross threads. */
export interface Failure {
  readonly message: string;
  /** True for a {@link Problem}, false for a fault in the program. */
  readonly isProblem: boolean;
  readonly flags?: string;
}

export function failureOf(error: unknown): Failure {
  return {
    message: error instanceof Error ? error.message : String(error),
    isProblem: error instanceof Problem,
    flags: error instanceof Problem ? error.flags : undefined,
  };
}

export function errorOf({ message, isProblem, flags }: Failure): Error {
  return isProblem ? new Problem(message, flags) : new Error(message);
}
