import type { SpellingRules } from '../language.ts';

/** U and v, and i and j, are first made one. They are then parted as today, so that the function words are found. */
export const EARLY_ENGLISH: SpellingRules = [
  [/ſ/gu, 's'],
  [/[þð]/giu, 'th'],
  [/&yogh;/giu, 'ȝ'],
  [/(?<=\p{L})ȝ(?=t|\P{L}|$)/giu, 'gh'],
  [/ȝ/giu, 'y'],
  [/æ/giu, 'ae'],
  [/œ/giu, 'oe'],
  [/ƿ|vv/giu, 'w'],
  [/v/giu, 'u'],
  [/j/giu, 'i'],
  [/(?<=(?<!\p{L})(?:in|en|con|ad|ob|sub|un)?|[aeio]|(?<!q)u)u(?=[aeioy])/giu, 'v'],
  [/(?<=[aeiou][lr])(?<!\bval)u(?=[aei])/giu, 'v'],
  [/(?<=(?<!\p{L})(?:sub|ob|re|pro|en|in|ad|con|ma|per|un)?)i(?=[aeou]\p{L})/giu, 'j'],
  [/(?<!\S)&(?!\S)/gu, 'and'],
];
