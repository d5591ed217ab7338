import { bufferOf } from '../zip.ts';
import type { ReaderOptions, Content } from './content.ts';
import { readMail } from './mail.ts';

const PROPERTY_LIST = /^<\?xml[^>]*>\s*<!DOCTYPE plist[^]*<\/plist>\s*$/;

/**
 * Apple Mail puts a count of bytes before a message, and a property list after it. The list marks the end, since the
 * count is wrong once a copy has changed the line ends.
 */
export function readEmlx(bytes: Uint8Array, options: ReaderOptions): Promise<Content> {
  const file = bufferOf(bytes);
  const start = /^(?:\xef\xbb\xbf)?\s*\d+[ \t]*\r?\n/.exec(file.toString('latin1', 0, 40))?.[0].length;
  const list = file.lastIndexOf('<?xml');
  const end = list >= 0 && PROPERTY_LIST.test(file.toString('latin1', list)) ? list : file.length;
  return readMail(file.subarray(start, end), options);
}
