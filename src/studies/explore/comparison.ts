import type { Cell } from '../../core/cell.ts';
import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { DISTANCES, distancesBetween } from '../../math/distances.ts';
import { range } from '../../math/lists.ts';
import { materialOf, type Material } from './material.ts';
import type { DistanceOptions, RangeOptions } from './options.ts';
import { distancesOf, itemsInWords, profilesOf } from './profiles.ts';

/** What a study of distances starts from. */
interface Comparison {
  readonly material: Material;
  /** As in "85 texts by Burrows’ Delta on 100 words". */
  readonly what: string;
  readonly summary: Readonly<Record<string, Cell>>;
  readonly warnings: readonly string[];
}

const CULLING_STEP = 20;
const MOST_SETTINGS = 600;

const described = ({ subjects, noun }: Material, { distance }: DistanceOptions, items: string): string =>
  `${counted(subjects.length, noun)} by ${DISTANCES[distance].label} on ${items}`;

export async function compared(
  documents: readonly Document[],
  options: DistanceOptions,
  compute: Compute,
  least: number,
): Promise<Comparison & { distances: Float64Array[] }> {
  const material = await materialOf(documents, options, compute, least);
  const profiles = profilesOf(material, options);
  const count = profiles.items.length;
  const pair =
    'Two texts say nothing of how far apart texts usually are. Add more before reading anything into their distance.';
  return {
    material,
    distances: await distancesOf(material, profiles, options, compute),
    what: described(material, options, itemsInWords(count, options)),
    summary: { texts: material.subjects.length, items: count, distance: options.distance },
    warnings: [...material.warnings, ...profiles.warnings, ...(material.subjects.length === 2 ? [pair] : [])],
  };
}

const steps = (from: number, to: number, step: number): number[] =>
  range(1 + Math.floor((to - from) / step)).map((at) => from + at * step);

/** Compares the texts at each setting of a range, and gives what `use` makes of each set of distances. */
export async function comparedOverRange<Outcome>(
  documents: readonly Document[],
  options: RangeOptions,
  compute: Compute,
  fewestTexts: number,
  use: (distances: Float64Array[]) => Outcome,
): Promise<Comparison & { outcomes: Outcome[] }> {
  const { least, top, step, culling, cullingTo = culling } = options;
  if (least > top)
    throw new Problem(`The fewest items (--least), ${least}, are more than the most (--top), ${top}.`);
  if (culling > cullingTo) throw new Problem(`Culling cannot go from ${culling}% up to ${cullingTo}%.`);
  const [tops, cullings] = [steps(least, top, step), steps(culling, cullingTo, CULLING_STEP)];
  if (tops.length * cullings.length > MOST_SETTINGS)
    throw new Problem(`That is over ${MOST_SETTINGS} settings. Take a larger step (--step).`);
  const material = await materialOf(documents, options, compute, fewestTexts);
  const warnings = new Set(material.warnings);
  const [outcomes, sizes]: [Outcome[], number[]] = [[], []];
  // Where the items run out, a setting would repeat an earlier one and give it a second vote.
  const seen = new Set<string>();
  for (const level of cullings) {
    for (const count of tops) {
      const profiles = profilesOf(material, { ...options, top: count, culling: level });
      const key = JSON.stringify(profiles.items);
      for (const warning of profiles.warnings) warnings.add(warning);
      if (seen.has(key)) continue;
      seen.add(key);
      sizes.push(profiles.items.length);
      outcomes.push(use(distancesBetween(profiles.rows, options.distance)));
    }
  }
  const asked = tops.length * cullings.length;
  if (outcomes.length < asked)
    warnings.add(
      `Of ${asked} settings, ${asked - outcomes.length} gave the same items as another and were not counted again.`,
    );
  const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)];
  const items = `${fewest < most ? `${fewest.toLocaleString('en')} to ` : ''}${itemsInWords(most, options)}`;
  return {
    material,
    outcomes,
    what: described(material, options, items),
    summary: { texts: material.subjects.length, settings: outcomes.length, distance: options.distance },
    warnings: [...warnings],
  };
}
