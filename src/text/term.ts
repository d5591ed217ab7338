/**
 * Something that can be counted: a word, a character, a tag. Its 64-bit key follows from its name alone, so
 * threads agree on keys without talking, and counting never has to touch a string.
 */
export interface Term {
  readonly name: string;
  readonly high: number;
  readonly low: number;
}

/** Spreads every bit over the whole number (the MurmurHash3 finaliser). */
function avalanche(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

export function term(name: string): Term {
  let high = 0x243f6a88;
  let low = 0x13198a2e;
  for (let i = 0; i < name.length; i++) {
    const unit = name.charCodeAt(i);
    high = avalanche(high ^ unit) + 0x3c6ef372;
    low = avalanche(low + Math.imul(unit, 0x9e3779b1)) ^ 0x510e527f;
  }
  return { name, high: high | 0, low: low | 0 };
}

/** Remembers the terms of a small family that is indexed by number, such as word lengths or code points. */
export function numberedTerms(name: (index: number) => string): (index: number) => Term {
  const low = new Array<Term | undefined>(256).fill(undefined);
  const high = new Map<number, Term>();
  return (index) => {
    if (index < low.length) return (low[index] ??= term(name(index)));
    const found = high.get(index) ?? term(name(index));
    high.set(index, found);
    return found;
  };
}
