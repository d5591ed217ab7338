import { z } from 'zod';
import { Problem } from '../core/problem.ts';
import { decode } from '../corpus/decode.ts';

/** A file that a study reads beside its texts. Its bytes travel among the options, so that a run can be repeated. */
export const fileOption = z.strictObject({ name: z.string(), base64: z.string() }).meta({ format: 'file' });
export type GivenFile = z.infer<typeof fileOption>;

/** The file's text, with plain line ends. */
export function textOfFile({ name, base64 }: GivenFile): string {
  if (base64 === '') throw new Problem(`"${name}" is empty. Give another file.`);
  try {
    return decode(Buffer.from(base64, 'base64')).text.replace(/\r\n?/g, '\n').normalize('NFC');
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new Problem(`"${name}" cannot be read: ${error.message}. Save it as plain text or CSV.`);
  }
}
