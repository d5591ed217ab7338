import { Transform } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import iconv from 'iconv-lite';
import { DeEncapsulate, Tokenize } from 'rtf-stream-parser';
import { Problem } from '../../core/problem.ts';
import { TOO_DEEP } from '../causes.ts';
import { LIMITS } from '../limits.ts';
import { bufferOf } from '../zip.ts';
import type { Content } from './content.ts';
import { nameSet } from './markup.ts';

/** The library's tokens, as its README gives them. */
interface Token {
  readonly type: number;
  readonly word?: string;
  readonly param?: number;
  readonly data?: Buffer;
}
const [GROUP_START, GROUP_END, CONTROL, TEXT] = [0, 1, 2, 3];
const PARAGRAPH: Token = { type: TEXT, data: Buffer.from('\n\n') };
/** TextEdit's mark for a picture: its file's name, and a sign in its place. */
const ATTACHED = /\{\{\\NeXTGraphic[^{}]*\}[^{}]{0,4}\}/g;

/** The words that open a group of notes, pictures, running heads and the like. */
const NOT_BODY =
  nameSet(`* info header headerl headerr headerf footer footerl footerr footerf footnote ftncn ftnsep
  ftnsepc aftncn aftnsep aftnsepc annotation atnid atnauthor pict object nonshppict shp shpgrp do mmath listtext pn
  pntxta pntxtb listtable listoverridetable revtbl filetbl fldinst formfield xe tc bkmkstart bkmkend nonesttables upr
  comment generator template shppict txe rxe`);
const SIGNS = new Map([
  ...['par', '\n', '\r', 'cell', 'nestcell', 'row', 'sect', 'page', 'column'].map(
    (word) => [word, '\n\n'] as const,
  ),
  ...Object.entries({ line: '\n', _: '-', emspace: ' ', enspace: ' ', qmspace: ' ' }),
]);
/** The code page of each character set, where `\ansicpg` names no other. The library knows only `\ansi`. */
const CHARACTER_SETS = new Map(Object.entries({ mac: 10000, pc: 437, pca: 850 }));
/** iconv-lite knows the other code pages by their numbers. */
const ENCODINGS: Readonly<Partial<Record<string, string>>> = {
  cp10001: 'shiftjis',
  cp10002: 'big5',
  cp10003: 'euckr',
  cp10008: 'gbk',
  cp10021: 'macthai',
};
const decode = (bytes: Buffer, page: string): string => iconv.decode(bytes, ENCODINGS[page] ?? page.slice(2));

/** Gives each entry of the font table a group, as the library expects and TextEdit does not. */
function withGroupedFonts(rtf: string): string {
  return rtf.replace(/(?<=\{\\fonttbl)\s*\\f\d[^{}]*(?=\})/, (fonts) => fonts.replace(/[^;]+;/g, '{$&}'));
}

/** Joins the bytes of a run, since a character of East Asian text or of UTF-8 takes several escapes. */
function wholeCharacters(): Transform {
  let bytes: Buffer[] = [];
  return new Transform({
    objectMode: true,
    transform(token: Token, _, done): void {
      if (token.data && (token.type === TEXT || token.word === "'")) bytes.push(token.data);
      else {
        if (bytes.length > 0) this.push({ type: TEXT, data: Buffer.concat(bytes) });
        bytes = [];
        this.push(token);
      }
      done();
    },
  });
}

/**
 * The library reads only the RTF that Outlook wraps around a text ([MS-OXRTFEX]), where `\fromtext` comes first and
 * `\htmlrtf` hides a run. This puts a document's body into that form.
 */
function bodyAsWrappedText(): Transform {
  let [depth, hiddenDepth] = [0, 0];
  let codePage: number | undefined;
  let opensGroup = false;
  /** A text box lies inside its shape, which is hidden again after it. */
  let box: { depth: number; hiddenDepth: number } | undefined;
  let isInShape = false;
  return new Transform({
    objectMode: true,
    transform(token: Token, _, done): void {
      const { type, word = '', param } = token;
      const sign = SIGNS.get(word);
      const step = Number(type === GROUP_START) - Number(type === GROUP_END);
      if ((depth += step) > LIMITS.markupDepth) return done(new Problem(TOO_DEEP));
      // Of two code pages the library keeps the first, so this one waits for the end of the header's opening words.
      if (codePage && type !== CONTROL) {
        this.push({ type: CONTROL, word: 'ansicpg', param: codePage });
        codePage = undefined;
      }
      if (box && depth < box.depth) {
        for (const own of [PARAGRAPH, token]) this.push(own);
        [hiddenDepth, box, isInShape] = [box.hiddenDepth - 1, undefined, true];
      } else if (hiddenDepth > 0 && isInShape && !box && word === 'shptxt') {
        for (const own of [{ type: GROUP_START }, PARAGRAPH]) this.push(own);
        [hiddenDepth, box] = [0, { depth, hiddenDepth }];
      } else if (hiddenDepth > 0) {
        hiddenDepth += step;
        if (hiddenDepth === 0) this.push(token);
      } else if (opensGroup && NOT_BODY.has(word))
        [hiddenDepth, isInShape] = [1, word === 'shp' || word === 'shpgrp'];
      else if (CHARACTER_SETS.has(word)) codePage = CHARACTER_SETS.get(word);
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
    decode,
    replaceSymbolFontChars: true,
    warn: () => undefined,
  });
  const file = Buffer.from(
    withGroupedFonts(bufferOf(bytes).toString('latin1').replace(ATTACHED, '')),
    'latin1',
  );
  const original = await pipeline(
    [file],
    new Tokenize(),
    wholeCharacters(),
    bodyAsWrappedText(),
    reader,
    text,
  );
  return { format: 'rtf', pieces: [{ original }] };
}
