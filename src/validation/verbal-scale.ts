/** The verbal scale of Marquis et al. (2016): each word holds up to and including the next power of ten. */
const STRENGTHS = ['weak', 'moderate', 'strong', 'very strong', 'extremely strong'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** The one scale of every answer. */
export const SCALE =
  'Each word says how many times more probable one thing is than another, on the scale of Marquis et al. (2016): up to 10 is weak, up to 100 moderate, up to 1,000 strong, up to 10,000 very strong, and beyond that extremely strong. Other scales use other words.';
export const SCALE_OF_PROBABILITIES =
  'A probability gets the word for its odds: weak up to 10 to 1 (91%), moderate up to 100 to 1 (99%), and strong beyond.';
export const MARQUIS =
  'Marquis, R. and others (2016). Discussion on how to implement a verbal scale in a forensic laboratory: benefits, pitfalls and suggestions to avoid misunderstandings. Science & Justice, 56(5), 364–370.';

/** @param times More than 1. */
export function strengthOf(times: number): Strength {
  return STRENGTHS[Math.min(STRENGTHS.length, Math.ceil(Math.log10(times))) - 1];
}

/** No validation on one case's texts resolves a probability beyond "strong". */
export function strengthOfProbability(probability: number): Strength & ('weak' | 'moderate' | 'strong') {
  return strengthOf(Math.min(1000, probability / (1 - probability))) as 'weak' | 'moderate' | 'strong';
}
