import type { Role } from './document.ts';

const NAMES: readonly (readonly [Role, RegExp])[] = [
  ['known', /^(?:known|train(?:ing)?|primary)(?:[ _-]?(?:set|texts?))?$/i],
  ['questioned', /^(?:questioned|unknown|disputed|test|secondary)(?:[ _-]?(?:set|texts?))?$/i],
  ['reference', /^(?:reference|impost[eo]rs)(?:[ _-]?(?:set|texts?))?$/i],
];

/** The role that a folder's name or a table's cell stands for, in the words of this and of other tools. */
export function roleNamed(name: string): Role | undefined {
  return NAMES.find(([, pattern]) => pattern.test(name))?.[0];
}

/** An author's name as it is compared: macOS decomposes accents in file names, and cells gather stray spaces. */
export function tidyName(name: string): string {
  return name.normalize('NFC').replace(/\s+/g, ' ').trim();
}
