import type { Term } from '../text/term.ts';
import { endOf, type Span, type Text } from '../text/text.ts';

/** A term where it occurs. */
export interface Mention extends Span {
  readonly term: Term;
}

/** What a feature finds in one text, in order. */
export class Tally {
  /** The two halves of each term's key. */
  keys = new Int32Array(1 << 12);
  length = 0;
  measures: { readonly term: Term; readonly amount: number }[] = [];

  /** @param mentions Receives the names and places, which counting alone does not need. */
  constructor(private readonly mentions?: Mention[]) {}

  add(term: Term, start: number, end: number): void {
    const place = 2 * this.length++;
    if (place === this.keys.length) this.grow();
    this.keys[place] = term.high;
    this.keys[place + 1] = term.low;
    this.mentions?.push({ term, start, end });
  }

  /** Adds a term that stands for one of the text's tokens. */
  addAt(term: Term, text: Text, token: number): void {
    this.add(term, text.starts[token], endOf(text, token));
  }

  /** Records a property of the whole text, as the amount that gives it when read as a rate. */
  measure(term: Term, amount: number): void {
    if (amount > 0) this.measures.push({ term, amount });
  }

  clear(): void {
    this.length = 0;
    this.measures = [];
  }

  private grow(): void {
    const larger = new Int32Array(this.keys.length * 2);
    larger.set(this.keys);
    this.keys = larger;
  }
}
