/** Its tokens, each with a Universal Dependencies part of speech. A token may be respelled. */
export type Tagger = (
  text: string,
  withLemmas: boolean,
) => { forms: string[]; tags: string[]; lemmas?: string[] };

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
}

export const wordSet = (list = ''): Set<string> => new Set(list.split(/\s+/).filter(Boolean));
