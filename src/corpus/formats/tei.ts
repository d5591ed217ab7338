import { decode } from '../decode.ts';
import type { ReadOptions } from '../reading.ts';
import type { Content, Piece } from './content.ts';
import { withEntitiesExpanded } from './entities.ts';
import { HTML } from './html.ts';
import { localName, markupText, nameSet, type Dialect } from './markup.ts';
import { teiText } from './tei-body.ts';
import { headerReader } from './tei-header.ts';

/** In other XML nothing is known of the elements, save those that it shares with HTML. */
const INLINE = nameSet('a b i u em strong span hi emph sub sup');
const ANY_XML: Dialect = {
  isXml: true,
  effectOf: (name) => (INLINE.has(localName(name).toLowerCase()) ? 'inline' : 'block'),
};

export function readXml(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const xml = withEntitiesExpanded(text);
  // The space keeps what stands before the first work apart from it, even if that is nothing.
  const [outside, ...works] = ` ${xml}`.split(/(?=<(?:\w+:)?TEI(?:\.2)?[\s>])/);
  if (works.length === 0)
    return { format: 'xml', encoding, pieces: [markupText(xml, /<html[\s>]/.test(xml) ? HTML : ANY_XML)] };
  const headerOf = headerReader(xml);
  const corpus = headerOf(outside);
  const pieces = works.map((work, at): Piece => {
    const { title, author } = headerOf(work);
    const sender = author || corpus.author;
    return {
      ...teiText(work),
      ...(sender && { sender }),
      metadata: title ? { title } : {},
      part: works.length > 1 ? String(at + 1) : '',
    };
  });
  return { format: 'tei', encoding, pieces };
}
