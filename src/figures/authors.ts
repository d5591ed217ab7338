import type { Cell } from '../core/cell.ts';
import type { Document } from '../corpus/document.ts';
import type { Colouring, Result } from '../studies/result.ts';
import { PAPER, SERIES, seriesColour } from './palette.ts';

/** Each author's place in the palette. It comes from all the texts of a case, and never from those of one run. */
export type Authors = ReadonlyMap<string, number>;
/** The colours of what is positive and of what is negative, in bars and in a coloured text. */
export type Sides = readonly [positive: string, negative: string];

export interface Colours {
  readonly authors: Authors;
  readonly sides: Sides;
}

export const NO_AUTHORS: Colours = { authors: new Map(), sides: [SERIES[0], SERIES[1]] };

type Attributed = Pick<Document, 'role' | 'author'>;
export type ColourOrder = Record<'known' | 'reference', string[]>;

/** Those of an `earlier` order keep their places, and the rest follow in the order of their first texts. */
export function colourOrder(texts: readonly Attributed[], earlier?: ColourOrder): ColourOrder {
  const namesOf = (role: keyof ColourOrder): string[] => [
    ...new Set([
      ...(earlier?.[role] ?? []),
      ...texts.flatMap((text) => (text.role === role && text.author) || []),
    ]),
  ];
  return { known: namesOf('known'), reference: namesOf('reference') };
}

/** Known authors get the first colours. */
export function authorsOf(texts: readonly Attributed[], earlier?: ColourOrder): Authors {
  const { known, reference } = colourOrder(texts, earlier);
  return new Map([...new Set([...known, ...reference])].map((name, place) => [name, place]));
}

export function authorColour(authors: Authors, name?: Cell): string | undefined {
  const place = typeof name === 'string' ? authors.get(name) : undefined;
  return place === undefined ? undefined : seriesColour(place);
}

/** Whom a coloured text speaks for: the author of its first positive stretch, or else the result's one candidate. */
function favouredIn({ tables: [{ rows }] }: Result, { document, spans }: Colouring): Cell | undefined {
  const start = spans.find(([, , weight]) => weight > 0)?.[0];
  return rows.find((row) => row.document === document && row.start === start)?.nearest ?? rows[0]?.author;
}

/** The colours for a result's charts, or for one of its coloured texts. Its summary names any two authors it contrasts. */
export function coloursOf(authors: Authors, result: Result, colouring?: Colouring): Colours {
  const { winner, rival, first, second } = result.summary;
  const positive = authorColour(authors, winner ?? first ?? (colouring && favouredIn(result, colouring)));
  const negative = authorColour(authors, rival ?? second);
  if (!positive) return { ...NO_AUTHORS, authors };
  // The other side is in ink if it is no one author, or if the palette has come round to the same colour.
  return { authors, sides: [positive, negative && negative !== positive ? negative : PAPER.ink] };
}
