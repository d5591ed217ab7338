import type { Term } from '../text/term.ts';
import { endOf, type Span, type Text } from '../text/text.ts';

/** A term where it occurs. */
export interface Mention extends Span {
  readonly term: Term;
}

/** What a feature finds in one text after another, in order. */
export class Tally {
  /** The two halves of each term's key. */
  keys = new Int32Array(1 << 12);
  length = 0;
  measures: { readonly term: Term; readonly amount: number; readonly place: number }[] = [];

  /** @param mentions Receives the names and places, which counting alone does not need. */
  constructor(private readonly mentions?: Mention[]) {}

  add(term: Term, start: number, end: number): void {
    this.append(term);
    this.mentions?.push({ term, start, end });
  }

  /** Adds a term that stands for one of the text's tokens. */
  addAt(term: Term, text: Text, token: number): void {
    this.append(term);
    this.mentions?.push({ term, start: text.starts[token], end: endOf(text, token) });
  }

  /** Records a property of the whole text, as the amount that gives it when read as a rate. */
  measure(term: Term, amount: number): void {
    if (amount <= 0) return;
    this.measures.push({ term, amount, place: this.length });
    this.append(term);
  }

  clear(): void {
    this.length = 0;
    this.measures = [];
  }

  private append(term: Term): void {
    const place = 2 * this.length++;
    if (place === this.keys.length) this.grow();
    this.keys[place] = term.high;
    this.keys[place + 1] = term.low;
  }

  private grow(): void {
    const larger = new Int32Array(this.keys.length * 2);
    larger.set(this.keys);
    this.keys = larger;
  }
}
