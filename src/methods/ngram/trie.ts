/** An n-gram of tokens in some texts, whatever their case, with what is noted of it. The n-grams form a trie. */
export type Ngram<Notes> = Notes & { readonly longer: Map<number, Ngram<Notes>>; readonly length: number };

/** The root of all n-grams of these sequences of spellings, up to the longest. */
export function trieOf<Notes>(
  sequences: Iterable<Int32Array>,
  longest: number,
  notes: () => Notes,
): Ngram<Notes> {
  const node = (length: number): Ngram<Notes> => ({ ...notes(), longer: new Map(), length });
  const root = node(0);
  for (const spellings of sequences) {
    for (let first = 0; first < spellings.length; first++) {
      let ngram = root;
      for (const spelling of spellings.subarray(first, first + longest)) {
        if (!ngram.longer.has(spelling)) ngram.longer.set(spelling, node(ngram.length + 1));
        ngram = ngram.longer.get(spelling)!;
      }
    }
  }
  return root;
}

/** Visits each place where some tokens spell an n-gram of the trie. */
export function eachNgram<Notes>(
  root: Ngram<Notes>,
  spellings: ArrayLike<number>,
  visit: (ngram: Ngram<Notes>, first: number) => void,
): void {
  for (let first = 0; first < spellings.length; first++) {
    let ngram = root.longer.get(spellings[first]);
    for (; ngram; ngram = ngram.longer.get(spellings[first + ngram.length])) visit(ngram, first);
  }
}
