import { decode } from '../decode.ts';
import { REASONS } from '../exclusions/reasons.ts';
import type { ReadOptions } from '../reading.ts';
import { tidyName } from '../roles.ts';
import type { Content, Piece } from './content.ts';
import { HTML } from './html.ts';
import { markupText, nameSet, type Dialect } from './markup.ts';

const HIDDEN = nameSet('teiheader facsimile standoff del fw figdesc rdg');
/** An editor's side of a `choice`. The writer's own spelling is kept. */
const EDITORIAL = nameSet('corr reg expan');
const BLOCKS = nameSet(
  'p div head lg ab item cell sp stage opener closer salute signed dateline byline trailer epigraph text body',
);
const EXCLUDED: Readonly<Partial<Record<string, string>>> = {
  front: REASONS.front,
  back: REASONS.back,
  note: REASONS.note,
  speaker: REASONS.heading,
};
const localName = (name: string): string => name.slice(name.indexOf(':') + 1).toLowerCase();

const TEI: Dialect = {
  isXml: true,
  effectOf(element, attributes, parent) {
    const name = localName(element);
    const excluded = Object.hasOwn(EXCLUDED, name) && EXCLUDED[name];
    if (excluded) return { excluded, isInline: name === 'note' };
    if (HIDDEN.has(name) || (EDITORIAL.has(name) && localName(parent) === 'choice')) return 'hidden';
    if (['lb', 'pb', 'cb'].includes(name)) return attributes.break === 'no' ? 'joint' : { sign: ' ' };
    if (name === 'l') return { sign: '\n' };
    return BLOCKS.has(name) ? 'block' : 'inline';
  },
};

/** In other XML nothing is known of the elements, save those that it shares with HTML. */
const INLINE = nameSet('a b i u em strong span hi emph sub sup');
const ANY_XML: Dialect = {
  isXml: true,
  effectOf: (name) => (INLINE.has(localName(name)) ? 'inline' : 'block'),
};

function headerField(tei: string, field: string): string {
  const statement = /<titleStmt\b[^]*?<\/titleStmt>/.exec(tei)?.[0] ?? '';
  const value = new RegExp(`<${field}\\b[^>]*>([^]*?)</${field}>`).exec(statement)?.[1] ?? '';
  return tidyName(markupText(value, ANY_XML).original);
}

function teiPiece(tei: string): Piece {
  const [sender, title] = [headerField(tei, 'author'), headerField(tei, 'title')];
  return { ...markupText(tei, TEI), ...(sender && { sender }), metadata: title ? { title } : {} };
}

export function readXml(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const works = text.split(/(?=<(?:\w+:)?TEI(?:\.2)?[\s>])/).filter((work) => /^<(?:\w+:)?TEI/.test(work));
  if (works.length === 0)
    return { format: 'xml', encoding, pieces: [markupText(text, /<html[\s>]/.test(text) ? HTML : ANY_XML)] };
  const pieces = works.map((work, at) => ({
    ...teiPiece(work),
    part: works.length > 1 ? String(at + 1) : '',
  }));
  return { format: 'tei', encoding, pieces };
}
