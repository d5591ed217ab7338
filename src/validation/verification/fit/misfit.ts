import { dot } from '../../../math/statistics.ts';
import type { RegisterModel } from '../../register/register.ts';
import { registerDepartures, registerExcess, usageDepartures, usageExcess } from './departures.ts';
import type { Profile } from './profile.ts';

/** Logistic regressions on the departures: in usage and register for English, and in usage alone for any language. */
export interface Regression {
  readonly weights: { readonly english: readonly number[]; readonly other: readonly number[] };
  readonly registers: RegisterModel;
}

/** From the first a ratio is lowered, and from the second withheld. */
export interface Limits {
  readonly doubtful: number;
  readonly unfit: number;
}

/** `npm run bench -- fit-misfit` makes `weights.json`. */
export interface MisfitModel extends Regression {
  readonly known: Limits;
  readonly questioned: Limits;
  /** A change of kind lowers any score, so from this misfit of a questioned text the support against is limited. */
  readonly wary: number;
  /** Two texts look alike beside a reference of a near kind, so from this sum of their excesses support is limited. */
  readonly together: number;
  /** Two parts of a reference that misfit each other by more than this are of two kinds. */
  readonly apart: number;
}

/** The model of registers is too weak without English words to go by. */
export const areEnglish = (profile: Profile, group: readonly Profile[]): boolean =>
  profile.isEnglish && 2 * group.filter(({ isEnglish }) => isEnglish).length > group.length;

export interface Misfit {
  /** The log odds that some texts are of another kind than a group of authors'. */
  readonly odds: number;
  /** By how much that exceeds the log odds of the group's usual author. */
  readonly excess: number;
}

export function misfitOf(
  { weights }: Pick<Regression, 'weights'>,
  usage: readonly number[],
  register?: readonly number[],
): Misfit {
  const own = register ? weights.english : weights.other;
  return {
    odds: dot(own, [...usage, ...(register ?? [])]),
    excess: dot(own, [...usageExcess(usage), ...registerExcess(register ?? [])]),
  };
}

export function misfitTo(group: readonly Profile[], model: Regression): (profile: Profile) => Misfit {
  const [usage, register] = [usageDepartures(group), registerDepartures(group, model.registers)];
  return (profile) =>
    misfitOf(model, usage(profile), areEnglish(profile, group) ? register(profile) : undefined);
}

/** The highest log10 ratio, either way, at a misfit. It falls from 1 to 0 between the limits. */
export function ceilingAt(misfit: number, { doubtful, unfit }: Limits): number {
  return misfit <= doubtful ? Infinity : Math.max(0, (unfit - misfit) / (unfit - doubtful));
}
