import { Marked, type Token } from 'marked';
import { decode } from '../decode.ts';
import type { ReadOptions } from '../reading.ts';
import type { Content } from './content.ts';
import { HTML } from './html.ts';
import { markupText } from './markup.ts';

const FRONT_MATTER = /^---\r?\n[\w-]+:[^]*?\n(?:---|\.\.\.)\r?\n/;

/** Code is known by its language. An indented paragraph, which Markdown also calls code, is more often prose. */
function markFenced(token: Token): void {
  if (token.type === 'code' && token.codeBlockStyle !== 'indented') token.lang = 'code';
}

export function readMarkdown(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const html = new Marked({ walkTokens: markFenced }).parse(text.replace(FRONT_MATTER, ''), { async: false });
  return { format: 'markdown', encoding, pieces: [markupText(html, HTML)] };
}
