/** Its tokens, each with a Universal Dependencies part of speech. A token may be respelled. */
export type Tagger = (
  text: string,
  withLemmas: boolean,
) => { forms: string[]; tags: string[]; lemmas?: string[] };

/** One thing that can be written in several ways, each found by a pattern with the flag `g`. */
export interface Variable {
  readonly name: string;
  readonly kind: 'spelling' | 'punctuation' | 'capitals' | 'greeting or sign-off' | 'date, time or number';
  readonly variants: Readonly<Record<string, RegExp>>;
}

/** What a language's writers choose between. In a list, semicolons part the sets and commas their members. */
export interface Variation {
  /** The standard spelling, and then the others. */
  readonly spellings?: string;
  /** The contraction, its full form, and then any other spellings. The one without an apostrophe needs no mention. */
  readonly contractions?: Readonly<Record<string, string>>;
  /** A spelling that is also another word counts only where "before _ after", its neighbours in lower case, matches. */
  readonly contexts?: Readonly<Record<string, RegExp>>;
  readonly greetings?: string;
  readonly signOffs?: string;
  readonly variables?: readonly Variable[];
}

/** All that is known of one language. Each list is of lower-case words with spaces between. */
export interface Language {
  /** Articles, pronouns, prepositions, conjunctions, auxiliaries and topic-free adverbs. */
  readonly functionWords?: string;
  /** Personal and possessive ones, which follow a story's point of view. */
  readonly pronouns?: string;
  /** A full stop after one ends no sentence. Those that many languages share need no mention. */
  readonly abbreviations?: string;
  /** Words that lose their vowel before another, and are parted from it at the apostrophe. */
  readonly elided?: string;
  /** True where any word may do so. The list then serves texts of undetermined language. */
  readonly elidesAny?: boolean;
  readonly adverbs?: { readonly ending: RegExp; readonly others?: string; readonly exceptions?: string };
  /** Words of obligation and doubt. */
  readonly modals?: string;
  /** What announces a text's main point, for summaries. */
  readonly cues?: { readonly phrases: RegExp; readonly headings: RegExp };
  readonly tagger?: Tagger;
  readonly variation?: Variation;
  /** Whether a dictionary has this lower-case word. */
  readonly isWord?: (word: string) => boolean;
}

export const wordSet = (list = ''): Set<string> => new Set(list.split(/\s+/).filter(Boolean));

/** Replacements, made in turn, that even out how editions spell. Each pattern has the flags `g` and `u`. */
export type SpellingRules = readonly (readonly [pattern: RegExp, replacement: string])[];
