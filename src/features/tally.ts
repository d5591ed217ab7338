import type { Term } from '../text/term.ts';
import { endOf, type Text } from '../text/text.ts';

/** Each term of a tally, and where it stands. A measure of a whole text stands at -1. */
export interface Mentions {
  readonly terms: Term[];
  readonly starts: number[];
  readonly ends: number[];
}

/** What a feature finds in one text after another, in order. */
export class Tally {
  /** The two halves of each term's key. */
  keys = new Int32Array(1 << 12);
  length = 0;
  measures: { readonly amount: number; readonly place: number }[] = [];

  /** @param mentions Receives the names and places, which counting alone does not need. */
  constructor(private readonly mentions?: Mentions) {}

  add(term: Term, start: number, end: number): void {
    const place = 2 * this.length++;
    if (place === this.keys.length) this.grow();
    this.keys[place] = term.high;
    this.keys[place + 1] = term.low;
    if (!this.mentions) return;
    this.mentions.terms.push(term);
    this.mentions.starts.push(start);
    this.mentions.ends.push(end);
  }

  /** Adds a term that stands for one of the text's tokens. */
  addAt(term: Term, text: Text, token: number): void {
    if (this.mentions) this.add(term, text.starts[token], endOf(text, token));
    else this.add(term, 0, 0);
  }

  /** Records a property of the whole text, as the amount that gives it when read as a rate. */
  measure(term: Term, amount: number): void {
    if (amount <= 0) return;
    this.measures.push({ amount, place: this.length });
    this.add(term, -1, -1);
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
