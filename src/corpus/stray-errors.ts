/**
 * Makes an error that a library throws outside its promise, as from a stream's callback, the failure of that promise.
 * Left alone it would end the thread. A thread reads one file at a time, so the error is that file's.
 */
export async function withStrayErrors<T>(work: () => Promise<T>): Promise<T> {
  let fail!: (error: unknown) => void;
  const stray = new Promise<never>((_, reject) => (fail = reject));
  process.on('uncaughtException', fail).on('unhandledRejection', fail);
  try {
    return await Promise.race([work(), stray]);
  } finally {
    process.off('uncaughtException', fail).off('unhandledRejection', fail);
  }
}
