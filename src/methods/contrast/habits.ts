import { compareStrings } from '../../math/lists.ts';
import { mean, sum, wilsonInterval } from '../../math/statistics.ts';
import type { Variants } from '../../representation/habit-counts.ts';

// Consistency and pairwise distinctiveness, after Grant (2013). The thresholds are conventions, and
// `npm run bench -- habits` measures how well what passes them holds in later texts.

export interface Rate {
  readonly count: number;
  readonly chances: number;
}

export type Consistency = 'always' | 'mostly' | 'varies' | 'too few chances';
export type Side = 'for' | 'against';

export const LEAST_CHANCES = 5;
/** A writer is consistent who makes one choice so often. */
export const MOSTLY = 0.8;
const RARELY = 0.2;
/** A reference author has a say with so many chances, and the reference with so many such authors. */
const LEAST_OF_REFERENCE = { chances: 3, authors: 5 };
/** A text shows the variant that it mostly has, and any that it has twice or more and in this share of its chances. */
const SHOWN = 0.25;

export const chancesIn = (variants?: Variants): number => sum([...(variants?.values() ?? [])]);

export const rateOf = (variants: Variants | undefined, variant: string): Rate => ({
  count: variants?.get(variant) ?? 0,
  chances: chancesIn(variants),
});

const shareOf = ({ count, chances }: Rate): number => count / chances;
const intervalOf = ({ count, chances }: Rate): readonly number[] => wilsonInterval(count, chances);

/** The commonest first. */
export const rankedVariants = (variants: Variants): string[] =>
  [...variants].sort(([a, first], [b, second]) => second - first || compareStrings(a, b)).map(([own]) => own);

export function consistencyOf(variants?: Variants): Consistency {
  const chances = chancesIn(variants);
  if (!variants || chances < LEAST_CHANCES) return 'too few chances';
  const most = Math.max(...variants.values());
  return most === chances ? 'always' : most >= MOSTLY * chances ? 'mostly' : 'varies';
}

/** Whether the first writer chooses a variant at least twice as often as the second, and by more than chance. */
export function isDistinctive(own: Rate, other: Rate): boolean {
  return (
    Math.min(own.chances, other.chances) >= LEAST_CHANCES &&
    shareOf(own) >= 2 * shareOf(other) &&
    intervalOf(own)[0] > intervalOf(other)[1]
  );
}

/** How the reference authors stand to a variant. Each counts once, however much they wrote. */
export interface Prevalence {
  /** Those who had enough chances. */
  readonly authors: number;
  /** Of those, how many chose it more often than not, and how many ever did. */
  readonly preferring: number;
  readonly using: number;
  /** Their mean share, as if each author were one chance. */
  readonly rate: Rate;
}

export function prevalenceOf(reference: readonly (Variants | undefined)[], variant: string): Prevalence {
  const shares = reference
    .map((own) => rateOf(own, variant))
    .filter(({ chances }) => chances >= LEAST_OF_REFERENCE.chances)
    .map(shareOf);
  const chances = shares.length >= LEAST_OF_REFERENCE.authors ? shares.length : 0;
  return {
    authors: shares.length,
    preferring: shares.filter((share) => share > 0.5).length,
    using: shares.filter((share) => share > 0).length,
    rate: { count: mean(shares) * chances, chances },
  };
}

/** How the others use a variant: each other candidate, and the reference as one. */
export interface Others {
  readonly rivals: readonly Rate[];
  readonly reference: Rate;
}

/**
 * What a text's use of one variant says of a candidate. It is for them if it sets them apart from the reference or from
 * half of their rivals, and nobody from them. It is against them if it is rare in their writing, or another's and not theirs.
 */
export function sideOf(text: Rate, own: Rate, { rivals, reference }: Others): Side | undefined {
  const isShown = shareOf(text) > 0.5 || (text.count > 1 && shareOf(text) >= SHOWN);
  if (own.chances < LEAST_CHANCES || !isShown) return undefined;
  const compared = rivals.filter(({ chances }) => chances >= LEAST_CHANCES);
  const outdone = compared.filter((rival) => isDistinctive(own, rival)).length;
  const isApart = isDistinctive(own, reference) || (outdone > 0 && 2 * outdone >= compared.length);
  const isOutdone = [...compared, reference].some((other) => isDistinctive(other, own));
  if (isApart && !isOutdone) return 'for';
  const isRare = shareOf(own) <= RARELY || (isOutdone && shareOf(own) < 0.5);
  return isRare && 2 * intervalOf(own)[1] <= shareOf(text) ? 'against' : undefined;
}

/** The variant by which a habit speaks for or against a candidate. Where a text has both kinds, it speaks against. */
export function bearingOf(
  text: Variants,
  own: Variants | undefined,
  othersOf: (variant: string) => Others,
): { side: Side; variant: string } | undefined {
  const bearings = rankedVariants(text).flatMap((variant) => {
    const side = sideOf(rateOf(text, variant), rateOf(own, variant), othersOf(variant));
    return side ? { side, variant } : [];
  });
  return bearings.find(({ side }) => side === 'against') ?? bearings.at(0);
}
