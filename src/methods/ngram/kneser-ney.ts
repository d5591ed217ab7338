/**
 * An interpolated Kneser-Ney language model of any order over integer tokens (Chen and Goodman 1998):
 *
 *   P(w|h) = (max(a(h,w) - D, 0) + D U(h) P(w|h')) / T(h)
 *
 * a(h,w) is the count at the top order and, below it, the number of distinct tokens seen before `h w`. T is the sum
 * of a(h,.), U the number of its non-zero entries, and h' drops the oldest token. An unseen context defers to the
 * shorter one, and the bottom is 1/V.
 */

/** Closes each sentence. A stream is sentences one after another, each followed by this. */
export const END = 0;
/** By convention, stands for whatever is outside the vocabulary. The caller's own tokens start after it. */
export const UNKNOWN = 1;
/** Pads the context before a sentence, and is never predicted. */
const START = -1;
const DISCOUNT = 0.75;

/** A node is an n-gram. Its slot holds its parent (the n-gram less its last token), that token, a, T and U. */
const [PARENT, TOKEN, COUNT, TOTAL, KINDS, SLOT] = [0, 1, 2, 3, 4, 5];
/** Nodes are known by their offsets. The first slot stays empty, so that 0 means none; the second is the root. */
const ROOT = SLOT;

/** Plain data, which can cross threads. */
export interface KneserNey {
  readonly order: number;
  /** V, which counts {@link END} and {@link UNKNOWN}. */
  readonly vocabulary: number;
  readonly discount: number;
  readonly nodes: Int32Array;
  /** An open-addressing table from a parent and a token to their node. */
  readonly table: Int32Array;
}

/** The place in the table that holds this child, or the free one where it belongs. */
function placeOf(nodes: Int32Array, table: Int32Array, parent: number, token: number): number {
  const mask = table.length - 1;
  const mixed = Math.imul(parent ^ Math.imul(token, 0x85ebca6b), 0x9e3779b1);
  let place = (mixed ^ (mixed >>> 15)) & mask;
  for (let node; (node = table[place]) !== 0; place = (place + 1) & mask) {
    if (nodes[node + PARENT] === parent && nodes[node + TOKEN] === token) break;
  }
  return place;
}

function childOf({ nodes, table }: KneserNey, parent: number, token: number): number {
  return table[placeOf(nodes, table, parent, token)];
}

/** A trie that grows as it is filled. */
class Trie {
  nodes: Int32Array;
  table: Int32Array;
  end = ROOT + SLOT;

  constructor(expected: number) {
    this.table = new Int32Array(2 ** Math.ceil(Math.log2(2 * expected + 16)));
    this.nodes = new Int32Array((SLOT * this.table.length) / 2);
  }

  child(parent: number, token: number): number {
    if (this.end === this.nodes.length) this.grow();
    const { nodes, table } = this;
    const place = placeOf(nodes, table, parent, token);
    if (table[place] === 0) {
      nodes[this.end + PARENT] = parent;
      nodes[this.end + TOKEN] = token;
      table[place] = this.end;
      this.end += SLOT;
    }
    return table[place];
  }

  private grow(): void {
    const nodes = new Int32Array(2 * this.nodes.length);
    const table = new Int32Array(2 * this.table.length);
    nodes.set(this.nodes);
    for (let node = ROOT + SLOT; node < this.end; node += SLOT)
      table[placeOf(nodes, table, nodes[node + PARENT], nodes[node + TOKEN])] = node;
    [this.nodes, this.table] = [nodes, table];
  }
}

/** Beyond this many n-grams, how many are distinct is too uncertain to make room for in advance. */
const MOST_EXPECTED = 1 << 18;

/** @param stream Tokens of 0 or more; see {@link END}. */
export function fitKneserNey(
  stream: ArrayLike<number>,
  order: number,
  vocabulary: number,
  discount = DISCOUNT,
): KneserNey {
  const trie = new Trie(Math.min(MOST_EXPECTED, 0.7 * order * stream.length));
  const opening = new Int32Array(order + 1).fill(ROOT);
  for (let length = 1; length < order; length++) opening[length] = trie.child(opening[length - 1], START);
  // contexts[n] is the node of the last n tokens.
  const contexts = opening.slice();
  for (let index = 0; index < stream.length; index++) {
    let isCounted = true;
    for (let length = order - 1; length >= 0; length--) {
      const context = contexts[length];
      const node = (contexts[length + 1] = trie.child(context, stream[index]));
      if (!isCounted) continue;
      const { nodes } = trie;
      nodes[context + TOTAL]++;
      // Only an n-gram's first occurrence gives the shorter one a new token before it.
      isCounted = nodes[node + COUNT]++ === 0;
      if (isCounted) nodes[context + KINDS]++;
    }
    if (stream[index] === END) contexts.set(opening);
  }
  return { order, vocabulary, discount, nodes: trie.nodes.subarray(0, trie.end), table: trie.table };
}

/** All that was learned, in threes: an n-gram's parent by its number from 1 (0 for none), its last token, and a. */
export function ngramsOf({ nodes }: KneserNey): Int32Array {
  const ngrams = new Int32Array(3 * (nodes.length / SLOT - 2));
  for (let at = 0, node = ROOT + SLOT; at < ngrams.length; at += 3, node += SLOT)
    ngrams.set([(nodes[node + PARENT] - ROOT) / SLOT, nodes[node + TOKEN], nodes[node + COUNT]], at);
  return ngrams;
}

/** The reverse of {@link ngramsOf}. */
export function fromNgrams(
  ngrams: Int32Array,
  order: number,
  vocabulary: number,
  discount: number,
): KneserNey {
  const trie = new Trie(ngrams.length / 3);
  for (let at = 0; at < ngrams.length; at += 3) {
    const [context, count] = [ROOT + SLOT * ngrams[at], ngrams[at + 2]];
    const node = trie.child(context, ngrams[at + 1]);
    trie.nodes[node + COUNT] = count;
    trie.nodes[context + TOTAL] += count;
    trie.nodes[context + KINDS] += Math.sign(count);
  }
  return { order, vocabulary, discount, nodes: trie.nodes.subarray(0, trie.end), table: trie.table };
}

/** The nodes of the last 0, 1, ... tokens of a sentence so far, as far back as training saw them, and then zeros. */
function contextsOf(model: KneserNey, history: ArrayLike<number>): Int32Array {
  const contexts = new Int32Array(model.order + 1);
  for (let length = 0; length < model.order; length++) {
    let node = ROOT;
    for (let index = history.length - length; index < history.length && node !== 0; index++)
      node = childOf(model, node, index < 0 ? START : history[index]);
    contexts[length] = node;
  }
  return contexts;
}

/** The probability of each token of a stream, given those before it in its sentence. */
export function tokenProbabilities(model: KneserNey, stream: ArrayLike<number>): Float64Array {
  const { order, vocabulary, discount, nodes, table } = model;
  const probabilities = new Float64Array(stream.length);
  const opening = contextsOf(model, []);
  const contexts = opening.slice();
  for (let index = 0; index < stream.length; index++) {
    const token = stream[index];
    let probability = 1 / vocabulary;
    let node = ROOT;
    let length = 0;
    for (let context = ROOT; length < order && nodes[context + TOTAL] > 0;) {
      // What did not follow the shorter context did not follow this one.
      if (node !== 0) node = table[placeOf(nodes, table, context, token)];
      const kept = node === 0 ? 0 : nodes[node + COUNT] - discount;
      probability = (kept + discount * nodes[context + KINDS] * probability) / nodes[context + TOTAL];
      context = contexts[++length];
      contexts[length] = node;
    }
    if (length < order) contexts[length + 1] = 0;
    probabilities[index] = probability;
    if (token === END) contexts.set(opening);
  }
  return probabilities;
}

/** The probability of any token coming next. `history` is the sentence so far. */
export function predictorOf(model: KneserNey, history: ArrayLike<number>): (token: number) => number {
  const { order, vocabulary, discount, nodes } = model;
  const contexts = contextsOf(model, history);
  return (token) => {
    let probability = 1 / vocabulary;
    for (let length = 0; length < order && nodes[contexts[length] + TOTAL] > 0; length++) {
      const context = contexts[length];
      const kept = Math.max(nodes[childOf(model, context, token) + COUNT] - discount, 0);
      probability = (kept + discount * nodes[context + KINDS] * probability) / nodes[context + TOTAL];
    }
    return probability;
  };
}

/** How often training saw the full context of `history`, and this token after it. Other smoothings start from these. */
export function topCounts(
  model: KneserNey,
  history: ArrayLike<number>,
  token: number,
): { count: number; total: number } {
  const context = contextsOf(model, history)[model.order - 1];
  return { count: model.nodes[childOf(model, context, token) + COUNT], total: model.nodes[context + TOTAL] };
}
