import { gunzipSync } from 'node:zlib';
import { Problem } from '../../core/problem.ts';
import { LIMITS, megabytes } from '../limits.ts';
import type { ReaderOptions, Content } from './content.ts';
import { readMailbox } from './mail.ts';

function unpacked(bytes: Uint8Array): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.fileBytes });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Problem(
      `it unpacks to more than ${megabytes(LIMITS.fileBytes)}, the limit for one file. Split it`,
    );
  }
}

/** A mailing list's archive is downloaded as a gzipped mailbox. */
export function readGzip(bytes: Uint8Array, options: ReaderOptions): Promise<Content> {
  const box = unpacked(bytes);
  if (box.toString('latin1', 0, 5) !== 'From ')
    throw new Problem('it is packed with gzip, and is no mailbox. Unpack it first');
  return readMailbox(box, options);
}
