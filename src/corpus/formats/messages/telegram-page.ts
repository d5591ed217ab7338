import { DomUtils, parseDocument } from 'htmlparser2';
import { decode } from '../../decode.ts';
import type { ReadOptions } from '../../reading.ts';
import type { Content } from '../content.ts';
import { markupText, type Dialect } from '../markup.ts';
import { BOOKKEEPING, conversationOf, momentOf, type Message, type Words } from './conversation.ts';
import { WHY } from './reasons.ts';

type Element = ReturnType<typeof DomUtils.findAll>[number];

const TITLE = /^(\d\d)\.(\d\d)\.(\d{4}) ([\d:]{8})(?: UTC([+-][\d:]{5}))?/;
/** All who have closed their accounts go by this name. */
const NAMELESS = 'Deleted Account';

const TEXT: Dialect = {
  isXml: false,
  effectOf(name, { class: classes = '' }) {
    if (name === 'blockquote') return { excluded: WHY.quote };
    if (name === 'pre') return { excluded: WHY.code };
    if (classes.includes('details')) return 'hidden';
    return name === 'br' ? { sign: '\n' } : 'inline';
  },
};

const has = ({ attribs }: Element, name: string): boolean =>
  'class' in attribs && attribs.class.split(' ').includes(name);

const childOf = (parent: Element | undefined, name: string): Element | undefined =>
  parent?.children.filter(DomUtils.isTag).find((child) => has(child, name));

function wordsOf(element: Element | undefined): Words {
  const { original, exclusions } = markupText(element ? DomUtils.getInnerHTML(element) : '', TEXT);
  return { text: original, exclusions };
}

function dateOf(body: Element | undefined): string | undefined {
  const [, day, month, year, time, zone] = TITLE.exec(childOf(body, 'date')?.attribs.title ?? '') ?? [];
  const local = day && `${year}-${month}-${day}T${time}`;
  return zone ? momentOf(local + zone) : local;
}

function messagesIn(elements: readonly Element[]): Message[] {
  let sender = '';
  let isBot = false;
  return elements.map((element) => {
    const body = childOf(element, 'body');
    if (has(element, 'service')) return { ...wordsOf(body), omission: WHY.notice };
    // A "joined" message goes on from the one before it, and does not repeat the name.
    if (!has(element, 'joined')) {
      const name = childOf(body, 'from_name');
      sender = wordsOf(name).text.replace(NAMELESS, '');
      isBot = name !== undefined && / via @\w+\s*$/.test(DomUtils.textContent(name));
    }
    const forwarded = childOf(body, 'forwarded');
    return {
      ...wordsOf(childOf(forwarded ?? body, 'text')),
      sender: wordsOf(childOf(body, 'signature')).text || sender,
      date: dateOf(body),
      omission: forwarded ? WHY.forward : isBot && WHY.bot,
    };
  });
}

/** Telegram Desktop's `messages.html`. */
export function readTelegramPage(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const elements = DomUtils.findAll((element) => has(element, 'message'), parseDocument(text).children);
  return {
    format: 'telegram',
    encoding,
    ...(elements.length > 0 ? conversationOf(messagesIn(elements)) : BOOKKEEPING),
  };
}
