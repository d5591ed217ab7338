import { keyOf, type Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { featureById } from '../../features/families.ts';
import { wordSet } from '../../lang/language.ts';
import { LANGUAGES } from '../../lang/languages.ts';
import { range } from '../../math/lists.ts';
import { distancesBetween } from '../../representation/distances.ts';
import { listedLanguage } from '../../text/function-words.ts';
import { tokenise } from '../../text/text.ts';
import type { Corpus } from './corpus.ts';
import { MOST_ITEMS, USUAL_TOP, type DistanceOptions, type TableOptions } from './options.ts';
import { readWordList } from './stylo-files.ts';

/** The table of frequencies that every picture starts from. */
export interface Profiles {
  readonly items: readonly { readonly name: string; readonly feature: string; readonly texts: number }[];
  /** For each sample, each item as a percentage of all that it has, kept or not. */
  readonly rows: readonly Float64Array[];
  readonly warnings: readonly string[];
}

type Matrix = Corpus['matrices'][number];

const MOST_CELLS = 15_000_000;
const ITEMS_THAT_TELL_THE_LANGUAGE = 100;

/** A word as a user may type it, and as either tokeniser writes it. */
const plain = (word: string): string => word.toLowerCase().replace(/[’^]/g, "'");
const hasWords = ({ feature }: Matrix): boolean => feature.startsWith('lexical.') || feature === 'pos.masked';

function listedItems(matrix: Matrix, list: readonly string[], warnings: string[]): number[] {
  const spelling = hasWords(matrix) ? plain : (item: string) => item;
  const ranks = new Map(matrix.names.map((item, rank) => [spelling(item), rank] as const).reverse());
  const absent = list.filter((item) => !ranks.has(spelling(item)));
  if (absent.length)
    warnings.push(
      `Left out ${counted(absent.length, 'item')} of the list that no text has: ${listed(absent)}.`,
    );
  return [...new Set(list.flatMap((item) => ranks.get(spelling(item)) ?? []))];
}

function pronounsIn(matrix: Matrix, warnings: string[]): string[] {
  const commonest = matrix.names.slice(0, ITEMS_THAT_TELL_THE_LANGUAGE).join(' ');
  const language = hasWords(matrix) ? listedLanguage(tokenise(commonest)) : undefined;
  if (language) return [...wordSet(LANGUAGES[language]?.pronouns)];
  const cause = hasWords(matrix) ? 'there is no list for this language' : 'these items are not words';
  warnings.push(`No pronouns were deleted: ${cause}.`);
  return [];
}

/** The ranks that are kept, in stylo's order of work: the list, deletions, culling, the start, and then the top. */
function chosenItems(
  matrix: Matrix,
  spread: Int32Array,
  options: TableOptions,
  warnings: string[],
): number[] {
  const {
    wordList,
    table,
    startAt,
    stopWords = [],
    top = wordList || table ? MOST_ITEMS : USUAL_TOP,
  } = options;
  const unwanted = new Set([
    ...stopWords.map(plain),
    ...(options.deletePronouns ? pronounsIn(matrix, warnings) : []),
  ]);
  const isUnwanted = (item: string): boolean =>
    unwanted.size > 0 && [item, ...item.split(' ')].some((word) => unwanted.has(plain(word)));
  const least = Math.max(1, (options.culling / 100) * matrix.rows.length - 1e-9);
  const kept: number[] = [];
  for (const rank of wordList ? listedItems(matrix, readWordList(wordList), warnings) : matrix.names.keys()) {
    if (spread[rank] >= least && !isUnwanted(matrix.names[rank]) && kept.push(rank) === startAt - 1 + top)
      break;
  }
  return kept.slice(startAt - 1);
}

function forEachCell(
  { rows, sizes, table: { offsets, indices, values } }: Matrix,
  visit: (sample: number, column: number, percentage: number) => void,
): void {
  rows.forEach((row, sample) => {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++)
      if (values[entry] > 0) visit(sample, indices[entry], values[entry] * (100 / Math.max(sizes[row], 1)));
  });
}

export function profilesOf({ matrices, samples }: Corpus, options: TableOptions): Profiles {
  if (matrices.every(({ names }) => names.length === 0))
    throw new Problem('These texts have nothing of that kind. Count another feature.', '--features');
  const warnings: string[] = [];
  const chosen = matrices.map((matrix) => {
    const spread = new Int32Array(matrix.names.length);
    forEachCell(matrix, (_, column) => spread[column]++);
    return { ...matrix, spread, ranks: chosenItems(matrix, spread, options, warnings) };
  });
  const items = chosen.flatMap(({ feature, names, spread, ranks }) =>
    ranks.map((rank) => ({ name: names[rank], feature, texts: spread[rank] })),
  );
  if (items.length === 0)
    throw new Problem(
      [
        'No item is left to compare. Lower the culling or the rank to start at, or check the word list.',
        ...warnings,
      ].join(' '),
    );
  if (items.length * samples.length > MOST_CELLS)
    throw new Problem(
      `The table would have over ${counted(MOST_CELLS, 'cell')}. Keep fewer items or texts.`,
      '--top',
    );
  const rows = samples.map(() => new Float64Array(items.length));
  let next = 0;
  for (const matrix of chosen) {
    const columns = new Int32Array(matrix.names.length).fill(-1);
    for (const rank of matrix.ranks) columns[rank] = next++;
    forEachCell(matrix, (sample, column, percentage) => {
      if (columns[column] >= 0) rows[sample][columns[column]] = percentage;
    });
  }
  const blank = range(rows.length).filter((row) => rows[row].every((value) => value === 0));
  if (blank.length)
    warnings.push(
      `None of the items occurs in ${listed(blank.map((row) => samples[row].name))}: such a text’s place means nothing.`,
    );
  return { items, rows, warnings };
}

export function distancesOf(
  { key }: Corpus,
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
