import { Parser } from 'htmlparser2';
import { Problem } from '../../core/problem.ts';
import { TOO_DEEP } from '../causes.ts';
import { excluded } from '../exclusions/reasons.ts';
import { LIMITS } from '../limits.ts';
import type { Span } from '../../text/text.ts';
import type { Exclusion } from '../reading.ts';
import type { Piece } from './content.ts';

/**
 * What an element does to the text: `block` makes a paragraph, `verbatim` one that keeps its line ends, `hidden` drops
 * it, `joint` removes the white space around it, `sign` stands for white space, `instead` is written in place of
 * its content, and `excluded` gives a reason.
 */
export type Effect =
  | 'inline'
  | 'block'
  | 'verbatim'
  | 'hidden'
  | 'joint'
  | { readonly sign: string }
  | { readonly instead: string }
  | { readonly excluded: string; readonly isInline?: boolean };
export type Attributes = Readonly<Partial<Record<string, string>>>;

/** A markup language, as the effects of its elements. */
export interface Dialect {
  readonly isXml: boolean;
  /** Asked in the order of the document, and not inside what is hidden. */
  effectOf(name: string, attributes: Attributes, parent: string): Effect;
  /** Whether characters that stand directly in this element are shown. They are, if this is not given. */
  showsText?(name: string, text: string): boolean;
  /** Which element this one shows to be a block quotation, if any: 0 for itself, 1 for its parent, and so on. */
  setsOff?(name: string, attributes: Attributes): number | undefined;
}

export function nameSet(names: string): ReadonlySet<string> {
  return new Set(names.split(/\s+/));
}

export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Refuses a file whose open elements are too many. */
function checkDepth(depth: number): void {
  if (depth > LIMITS.markupDepth) throw new Problem(TOO_DEEP);
}

/** Gathers text as a browser lays it out: white space waits until a word follows, and the strongest kind wins. */
function openPage(): {
  length(): number;
  part(gap: string): void;
  join(): void;
  write(words: string): void;
  text(): string;
} {
  const GAPS = ['', ' ', '\n', '\n\n'];
  const written: string[] = [];
  let [length, waiting, isJoined] = [0, '', false];
  return {
    length: () => length,
    part(gap) {
      if (gap === '\n' && waiting === '\n') waiting = '\n\n';
      else if (!isJoined && GAPS.indexOf(gap) > GAPS.indexOf(waiting)) waiting = gap;
    },
    join: () => void ([waiting, isJoined] = ['', true]),
    write(words) {
      if (words === '') return;
      written.push(length > 0 ? waiting + words : words);
      length += written[written.length - 1].length;
      [waiting, isJoined] = ['', false];
    },
    text: () => written.join(''),
  };
}

/** The text that a reader of the marked-up document would see. */
export function markupText(
  markup: string,
  dialect: Dialect,
): Required<Pick<Piece, 'original' | 'exclusions'>> & Pick<Piece, 'setOff'> {
  const page = openPage();
  const open: { name: string; effect: Effect; start: number; isSetOff?: boolean }[] = [];
  const exclusions: Exclusion[] = [];
  const setOff: Span[] = [];
  let [hidden, verbatim] = [0, 0];
  const edge = (effect: Effect, step: number): void => {
    if (effect === 'hidden' || (typeof effect === 'object' && 'instead' in effect)) hidden += step;
    if (effect === 'verbatim') verbatim += step;
    if (hidden > 0) return;
    if (
      effect === 'block' ||
      effect === 'verbatim' ||
      (typeof effect === 'object' && 'excluded' in effect && !effect.isInline)
    )
      page.part('\n\n');
  };
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const effect = hidden > 0 ? 'inline' : dialect.effectOf(name, attributes, open.at(-1)?.name ?? '');
        checkDepth(open.push({ name, effect, start: page.length() }));
        if (typeof effect === 'object' && 'instead' in effect) page.write(effect.instead);
        edge(effect, 1);
        if (hidden > 0) return;
        const steps = dialect.setsOff?.(name, attributes);
        if (steps !== undefined && steps < open.length) open[open.length - 1 - steps].isSetOff = true;
        if (effect === 'joint') page.join();
        if (typeof effect === 'object' && 'excluded' in effect) page.part(' ');
        if (typeof effect === 'object' && 'sign' in effect) page.part(effect.sign);
      },
      ontext(text) {
        if (hidden > 0 || dialect.showsText?.(open.at(-1)?.name ?? '', text) === false) return;
        if (verbatim > 0) return page.write(text);
        const words = text.replace(/[ \t\r\n]+/g, ' ');
        if (words.startsWith(' ')) page.part(' ');
        page.write(words.replace(/^ | $/g, ''));
        if (words.endsWith(' ')) page.part(' ');
      },
      onclosetag() {
        const { effect, start, isSetOff } = open.pop() ?? { effect: 'inline', start: 0 };
        edge(effect, -1);
        if (isSetOff && page.length() > start) setOff.push({ start, end: page.length() });
        if (typeof effect === 'object' && 'excluded' in effect && page.length() > start)
          exclusions.push(excluded(start, page.length(), effect.excluded));
      },
    },
    { xmlMode: dialect.isXml, recognizeSelfClosing: true },
  );
  parser.end(markup);
  return { original: page.text(), exclusions, ...(setOff.length > 0 && { setOff }) };
}

/** An element of XML, without its namespace. It runs from `start` up to `end`. */
export interface Element {
  readonly name: string;
  readonly attributes: Attributes;
  readonly parent?: Element;
  readonly start: number;
  end: number;
}

/** The elements that are wanted, in the order in which they open. */
export function elementsOf(xml: string, isWanted: (element: Element) => boolean): Element[] {
  const [found, open]: Element[][] = [[], []];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const element = {
          name: localName(name),
          attributes,
          parent: open.at(-1),
          start: parser.startIndex,
          end: 0,
        };
        checkDepth(open.push(element));
        if (isWanted(element)) found.push(element);
      },
      onclosetag: () => void ((open.pop() as Element).end = parser.endIndex + 1),
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return found;
}

/** The attributes of each element of a name, whatever its namespace. */
export function elementsNamed(xml: string, wanted: string): Attributes[] {
  return elementsOf(xml, ({ name }) => name === wanted).map(({ attributes }) => attributes);
}
