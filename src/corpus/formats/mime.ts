import { isUtf8 } from 'node:buffer';
import { once } from 'node:events';
import mailsplit, { type MimeNode, type SplitterChunk } from '@zone-eu/mailsplit';
import libmime from 'libmime';
import { Problem } from '../../core/problem.ts';
import { ENCRYPTED } from '../causes.ts';
import type { Attachment } from './email.ts';
import { showsHiddenQuote } from './mail-html.ts';

/** Text as it was sent, with the encoding that the message names for it. */
export interface Encoded {
  readonly bytes: Buffer;
  readonly charset?: string;
}

interface Body extends Encoded {
  readonly node: MimeNode;
}

export interface Message {
  readonly header: Encoded;
  readonly bodies: readonly Body[];
  readonly attachments: readonly Attachment[];
}

/** A header that no empty line ends, as in pasted mail. The parser would take the first paragraph for more of it. */
const OPEN_HEADER = /^(?=((?:From .*\r?\n)?(?:[!-9;-~]+ *:.*\r?\n(?:[ \t].*\r?\n)*)*))\1(?=.+\r?\n)/;

/** What a stream makes of some bytes. Its own `toArray` is slower, by a promise for each chunk. */
async function through<Chunk>(stream: NodeJS.WritableStream, bytes: Buffer): Promise<Chunk[]> {
  const chunks: Chunk[] = [];
  stream.on('data', (chunk: Chunk) => chunks.push(chunk));
  await once(stream.end(bytes), 'end');
  return chunks;
}

/** The parts of a digest are other people's messages. */
const isMessage = ({ contentType, parentNode }: MimeNode): boolean =>
  contentType === 'message/rfc822' || (parentNode && parentNode.multipart === 'digest');

/** A file that is shown in line is no more the sender's writing than one that is not. */
const isAttached = (node: MimeNode): boolean =>
  node.disposition === 'attachment' || Boolean(node.filename && node.parentNode) || isMessage(node);

function nameOf(node: MimeNode): string {
  const name = node.filename || (isMessage(node) ? 'message' : 'attachment');
  const ending = isMessage(node) ? '.eml' : node.contentType === 'text/plain' && !node.filename ? '.txt' : '';
  return name.toLowerCase().endsWith(ending) ? name : name + ending;
}

async function bytesOf(node: MimeNode, chunks: readonly SplitterChunk[]): Promise<Buffer> {
  const sent = Buffer.concat(
    chunks.flatMap((chunk) => (chunk.type === 'body' && chunk.node === node ? chunk.value : [])),
  );
  const isEncoded = node.encoding === 'base64' || node.encoding === 'quoted-printable';
  return isEncoded ? Buffer.concat(await through<Buffer>(node.getDecoder(), sent)) : sent;
}

/** The choice of forms that a part is one of, if any. */
function alternativeOf({ parentNode }: MimeNode): MimeNode | false {
  return parentNode && (parentNode.multipart === 'alternative' ? parentNode : alternativeOf(parentNode));
}

/**
 * Takes apart a message that is held as Latin-1. Its text stays bytes, since the user may overrule the encoding that it
 * names. Of a text that was sent in two forms, the plain one is kept unless it hides a quote.
 */
export async function parseMessage(source: string): Promise<Message> {
  const file = Buffer.from(source.replace(OPEN_HEADER, '$&\n'), 'latin1');
  const chunks = await through<SplitterChunk>(new mailsplit.Splitter({ ignoreEmbedded: true }), file);
  const nodes = chunks.filter((chunk) => chunk.type === 'node');
  const header = nodes[0].getHeaders();
  const type = nodes[0].headers && nodes[0].headers.getFirst('content-type');
  if (/multipart\/encrypted|enveloped-data/i.test(type || '')) throw new Problem(ENCRYPTED);
  const [plain, html] = ['text/plain', 'text/html'].map((wanted) =>
    nodes.filter((node) => node.contentType === wanted && !isAttached(node)),
  );
  let bodies: Body[] = [];
  for (const node of [...plain, ...html]) {
    const choice = html.includes(node) && alternativeOf(node);
    const rivals = bodies.filter(
      (body) => choice && plain.includes(body.node) && alternativeOf(body.node) === choice,
    );
    if (rivals.length > 0) {
      const plainForm = rivals.map(({ bytes }) => bytes.toString('latin1')).join('\n');
      if (!(await showsHiddenQuote(plainForm, async () => (await bytesOf(node, chunks)).toString('latin1'))))
        continue;
      bodies = bodies.filter((body) => !rivals.includes(body));
    }
    const bytes = await bytesOf(node, chunks);
    const content = bytes.toString('latin1').trimStart();
    if (content.startsWith('-----BEGIN PGP MESSAGE')) throw new Problem(ENCRYPTED);
    // Many a label, such as "unknown-8bit", names no encoding.
    const charset =
      node.charset && libmime.createDecodeStream(node.charset).supported ? node.charset : undefined;
    if (content) bodies.push({ node, bytes, charset });
  }
  bodies.sort((a, b) => nodes.indexOf(a.node) - nodes.indexOf(b.node));
  const attachments = nodes
    .filter((node) => !node.multipart && !plain.includes(node) && !html.includes(node))
    .map((node) => ({ name: nameOf(node), open: () => bytesOf(node, chunks) }));
  // A header is in UTF-8 (RFC 6532) or, against the rules, in the encoding of the body.
  return {
    header: { bytes: header, charset: isUtf8(header) ? 'utf-8' : bodies.at(0)?.charset },
    bodies,
    attachments,
  };
}
