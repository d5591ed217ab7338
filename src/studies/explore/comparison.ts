import type { Cell } from '../../core/cell.ts';
import type { Compute, Task } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { groupBy, range } from '../../math/lists.ts';
import { DISTANCES, distancesBetween, type DistanceName } from '../../representation/distances.ts';
import { corpusOf, type Corpus } from './corpus.ts';
import type { DistanceOptions, RangeOptions } from './options.ts';
import { distancesOf, itemsInWords, profilesOf, type Profiles } from './profiles.ts';

/** What a study of distances starts from. */
interface Comparison {
  readonly corpus: Corpus;
  /** As in "85 texts by Burrows’ Delta on 100 words". */
  readonly what: string;
  readonly summary: Readonly<Record<string, Cell>>;
  readonly warnings: readonly string[];
}

const CULLING_STEP = 20;
const MOST_SETTINGS = 600;
const ALL_ALIKE = 'The texts do not differ in any of the items, so their groups and neighbours mean nothing.';

const differ = (rows: Profiles['rows']): boolean =>
  rows.some((row) => row.some((value, at) => value !== rows[0][at]));

const described = ({ samples, noun }: Corpus, { distance }: DistanceOptions, items: string): string =>
  `${counted(samples.length, noun)} by ${DISTANCES[distance].label} on ${items}`;

export async function compared(
  documents: readonly Document[],
  options: DistanceOptions,
  compute: Compute,
  least: number,
): Promise<Comparison & { distances: Float64Array[] }> {
  const corpus = await corpusOf(documents, options, compute, least);
  const profiles = profilesOf(corpus, options);
  const count = profiles.items.length;
  const pair =
    'Two texts say nothing of how far apart texts usually are. Add more before reading anything into their distance.';
  return {
    corpus,
    distances: await distancesOf(corpus, profiles, options, compute),
    what: described(corpus, options, itemsInWords(count, options)),
    summary: { texts: corpus.samples.length, items: count, distance: options.distance },
    warnings: [
      ...corpus.warnings,
      ...profiles.warnings,
      ...(differ(profiles.rows) ? [] : [ALL_ALIKE]),
      ...(corpus.samples.length === 2 ? [pair] : []),
    ],
  };
}

const steps = (from: number, to: number, step: number): number[] =>
  range(1 + Math.floor((to - from) / step)).map((at) => from + at * step);

/** One setting of a range, as some columns of the widest table, which the settings share to spare memory. */
export interface Setting {
  readonly rows: Profiles['rows'];
  readonly columns: readonly number[];
  readonly distance: DistanceName;
}

export function distancesAt({ rows, columns, distance }: Setting): Float64Array[] {
  const narrowed = rows.map((row) => {
    const own = new Float64Array(columns.length);
    for (let at = 0; at < own.length; at++) own[at] = row[columns[at]];
    return own;
  });
  return distancesBetween(narrowed, distance);
}

/** Compares the texts at each setting of a range, and gives what a task makes of each. */
export async function comparedOverRange<Extra, Outcome>(
  documents: readonly Document[],
  options: RangeOptions,
  compute: Compute,
  fewestTexts: number,
  { task, extra, stage }: { task: Task<Setting & Extra, Outcome>; extra: Extra; stage: string },
): Promise<Comparison & { outcomes: Outcome[]; hasDifference: boolean }> {
  const { least, top, step, culling, cullingTo = culling, distance } = options;
  if (least > top)
    throw new Problem(`The fewest items, ${least}, are more than the most, ${top}.`, '--least, --top');
  if (culling > cullingTo) throw new Problem(`Culling cannot go from ${culling}% up to ${cullingTo}%.`);
  const [tops, cullings] = [steps(least, top, step), steps(culling, cullingTo, CULLING_STEP)];
  if (tops.length * cullings.length > MOST_SETTINGS)
    throw new Problem(`That is over ${MOST_SETTINGS} settings. Take a larger step.`, '--step');
  const corpus = await corpusOf(documents, options, compute, fewestTexts);
  const warnings = new Set(corpus.warnings);
  const [outcomes, sizes]: [Outcome[], number[]] = [[], []];
  // Where the items run out, a setting would repeat an earlier one and give it a second vote.
  const seen = new Set<string>();
  let hasDifference = false;
  for (const level of cullings) {
    const upTo = (count: number): Profiles => profilesOf(corpus, { ...options, top: count, culling: level });
    const { items, rows } = upTo(tops[tops.length - 1]);
    // A text is likeliest to have none of the items where they are fewest.
    for (const warning of upTo(least).warnings) warnings.add(warning);
    hasDifference ||= differ(rows);
    const byFeature = [...groupBy(items.keys(), (column) => items[column].feature).values()];
    const settings = tops.flatMap((count) => {
      const columns = byFeature.flatMap((own) => own.slice(0, count));
      const key = JSON.stringify(columns.map((column) => items[column]));
      if (seen.has(key)) return [];
      seen.add(key);
      sizes.push(columns.length);
      return { rows, columns, distance, ...extra };
    });
    outcomes.push(...(await compute.map(task, settings, stage)));
  }
  if (!hasDifference) warnings.add(ALL_ALIKE);
  const asked = tops.length * cullings.length;
  if (outcomes.length < asked)
    warnings.add(
      `Of ${asked} settings, ${asked - outcomes.length} gave the same items as another and were not counted again.`,
    );
  const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)];
  const items = `${fewest < most ? `${fewest.toLocaleString('en')} to ` : ''}${itemsInWords(most, options)}`;
  return {
    corpus,
    outcomes,
    hasDifference,
    what: described(corpus, options, items),
    summary: { texts: corpus.samples.length, settings: outcomes.length, distance },
    warnings: [...warnings],
  };
}
