import { tidyName } from '../roles.ts';
import type { Piece } from './content.ts';
import { HTML } from './html.ts';
import { markupText } from './markup.ts';

/** An e-mail, from whichever kind of file. */
export interface Email {
  readonly name?: string;
  readonly address?: string;
  readonly subject?: string;
  readonly date?: string;
  readonly text?: string;
  readonly html?: string;
}

const isoOf = (date = ''): string => (Number.isNaN(Date.parse(date)) ? date : new Date(date).toISOString());

export function emailPiece({ name = '', address = '', subject, date, text = '', html = '' }: Email): Piece {
  const fields = Object.entries({ address: address.toLowerCase(), subject, date: isoOf(date) });
  const sender = tidyName(name) || address.toLowerCase();
  return {
    ...(text.trim() === '' ? markupText(html, HTML) : { original: text.trimEnd() }),
    ...(sender && { sender }),
    isMail: true,
    metadata: Object.fromEntries(fields.filter((field): field is [string, string] => Boolean(field[1]))),
  };
}
