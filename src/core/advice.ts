/** Advice that stands inside a warning or a cell, and its flag. A `Problem` carries its own. */
const FLAGGED = {
  authors: ['You can choose others', '--first, --second'],
  authorColumn: ["Choose the author's column, or none", '--author-column'],
  checks: ['The checks on the texts', 'publius check'],
  correct: ['Check each scan against its image, and correct it', 'publius case correct'],
  encoding: ['choose its encoding', '--encoding'],
  language: ['correct a language that is wrong', '--language'],
  maskNames: ['Mask the names', '--mask-names'],
  perplexity: ['attribute by lowest perplexity', '--method perplexity'],
  pool: ['pool them', '--pool'],
  profiles: ['test your own profiles', '--profiles own'],
  reference: ['by reference authors', '--reference'],
  senders: ['go by the senders', '--layout senders'],
  smoothing: ['Choose another smoothing', '--smoothing'],
  spelling: ['Even it out with spelling rules', '--spelling'],
  textColumn: ['choose the one that holds the text', '--text-column'],
  whole: ['keep it whole', '--split-at none'],
  wordsAlone: ['see whether the answer holds on words alone', '--features lexical,pos'],
} as const;

export const advised = (name: keyof typeof FLAGGED): string => FLAGGED[name][0];

/** For the command line. The window and reports have no flags to name. */
export function withFlags(text: string): string {
  // A stored run may name its flags already.
  const wanted = Object.values(FLAGGED).filter(
    ([advice, flag]) => text.includes(advice) && !text.includes(flag),
  );
  return wanted.length > 0 ? `${text} (${wanted.map(([, flag]) => flag).join(', ')})` : text;
}
