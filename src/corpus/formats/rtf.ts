import { Transform } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import iconv from 'iconv-lite';
import { DeEncapsulate, Tokenize } from 'rtf-stream-parser';
import { bufferOf } from '../zip.ts';
import type { Content } from './content.ts';
import { nameSet } from './markup.ts';

/** The library's tokens, as its README gives them. */
interface Token {
  readonly type: number;
  readonly word?: string;
  readonly param?: number;
}
const [GROUP_START, GROUP_END, CONTROL, TEXT] = [0, 1, 2, 3];

/** The words that open a group of notes, pictures, running heads and the like. */
const NOT_BODY =
  nameSet(`* info header headerl headerr headerf footer footerl footerr footerf footnote ftncn ftnsep
  ftnsepc aftncn aftnsep aftnsepc annotation atnid atnauthor pict object nonshppict shp shpgrp do mmath listtext pn
  pntxta pntxtb listtable listoverridetable revtbl filetbl fldinst formfield xe tc bkmkstart bkmkend nonesttables upr
  comment generator template shppict txe rxe`);
const SIGNS = new Map([
  ...['par', '\n', '\r', 'cell', 'sect', 'page'].map((word) => [word, '\n\n'] as const),
  ...Object.entries({ line: '\n', _: '-', emspace: ' ', enspace: ' ' }),
]);

/**
 * The library reads only the RTF that Outlook wraps around a text ([MS-OXRTFEX]), where `\fromtext` comes first and
 * `\htmlrtf` hides a run. This puts a document's body into that form.
 */
function bodyAsWrappedText(): Transform {
  let hiddenDepth = 0;
  let opensGroup = false;
  return new Transform({
    objectMode: true,
    transform(token: Token, _, done): void {
      const { type, word = '', param } = token;
      const sign = SIGNS.get(word);
      if (hiddenDepth > 0) {
        hiddenDepth += Number(type === GROUP_START) - Number(type === GROUP_END);
        if (hiddenDepth === 0) this.push(token);
      } else if (opensGroup && NOT_BODY.has(word)) hiddenDepth = 1;
      else if (sign) this.push({ type: TEXT, data: Buffer.from(sign) });
      else if (['v', 'deleted', 'plain'].includes(word))
        this.push({ type: CONTROL, word: 'htmlrtf', param: word === 'plain' ? 0 : param });
      else if (!['fromtext', 'fromhtml', 'htmlrtf'].includes(word)) this.push(token);
      if (word === 'rtf') this.push({ type: CONTROL, word: 'fromtext' });
      opensGroup = type === GROUP_START;
      done();
    },
  });
}

export async function readRtf(bytes: Uint8Array): Promise<Content> {
  const reader = new DeEncapsulate({
    decode: iconv.decode,
    replaceSymbolFontChars: true,
    warn: () => undefined,
  });
  const original = await pipeline([bufferOf(bytes)], new Tokenize(), bodyAsWrappedText(), reader, text);
  return { format: 'rtf', pieces: [{ original }] };
}
