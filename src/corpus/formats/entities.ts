import { DomUtils, parseDocument } from 'htmlparser2';

/** A longer value is not taken, so that no file grows beyond bounds. */
const DECLARATION = /<!ENTITY\s+([\w.-]+)\s+(?:"([^"]{0,200})"|'([^']{0,200})')/g;
const REFERENCE = /&(?!(?:amp|lt|gt|quot|apos);)([a-z][\w.-]*);/gi;

/** HTML's entities include ISO's, which older XML takes from files that do not come with it. */
function isoEntity(reference: string): string {
  const text = DomUtils.textContent(parseDocument(reference));
  // HTML would read "&notes;" as "¬es;".
  if (text.length > 2) return reference;
  return Array.from(text, (sign) => `&#${sign.codePointAt(0)};`).join('');
}

/** XML with its own entities and ISO's written out. No other file is ever read for them. */
export function withEntitiesExpanded(xml: string): string {
  const declared = new Map(
    Array.from(xml.matchAll(DECLARATION), ([, name, double, single]) => [name, double ?? single]),
  );
  return xml
    .replace(/<!DOCTYPE[^[>]*\[[^]*?\]\s*>/, '')
    .replace(REFERENCE, (reference, name: string) => declared.get(name) ?? reference)
    .replace(REFERENCE, isoEntity);
}
