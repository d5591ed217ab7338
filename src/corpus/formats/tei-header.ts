import { tidyName } from '../roles.ts';
import { elementsOf, localName, markupText, nameSet, type Dialect, type Element } from './markup.ts';

const NOT_NAME = nameSet('idno note date birth death floruit affiliation address email ptr');
const NAMES = nameSet('persName name orgName');
const NAME: Dialect = {
  isXml: true,
  effectOf: (name) =>
    NOT_NAME.has(localName(name)) ? 'hidden' : localName(name) === 'hi' ? 'inline' : 'block',
};

export interface Header {
  readonly title: string;
  /** Empty where none is named. Joint authors are named together, since the words are not one person's. */
  readonly author: string;
}

function isInside({ parent }: Element, name: string): boolean {
  while (parent && parent.name !== name) parent = parent.parent;
  return parent !== undefined;
}

const wordsOf = (xml: string): string => tidyName(markupText(xml, NAME).original.replace(/\s+,/g, ','));

/** An author or a person may have several forms of their name, of which the first is taken. */
function nameIn(xml: string): { name: string; reference?: string } {
  const [whole, ...names] = elementsOf(
    xml,
    ({ name, parent }) => !parent || (NAMES.has(name) && !parent.parent),
  );
  const first = names.find(({ name }) => name === 'persName');
  const { ref, key, corresp, sameAs } = { ...names.at(0)?.attributes, ...whole.attributes };
  return {
    name: wordsOf(first ? xml.slice(first.start, first.end) : xml),
    reference: ref ?? corresp ?? sameAs ?? key,
  };
}

/** Reads the headers of one file. An author who is only a reference gets the name that the file gives elsewhere. */
export function headerReader(file: string): (work: string) => Header {
  const idOf = ({ attributes }: Element): string | undefined => attributes['xml:id'] ?? attributes.id;
  const isPerson = ({ name }: Element): boolean => NAMES.has(name) || name === 'person' || name === 'author';
  const people = new Map(
    elementsOf(file, (element) => isPerson(element) && idOf(element) !== undefined).map((person) => [
      idOf(person),
      file.slice(person.start, person.end),
    ]),
  );
  function authorOf(xml: string): string {
    const { name, reference = '' } = nameIn(xml);
    const id = reference.slice(reference.indexOf('#') + 1);
    const person = people.get(id);
    return name || (person && nameIn(person).name) || id;
  }
  return (work) => {
    const header = work.slice(0, Math.max(0, work.search(/<\/(?:\w+:)?teiHeader>/)));
    const elements = elementsOf(header, () => true);
    const where = (isWanted: (element: Element) => boolean): string[] =>
      elements.filter(isWanted).map(({ start, end }) => header.slice(start, end));
    const stated = (field: string): string[] =>
      where((own) => own.name === field && own.parent?.name === 'titleStmt' && !isInside(own, 'sourceDesc'));
    const authors = [
      stated('author'),
      where(({ name, parent }) => NAMES.has(name) && parent?.attributes.type === 'sent'),
      where((own) => own.name === 'author' && isInside(own, 'sourceDesc')).slice(0, 1),
    ].map((found) => [...new Set(found.map(authorOf))].filter(Boolean).join(' and '));
    return { title: wordsOf(stated('title').at(0) ?? ''), author: authors.find(Boolean) ?? '' };
  };
}
