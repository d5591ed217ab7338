import fc from 'fast-check';

export const SEEDED = { seed: 1787, numRuns: 150 };

const PIECES =
  `the of upon and not I i a to in is it perhaps must really People UNION McCoy well-known co-op don't don’t
  Jay's l’eau résumé λόγος किताब a𠮷b Mr. e.g. J. 3.50 12:30 1787 left. why? so! yes, then; "said" “no.” (fine :) :-) ;D
  :)) ) ^_^ <3 👍🏽 ❤️ — ... http://a.example`.split(/\s+/);

/** Words and signs that exercise every feature, to be joined by white space. */
export const pieces = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 60, size: 'max' });
export const prose = pieces.map((words) => words.join(' '));
/** Prose, or any characters at all. */
export const anyText = fc.oneof(
  prose,
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: 'binary' }),
  fc.string(),
);
