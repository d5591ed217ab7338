import type { TokenKind } from './scanner.ts';
import { term, type Term } from './term.ts';

export type Casing = 'lower' | 'capitalised' | 'upper' | 'mixed';

/** One spelling. All its occurrences share the object, so whatever follows from the spelling is worked out once. */
export interface Token {
  readonly kind: TokenKind;
  /** As typed. */
  readonly form: string;
  /** In lower case and, within a word, with a straight apostrophe. */
  readonly lower: Term;
  readonly letters: number;
  readonly casing: Casing;
  /** Belongs to {@link perToken}. */
  readonly notes: unknown[];
}

const MOST_SPELLINGS = 300_000;
const spellings = new Map<string, Token>();
const RECENT_BITS = 17;
/** Tokens lately seen, under a 64-bit hash of their spelling, which spares cutting out a string to look it up. */
const recent = new Array<Token | undefined>(1 << RECENT_BITS).fill(undefined);
const recentHashes = new Int32Array(2 << RECENT_BITS);
let noteCount = 0;

function casingOf(form: string, lower: string, letters: number): Casing {
  if (form === lower) return 'lower';
  if (letters > 1 && form === form.toUpperCase()) return 'upper';
  return /^.[^\p{Lu}]*$/u.test(form) ? 'capitalised' : 'mixed';
}

function tokenOf(kind: TokenKind, form: string): Token {
  const known = spellings.get(form);
  if (known) return known;
  const lower = form.toLowerCase();
  const letters = /^[a-z]*$/.test(lower) ? lower.length : (form.match(/\p{L}/gu)?.length ?? 0);
  const token: Token = {
    kind,
    form,
    lower: term(kind === 'word' ? lower.replaceAll('’', "'") : lower),
    letters,
    casing: casingOf(form, lower, letters),
    notes: new Array<unknown>(noteCount).fill(undefined),
  };
  if (spellings.size >= MOST_SPELLINGS) spellings.clear();
  spellings.set(form, token);
  return token;
}

/** The token that stands in a text from `start` to `end`. */
export function tokenAt(kind: TokenKind, text: string, start: number, end: number): Token {
  let high = 0x243f6a88;
  let low = 0x13198a2e;
  for (let index = start; index < end; index++) {
    const unit = text.charCodeAt(index);
    high = Math.imul(high ^ unit, 0x9e3779b1);
    low = Math.imul(((low << 13) | (low >>> 19)) + unit, 0x85ebca77);
  }
  const slot = high >>> (32 - RECENT_BITS);
  if (recentHashes[2 * slot] !== high || recentHashes[2 * slot + 1] !== low) {
    recentHashes[2 * slot] = high;
    recentHashes[2 * slot + 1] = low;
    recent[slot] = tokenOf(kind, text.slice(start, end));
  }
  return recent[slot] as Token;
}

/** Makes a function of a token remember its result on the token. Call it once, at the top of a module. */
export function perToken<T extends object | number | boolean>(
  compute: (token: Token) => T,
): (token: Token) => T {
  const slot = noteCount++;
  return (token) => (token.notes[slot] ??= compute(token)) as T;
}
