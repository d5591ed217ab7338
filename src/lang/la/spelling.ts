import type { SpellingRules } from '../language.ts';

export const LATIN: SpellingRules = [
  [/ſ/gu, 's'],
  [/æ|e\u0328/giu, 'ae'],
  [/œ/giu, 'oe'],
  // Macrons, breves, diaereses and accents. Quoted Greek keeps its own.
  [/(?<=[a-z])\p{M}+/giu, ''],
  [/v/giu, 'u'],
  [/j/giu, 'i'],
  [/(?<!\S)&(?=\s|c\.)/gu, 'et'],
];
