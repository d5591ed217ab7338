import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { featureById } from '../../features/families.ts';
import { distancesBetween } from '../../math/distances.ts';
import { range } from '../../math/lists.ts';
import { listedLanguage } from '../../text/function-words.ts';
import { pronounsOf } from '../../text/pronouns.ts';
import { tokenise } from '../../text/text.ts';
import type { Material } from './material.ts';
import { MOST_ITEMS, USUAL_TOP, type DistanceOptions, type TableOptions } from './options.ts';
import { keyOf } from './stock.ts';
import { readWordList } from './stylo-files.ts';

/** The table of frequencies that every picture starts from. */
export interface Profiles {
  readonly items: readonly { readonly name: string; readonly feature: string; readonly texts: number }[];
  /** For each subject, each item as a percentage of all that it has, kept or not. */
  readonly rows: readonly Float64Array[];
  readonly warnings: readonly string[];
}

type Part = Material['parts'][number];

const MOST_CELLS = 15_000_000;
const ITEMS_THAT_TELL_THE_LANGUAGE = 100;

/** A word as a user may type it, and as either tokeniser writes it. */
const plain = (word: string): string => word.toLowerCase().replace(/[’^]/g, "'");
const hasWords = ({ feature }: Part): boolean => feature.startsWith('lexical.') || feature === 'pos.masked';

function listedItems(part: Part, list: readonly string[], warnings: string[]): number[] {
  const spelling = hasWords(part) ? plain : (item: string) => item;
  const ranks = new Map(part.items.map((item, rank) => [spelling(item), rank] as const).reverse());
  const absent = list.filter((item) => !ranks.has(spelling(item)));
  if (absent.length)
    warnings.push(
      `Left out ${counted(absent.length, 'item')} of the list that no text has: ${listed(absent)}.`,
    );
  return [...new Set(list.flatMap((item) => ranks.get(spelling(item)) ?? []))];
}

function pronounsIn(part: Part, warnings: string[]): string[] {
  const commonest = part.items.slice(0, ITEMS_THAT_TELL_THE_LANGUAGE).join(' ');
  const language = hasWords(part) ? listedLanguage(tokenise(commonest)) : undefined;
  if (language) return pronounsOf(language);
  const cause = hasWords(part) ? 'there is no list for this language' : 'these items are not words';
  warnings.push(`No pronouns were deleted: ${cause}.`);
  return [];
}

/** The ranks that are kept, in stylo's order of work: the list, deletions, culling, the start, and then the top. */
function chosenItems(part: Part, spread: Int32Array, options: TableOptions, warnings: string[]): number[] {
  const {
    wordList,
    table,
    startAt,
    stopWords = [],
    top = wordList || table ? MOST_ITEMS : USUAL_TOP,
  } = options;
  const unwanted = new Set([
    ...stopWords.map(plain),
    ...(options.deletePronouns ? pronounsIn(part, warnings) : []),
  ]);
  const isUnwanted = (item: string): boolean =>
    unwanted.size > 0 && [item, ...item.split(' ')].some((word) => unwanted.has(plain(word)));
  const least = Math.max(1, (options.culling / 100) * part.bags.length - 1e-9);
  const kept: number[] = [];
  for (const rank of wordList ? listedItems(part, readWordList(wordList), warnings) : part.items.keys()) {
    if (spread[rank] >= least && !isUnwanted(part.items[rank]) && kept.push(rank) === startAt - 1 + top)
      break;
  }
  return kept.slice(startAt - 1);
}

export function profilesOf({ parts, subjects }: Material, options: TableOptions): Profiles {
  if (parts.every(({ items }) => items.length === 0))
    throw new Problem('These texts have nothing of that kind. Count another feature (--features).');
  const warnings: string[] = [];
  const chosen = parts.map((part) => {
    const spread = new Int32Array(part.items.length);
    for (const { items } of part.bags) for (const item of items) spread[item]++;
    return { ...part, spread, ranks: chosenItems(part, spread, options, warnings) };
  });
  const items = chosen.flatMap(({ feature, items: names, spread, ranks }) =>
    ranks.map((rank) => ({ name: names[rank], feature, texts: spread[rank] })),
  );
  if (items.length === 0)
    throw new Problem(
      [
        'No item is left to compare. Lower the culling or the rank to start at, or check the word list.',
        ...warnings,
      ].join(' '),
    );
  if (items.length * subjects.length > MOST_CELLS)
    throw new Problem(
      `The table would have over ${counted(MOST_CELLS, 'cell')}. Keep fewer items (--top) or texts.`,
    );
  const rows = subjects.map(() => new Float64Array(items.length));
  let next = 0;
  for (const { items: names, bags, ranks } of chosen) {
    const columns = new Int32Array(names.length).fill(-1);
    for (const rank of ranks) columns[rank] = next++;
    bags.forEach(({ items: own, counts, size }, row) => {
      for (let at = 0; at < own.length; at++)
        if (columns[own[at]] >= 0) rows[row][columns[own[at]]] = counts[at] * (100 / Math.max(size, 1));
    });
  }
  const blank = range(rows.length).filter((row) => rows[row].every((value) => value === 0));
  if (blank.length)
    warnings.push(
      `None of the items occurs in ${listed(blank.map((row) => subjects[row].name))}: such a text’s place means nothing.`,
    );
  return { items, rows, warnings };
}

export function distancesOf(
  { key }: Material,
  { items, rows }: Profiles,
  { distance }: DistanceOptions,
  compute: Compute,
): Promise<Float64Array[]> {
  return compute.remember(keyOf('distances', key, items, distance), async () =>
    distancesBetween(rows, distance),
  );
}

/** What the items are, as in "100 words". */
export function itemsInWords(count: number, { features, lemmas, table }: TableOptions): string {
  if (table || features.length > 1 || !features[0].includes('.')) return counted(count, 'item');
  if (features[0] === 'lexical.words') return counted(count, lemmas ? 'lemma' : 'word');
  const label = featureById(features[0]).label.toLowerCase();
  return /(?:gram|word)s$/.test(label) ? counted(count, label.slice(0, -1)) : counted(count, 'item');
}
