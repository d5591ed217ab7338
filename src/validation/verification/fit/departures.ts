import { memoised } from '../../../core/memoised.ts';
import { range } from '../../../math/lists.ts';
import { mean, quantile } from '../../../math/statistics.ts';
import {
  registerDistance,
  registerFrom,
  type Register,
  type RegisterModel,
} from '../../register/register.ts';
import { passagesIn, ratesOf, type Profile } from './profile.ts';
import { usageOf } from './usage.ts';

/** How some texts depart from a group of authors, beside how each of those departs from the others. */
export type Departures = (profile: Profile) => number[];

/** A kind is known well enough from so many. */
const MOST_AUTHORS = 30;
const MIDDLE_PASSAGES = 8;
/** Keeps a measure on which the authors hardly differ from being magnified without bound. */
const LEAST_SPREAD = 0.02;
const LEAST_DISTANCE = 0.01;

const fullest = (group: readonly Profile[]): Profile[] =>
  group.toSorted((a, b) => passagesIn(b) - passagesIn(a)).slice(0, MOST_AUTHORS);

const sizeOf = (passages: number): number => Math.log(passages / MIDDLE_PASSAGES);

/** Each measure of usage less the authors' own at the same length: as it is, by the length, and in their deviations. */
export function usageDepartures(group: readonly Profile[]): Departures {
  const authors = fullest(group);
  const usages = authors[0].views.map((_, view) => usageOf(authors.map(({ views }) => ratesOf(views[view]))));
  const measured = ({ views }: Profile, from: number, length: number, without?: number): number[] =>
    usages.flatMap((usage, view) => usage(ratesOf(views[view], from, length), without));
  const usualAt = memoised((length: number) => {
    const rows = authors.flatMap((own, at) =>
      passagesIn(own) < length ? [] : [measured(own, 0, length, at)],
    );
    return rows[0].map((_, measure) => {
      const values = rows.map((row) => row[measure]);
      const centre = quantile(values, 0.5);
      return { centre, spread: Math.sqrt(mean(values.map((value) => (value - centre) ** 2))) + LEAST_SPREAD };
    });
  });
  const longest = passagesIn(authors[authors.length >> 1]);
  return (profile) => {
    const length = Math.min(profile.span, longest);
    const pieces = range(Math.floor(passagesIn(profile) / length)).map((at) =>
      measured(profile, at * length, length),
    );
    const departures = usualAt(length).flatMap(({ centre, spread }, measure) => {
      const gap = mean(pieces.map((piece) => piece[measure])) - centre;
      return [gap, gap * sizeOf(length), Math.asinh(gap / spread)];
    });
    return [1, sizeOf(length), 1 / authors.length, ...departures];
  };
}

/** What {@link usageDepartures} gives, less what it would for a usual author of the group. */
export const usageExcess = ([, , , ...departures]: readonly number[]): number[] => [0, 0, 0, ...departures];

/** The same for {@link registerDepartures}. */
export const registerExcess = ([, , ...excess]: readonly number[]): number[] => [...excess, ...excess];

/** The log of the median distance to the authors' registers, and how far that exceeds the authors' own. */
export function registerDepartures(group: readonly Profile[], model: RegisterModel): Departures {
  const registerOf = ({ terms, isEnglish }: Profile): Register => registerFrom(terms, isEnglish, model);
  const registers = fullest(group).map(registerOf);
  const remoteness = (own: Register): number => {
    const others = registers
      .filter((other) => other !== own)
      .map((other) => registerDistance(own, other, model));
    return Math.log(
      quantile(
        others.map(({ distance, limits }) => distance / limits.authors),
        0.5,
      ) + LEAST_DISTANCE,
    );
  };
  const usual = quantile(registers.map(remoteness), 0.5);
  return (profile) => {
    const own = remoteness(registerOf(profile));
    return [own, own - usual].flatMap((value) => [value, value * sizeOf(profile.span)]);
  };
}
