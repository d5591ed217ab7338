import { hex } from 'dingbat-to-unicode';
import { Problem } from '../../core/problem.ts';
import type { Piece } from './content.ts';
import {
  elementsOf,
  localName,
  markupText,
  nameSet,
  type Attributes,
  type Dialect,
  type Effect,
} from './markup.ts';
import { hiddenBy, isQuoting, type Style } from './styles.ts';

/** Deletions, earlier formatting, the reading above ruby, formulas, and the second copy of a drawing. */
const NOT_BODY = nameSet('del moveFrom rPrChange pPrChange rt oMath Choice');
const SIGNS = new Map<string, Effect>([
  ['tab', { sign: ' ' }],
  ['ptab', { sign: ' ' }],
  ['br', { sign: '\n' }],
  ['cr', { sign: '\n' }],
  ['noBreakHyphen', { instead: '-' }],
]);
/** Fields whose result Word gathers from elsewhere in the document. */
const LISTING = /^\s*(?:TOC|INDEX|TOA)\b/;
/** Older Words keep ruby in a field, whose instruction ends with the base text: `EQ … \o\ad(\s\up 9(reading),base)`. */
const RUBY_FIELD = /^\s*EQ\b.*\\s\\up ?\d+\([^()]*\)[,;]([^()]*)\)\s*$/;

const attribute = (attributes: Attributes, wanted: string): string | undefined =>
  Object.entries(attributes).find(([name]) => localName(name) === wanted)?.[1];
const isOn = (attributes: Attributes): boolean =>
  !['0', 'false', 'off'].includes(attribute(attributes, 'val') ?? '');

function stylesIn(xml: string): Map<string, Style> {
  const styles = new Map<string, Style>();
  let style: Style = {};
  for (const { name, attributes, parent } of elementsOf(xml, () => true)) {
    if (name === 'style') styles.set(attribute(attributes, 'styleId') ?? '', (style = {}));
    if (name === 'basedOn') style.parent = attribute(attributes, 'val');
    if (name === 'vanish' && parent?.parent?.name === 'style') style.isHidden = isOn(attributes);
  }
  return styles;
}

/** Symbol fonts keep their signs at U+F000 and above. */
function symbolOf(attributes: Attributes): string {
  const code = attribute(attributes, 'char') ?? '';
  return hex(attribute(attributes, 'font') ?? '', code.replace(/^f0(?=..$)/i, ''))?.string ?? '';
}

interface Field {
  instruction: string;
  isAtResult: boolean;
}

/** ECMA-376 part 1, chapter 17. A run's properties come before its text, so each is known in time. */
function dialectFor(styles: ReadonlyMap<string, Style>): Dialect {
  const fields: Field[] = [];
  let [isParagraphHidden, isRunHidden, isBreakDeleted, isPlaceholder] = [false, false, false, false];
  const isShown = (): boolean =>
    !isRunHidden && fields.every(({ instruction, isAtResult }) => isAtResult && !LISTING.test(instruction));

  function atFieldMark(kind?: string): Effect {
    if (kind === 'begin') fields.push({ instruction: '', isAtResult: false });
    const field = kind === 'end' ? fields.pop() : fields.at(-1);
    if (field && kind === 'separate') field.isAtResult = true;
    const base = field && !field.isAtResult && isShown() && RUBY_FIELD.exec(field.instruction)?.[1];
    return base ? { instead: base } : 'hidden';
  }

  return {
    isXml: true,
    setsOff: (element, attributes) =>
      localName(element) === 'pStyle' && isQuoting(styles, attribute(attributes, 'val')) ? 2 : undefined,
    showsText(element, text) {
      const [name, field] = [localName(element), fields.at(-1)];
      if (name === 'instrText' && field) field.instruction += text;
      return name === 't' && isShown();
    },
    effectOf(element, attributes, parent) {
      const name = localName(element);
      if (name === 'p') {
        const isContinued = isBreakDeleted;
        [isParagraphHidden, isBreakDeleted] = [false, false];
        return isContinued ? 'inline' : { sign: '\n\n' };
      }
      if (name === 'pStyle') isParagraphHidden = hiddenBy(styles, attribute(attributes, 'val')) ?? false;
      if (name === 'r') isRunHidden = isParagraphHidden;
      if (name === 'rStyle') isRunHidden = hiddenBy(styles, attribute(attributes, 'val')) ?? isRunHidden;
      if (name === 'vanish') isRunHidden = isOn(attributes);
      if (name === 'del' && localName(parent) === 'rPr') isBreakDeleted = true;
      if (name === 'fldChar') return atFieldMark(attribute(attributes, 'fldCharType'));
      if (name === 'altChunk')
        throw new Problem(
          'part of its text lies in another file within it. Open it in Word, and save it again',
        );
      // An empty control shows a prompt, such as "Click here to enter text".
      if (name === 'sdt' || name === 'showingPlcHdr') isPlaceholder = name !== 'sdt' && isOn(attributes);
      if (NOT_BODY.has(name) || (name === 'sdtContent' && isPlaceholder)) return 'hidden';
      if (name === 'tc' || name === 'txbxContent') return 'block';
      if (localName(parent) !== 'r' || !isShown()) return 'inline';
      if (name === 'br' && /page|column/.test(attribute(attributes, 'type') ?? '')) return { sign: ' ' };
      return name === 'sym' ? { instead: symbolOf(attributes) } : (SIGNS.get(name) ?? 'inline');
    },
  };
}

/** The body of a Word document as it is printed, from its main part and its styles. */
export function docxText(body: string, styles: string): Piece {
  if (!/<\/(?:\w+:)?document>/.test(body.slice(-1000))) throw new Error('its text breaks off');
  return markupText(body.replaceAll('\u2011', '-'), dialectFor(stylesIn(styles)));
}
