import { head } from 'virtual:language-profiles';
import { languageName } from '../../core/wording.ts';

/** BCP 47's tag for a language that could not be told. */
export const UNDETERMINED = 'und';
export const BUILT_IN: readonly string[] = [...new Set(head.languages)];

/** Standards that a few pages of each cannot tell apart. They count as one language, under the first's tag. */
const KIN = [
  ['hr', 'bs', 'sr'],
  ['id', 'ms'],
  ['nb', 'nn', 'no'],
];
const FIRST_OF_KIN = new Map(KIN.flatMap((kin) => kin.map((tag) => [tag, kin[0]])));

/** The language without its region or script: `fr` for `fr-CA`. */
export function baseOf(tag: string): string {
  return tag.length > 3 ? (/^[a-z]{2,3}(?=-)/.exec(tag)?.[0] ?? tag) : tag;
}

export function kinOf(tag: string): string {
  const base = baseOf(tag);
  return FIRST_OF_KIN.get(base) ?? base;
}

export const hasKin = (tag: string): boolean => FIRST_OF_KIN.has(baseOf(tag));

/** The tag that a user means by `FR`, `fr_CA`, `fra` or `French`, if any. */
export function tagOf(typed: string): string | undefined {
  const plain = typed.trim().toLowerCase().replaceAll('_', '-');
  const named = [...BUILT_IN, UNDETERMINED].find(
    (tag) => tag === plain || languageName(tag).toLowerCase() === plain,
  );
  if (named || !/^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/.test(plain)) return named;
  const [tag] = Intl.getCanonicalLocales(plain);
  return languageName(baseOf(tag)) === baseOf(tag) ? undefined : tag;
}
