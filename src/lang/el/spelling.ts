import type { SpellingRules } from '../language.ts';

export const GREEK: SpellingRules = [
  // An iota under its vowel goes after it.
  [/\u0345/gu, 'ι'],
  [/(?<=\p{Script=Greek})\p{M}+/gu, ''],
  [/[ϲϹς]/gu, 'σ'],
  [/ϐ/gu, 'β'],
  [/ϑ/gu, 'θ'],
  [/ϕ/gu, 'φ'],
  [/ϰ/gu, 'κ'],
  [/(?<=\p{Script=Greek})[᾽᾿ʼ']/gu, '’'],
  [/(?<=\p{L})σ(?![\p{L}’])/gu, 'ς'],
];
