import type { SpellingRules } from '../language.ts';

/** A Roman numeral up to its five. French "du" is far commoner than 505. */
const BEFORE_FIVE = '(?<![\\p{L}\\p{M}])(?!du(?!\\p{L}))m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})i?';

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
  [/(?<=(?<!\p{L})(?:(?:in|un|dis|mis)?(?:in|en|con|ad|ob|sub|un))?|[aeio]|(?<!q)u)u(?=[aeioy]|ul)/giu, 'v'],
  [/(?<=[aeiouy][lr])(?<!val)u(?=[aeioy])|(?<=can)u(?=as)/giu, 'v'],
  [/(?<=(?<!\p{L})(?:sub|ob|re|pro|en|in|ad|con|ma)?)i(?=[aeou]\p{L})|(?<!\p{L})i(?=i[glmn])/giu, 'j'],
  [
    /(?<=(?<!\p{L})(?:un)?(?:per|un|pre|de|e|ab|inter|mis|dis|so|over))i(?=ect|acul|oy|oin|ourn|u(?:d[gi]|st|r))/giu,
    'j',
  ],
  // Where the positions mislead. These rules too see only the merged letters, so editions still meet.
  [/(?<=(?<!\p{L})(?:lo(?=vis(?:[ae]|iana|ville)?(?!\p{L}))|que(?=ve|vi)))v/giu, 'u'],
  [
    /(?<=(?<!\p{L})ad)j(?=eu|e[wv]|os)|(?<!\p{L})j(?=oni[acsz]|ons?(?!\p{L})|ota|od[ia]|owa|amb[iu]|ago(?!\p{L}))/giu,
    'i',
  ],
  [new RegExp(`u(?<=${BEFORE_FIVE}u)(?=i{0,4}(?![\\p{L}\\p{M}]))`, 'giu'), 'v'],
  [/(?<!\S)&(?!\S)/gu, 'and'],
];
