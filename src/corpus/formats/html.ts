import { decode } from '../decode.ts';
import { REASONS } from '../exclusions/reasons.ts';
import type { ReadOptions } from '../reading.ts';
import type { Content } from './content.ts';
import { markupText, nameSet, type Attributes, type Dialect, type Effect } from './markup.ts';

const HIDDEN = nameSet(
  'title script style noscript template svg math iframe object select button rt rp del xml',
);
const BLOCKS =
  nameSet(`p div h1 h2 h3 h4 h5 h6 li ul ol dl dt dd table tr td th caption blockquote section article
  header main aside address figure figcaption center hr body form fieldset details summary`);
/** The notes of a page that was made from a Word document, and the numbers that point to them. */
const NOTE = /^(?:foot|end)note-\d/;
const NOTE_MARK = /^(?:foot|end)note-ref-/;
/** The classes and ids by which mail programs mark what they add. */
const REPLY = /\b(?:gmail_quote|yahoo_quoted|moz-cite-prefix|moz-forward-container|protonmail_quote)\b/;
/** The lists under an article, as blogs mark them. */
const COMMENTS = /(?:^|\s)(?:comments|comment-?list|comments-area|disqus_thread)(?:\s|$)/;
const SIGNATURE = /\b(?:gmail_signature|moz-signature|AppleMailSignature|Signature)\b/;

function effectOf(name: string, attributes: Attributes): Effect {
  const { id = '', class: classes = '', style = '', type, role } = attributes;
  if (HIDDEN.has(name) || 'hidden' in attributes || /display:\s*none/i.test(style)) return 'hidden';
  if (
    NOTE.test(id) ||
    NOTE_MARK.test(id) ||
    /\bpagenum\b/.test(classes) ||
    attributes['epub:type'] === 'pagebreak'
  )
    return 'hidden';
  if (
    name === 'nav' ||
    name === 'footer' ||
    role === 'navigation' ||
    role === 'banner' ||
    role === 'contentinfo'
  )
    return { excluded: REASONS.navigation };
  if (name !== 'body' && COMMENTS.test(`${id} ${classes}`)) return { excluded: REASONS.comments };
  if (type === 'cite' || REPLY.test(classes)) return { excluded: REASONS.reply };
  if (SIGNATURE.test(`${id} ${classes}`)) return { excluded: REASONS.signature };
  if (name === 'code' && classes.startsWith('language-')) return { excluded: REASONS.code };
  if (name === 'br') return { sign: '\n' };
  if (name === 'pre') return 'verbatim';
  return BLOCKS.has(name) ? 'block' : 'inline';
}

export const HTML: Dialect = {
  isXml: false,
  effectOf,
  setsOff: (name) => (name === 'blockquote' ? 0 : undefined),
};

export function readHtml(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  return { format: 'html', encoding, pieces: [markupText(text, HTML)] };
}
