/** Something wrong with the user's input. The message names the file, the cause and what to do. */
export class Problem extends Error {
  override readonly name = 'Problem';
}

/** An error as plain data, which can cross threads. */
export interface Failure {
  readonly message: string;
  /** True for a {@link Problem}, false for a fault in the program. */
  readonly isProblem: boolean;
}

export function failureOf(error: unknown): Failure {
  return {
    message: error instanceof Error ? error.message : String(error),
    isProblem: error instanceof Problem,
  };
}

export function errorOf({ message, isProblem }: Failure): Error {
  return isProblem ? new Problem(message) : new Error(message);
}
