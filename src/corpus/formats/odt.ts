import type { Piece } from './content.ts';
import { elementsOf, markupText, nameSet, type Attributes, type Dialect } from './markup.ts';
import { hiddenBy, isQuoting, type Style } from './styles.ts';

const NOT_BODY =
  nameSet(`office:annotation text:note text:tracked-changes text:ruby-text text:number text:script text:placeholder
  text:table-of-content text:alphabetical-index text:illustration-index text:table-index text:object-index
  text:user-index svg:title svg:desc office:automatic-styles office:scripts office:forms office:binary-data draw:object`);

function stylesIn(xml: string): [string, Style][] {
  const found = elementsOf(xml, ({ name }) => name === 'style' || name === 'text-properties');
  return found.flatMap(({ name, attributes, parent }): [string, Style][] => {
    const { 'style:name': id, 'style:parent-style-name': base } =
      (name === 'style' ? attributes : parent?.attributes) ?? {};
    const display = attributes['text:display'];
    return id ? [[id, { parent: base, ...(display && { isHidden: display === 'none' }) }]] : [];
  });
}

function dialectFor(styles: ReadonlyMap<string, Style>): Dialect {
  const isHidden = (attributes: Attributes): boolean =>
    attributes['text:display'] === 'none' ||
    attributes['text:is-hidden'] === 'true' ||
    hiddenBy(styles, attributes['text:style-name']) === true;
  let isParagraphHidden = false;
  return {
    isXml: true,
    setsOff: (name, attributes) =>
      name === 'text:p' && isQuoting(styles, attributes['text:style-name']) ? 0 : undefined,
    showsText: () => !isParagraphHidden,
    effectOf(name, attributes) {
      if (name === 'text:hidden-paragraph') isParagraphHidden = isHidden(attributes);
      if (NOT_BODY.has(name) || isHidden(attributes)) return 'hidden';
      if (name === 'text:s' || name === 'text:tab') return { sign: ' ' };
      if (name === 'text:line-break') return { sign: '\n' };
      if (name !== 'text:p' && name !== 'text:h') return 'inline';
      isParagraphHidden = false;
      return 'block';
    },
  };
}

/** The body of an OpenDocument text, from its `content.xml` and `styles.xml`. */
export function odtText(content: string, styles: string): Piece {
  const ownStyles = content.slice(0, content.indexOf('<office:text'));
  return markupText(content, dialectFor(new Map([...stylesIn(styles), ...stylesIn(ownStyles)])));
}
