import { messagesOf, readOne } from '../files.ts';

/** Who wrote what in a file, and why each other message is left out. */
export async function accountOf(path, content) {
  const reading = await readOne(path, typeof content === 'string' ? content : JSON.stringify(content));
  return { written: messagesOf(reading), omitted: (reading.omitted ?? []).map(({ reason }) => reason) };
}
