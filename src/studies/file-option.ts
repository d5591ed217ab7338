import { isUtf8 } from 'node:buffer';
import { z } from 'zod';
import { Problem } from '../core/problem.ts';
import { decode } from '../corpus/decode.ts';

/** A file that a study reads beside its texts. Its bytes travel among the options, so that a run can be repeated. */
export const fileOption = z.strictObject({ name: z.string(), base64: z.string() }).meta({ format: 'file' });
export type GivenFile = z.infer<typeof fileOption>;

/** With fewer kinds of byte beyond ASCII, a list gives the detector too little to go by. */
const LEAST_TELLING = 8;

/** Whether a file is best read as Windows-1252: it has a few letters of that, and no words made of them. */
function isWestern(bytes: Buffer): boolean {
  if (isUtf8(bytes) || bytes.includes(0)) return false;
  const { text } = decode(bytes, 'windows-1252');
  const telling = new Set(text.match(/\P{ASCII}/gu));
  return (
    telling.size < LEAST_TELLING &&
    [...telling].every((sign) => /[\p{L}\p{Pi}\p{Pf}\p{Pd}]/u.test(sign)) &&
    !/\P{ASCII}{3}|^\P{ASCII}+\W+\P{ASCII}+$/mu.test(text)
  );
}

/** The file's text, with plain line ends. */
export function textOfFile({ name, base64 }: GivenFile): string {
  if (base64 === '') throw new Problem(`"${name}" is empty. Give another file.`);
  try {
    const bytes = Buffer.from(base64, 'base64');
    return decode(bytes, isWestern(bytes) ? 'windows-1252' : undefined)
      .text.replace(/\r\n?/g, '\n')
      .normalize('NFC');
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new Problem(`"${name}" cannot be read: ${error.message}. Save it as plain text or CSV.`);
  }
}
