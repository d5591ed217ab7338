import { z } from 'zod';
import { shown, type Cell } from '../../core/cell.ts';
import { ofAuthors } from '../../corpus/selection.ts';
import { range } from '../../math/lists.ts';
import type { Line } from '../../math/regression.ts';
import { columnTotals } from '../../math/sparse.ts';
import { dot } from '../../math/statistics.ts';
import { LEAST_FITTED, logSpaced, powerLaw } from '../../methods/unsupervised/power-law.ts';
import { WORDS, termMatrixOf, type TermMatrix } from '../../representation/term-matrix.ts';
import { AUTHOR, RANK, USES, WORD, WORDS_COUNTED, decimal, integer, share } from '../common/columns.ts';
import { authorsOption } from '../common/options.ts';
import { IN_QUESTION, writersOf } from '../common/writers.ts';
import { tableOf, type Row, type RowOf, type Rule, type Table } from '../result.ts';
import { KNOWN, QUESTIONED, defineStudy } from '../study.ts';
import { vocabularyAccount } from './accounts.ts';

/** Words of this many letters or more are counted together. */
const LONGEST = 15;
const ZIPF_POINTS = 70;
const GROWTH_POINTS = 80;
const DISTINCT = integer('distinct', 'Different words');

type Points<Key extends string> = (Row & Record<'author' | Key, Cell>)[];

interface Profile {
  readonly summary: RowOf<typeof SUMMARY>;
  readonly zipf: Points<'rank' | 'word' | 'count'>;
  readonly growth: Points<'words' | 'distinct'>;
  readonly lengths: Points<'letters' | 'share'>;
  readonly rules: Rule[];
}

function profileOf(author: string, { names, table, sequence }: TermMatrix, ranks: number): Profile {
  const [words, uses] = [sequence!.indices, columnTotals(table)];
  const ranked = names.map((word, column) => [word, uses[column]] as const);
  const letters = names.map((word) => word.match(/\p{L}/gu)?.length ?? 0);
  // Words used once make a long flat step that would pull the line to itself.
  const counts = ranked.slice(0, ranks).flatMap(([, count]) => (count > 1 ? [count] : []));
  const zipf = powerLaw(
    counts.map((_, place) => place + 1),
    counts,
  );
  const seen = new Set<number>();
  const distinct = words.map((word) => seen.add(word).size);
  const stops = [
    ...new Set(range(GROWTH_POINTS).map((step) => Math.ceil(((step + 1) * words.length) / GROWTH_POINTS))),
  ];
  const heaps = powerLaw(
    stops,
    stops.map((stop) => distinct[stop - 1]),
  );
  const lengths = new Float64Array(LONGEST + 1);
  letters.forEach((own, column) => (lengths[Math.min(own, LONGEST)] += uses[column]));
  const series = { author, ...(author === IN_QUESTION && { unlabelled: 1 }) };
  const onLine = ({ slope, intercept }: Line, rank: number): [number, number] => [
    rank,
    Math.exp(intercept + slope * Math.log(rank)),
  ];
  return {
    summary: {
      author,
      words: words.length,
      distinct: ranked.length,
      zipf_exponent: zipf ? -zipf.slope : null,
      zipf_fit: zipf?.rSquared ?? null,
      growth_exponent: heaps?.slope ?? null,
      used_once: ranked.filter(([, count]) => count === 1).length / ranked.length,
      word_length: dot(letters, uses) / words.length,
    },
    zipf: logSpaced(ranked.length, ZIPF_POINTS).map((rank) => {
      const [word, count] = ranked[rank - 1];
      return { ...series, rank, word, count };
    }),
    growth: stops.map((stop) => ({ ...series, words: stop, distinct: distinct[stop - 1] })),
    lengths: range(LONGEST).map((less) => ({
      ...series,
      letters: less + 1,
      share: lengths[less + 1] / words.length,
    })),
    rules: zipf ? [{ from: onLine(zipf, 1), to: onLine(zipf, counts.length), series: author }] : [],
  };
}

const SUMMARY = [
  AUTHOR,
  WORDS_COUNTED,
  DISTINCT,
  decimal('zipf_exponent', 'Zipf exponent', 'Uses fall as this power of the rank.'),
  decimal('zipf_fit', 'R²', 'How well that line fits, from 0 to 1.'),
  decimal(
    'growth_exponent',
    'Growth exponent',
    'Different words grow as this power of the words read (Heaps’ law).',
  ),
  share('used_once', 'Used once', 'As a share of the different words.'),
  decimal('word_length', 'Letters a word'),
];

const tablesOf = (profiles: readonly Profile[]): Table[] => [
  tableOf('vocabulary', 'Vocabulary', {
    note: 'All but the word length change with the amount of text, so they describe these texts more than their authors.',
    columns: SUMMARY,
    rows: profiles.map(({ summary }) => summary),
  }),
  tableOf('zipf', 'Zipf’s plot', {
    note: 'Words in order of frequency, at a selection of ranks. The dashed lines are the fits.',
    columns: [AUTHOR, RANK, WORD, USES],
    rows: profiles.flatMap(({ zipf }) => zipf),
    charts: [
      {
        kind: 'points',
        x: 'rank',
        y: 'count',
        series: 'author',
        logarithmic: ['x', 'y'],
        rules: profiles.flatMap(({ rules }) => rules),
      },
    ],
  }),
  tableOf('growth', 'Vocabulary growth', {
    note: 'An author’s texts are read one after another. Compare the curves at equal numbers of words.',
    columns: [AUTHOR, { ...WORDS_COUNTED, label: 'Words read' }, DISTINCT],
    rows: profiles.flatMap(({ growth }) => growth),
    charts: [{ kind: 'lines', x: 'words', y: 'distinct', series: 'author' }],
  }),
  tableOf('lengths', 'Mendenhall’s word-length curves', {
    note: `The last point holds all words of ${LONGEST} letters or more.`,
    columns: [AUTHOR, integer('letters', 'Letters'), share('share', 'Share of words')],
    rows: profiles.flatMap(({ lengths }) => lengths),
    charts: [{ kind: 'lines', x: 'letters', y: 'share', series: 'author' }],
  }),
];

function headlineOf(rows: readonly Row[]): string {
  const span = (key: string): string => {
    const values = rows.map((row) => row[key]).filter((value) => typeof value === 'number');
    const [low, high] = [Math.min(...values), Math.max(...values)].map((value) => shown(value, 'number'));
    return values.length === 0 ? '' : low === high ? low : `${low} to ${high}`;
  };
  const exponent = span('zipf_exponent');
  const zipf = exponent ? `Zipf’s exponent is ${exponent}` : 'There is too little text to fit Zipf’s law';
  return `${zipf}, and the mean word has ${span('word_length')} letters.`;
}

export const vocabulary = defineStudy({
  name: 'vocabulary',
  title: 'Vocabulary',
  help: 'Draw each author’s Zipf plot, vocabulary growth and word-length curve.',
  inputs: [KNOWN, { ...QUESTIONED, optional: true }],
  options: z.strictObject({
    ranks: z.int().min(LEAST_FITTED).default(1000).meta({
      title: 'Ranks fitted',
      description: 'Zipf’s line is fitted to this many of the most frequent words.',
    }),
    authors: authorsOption,
  }),
  isExploratory: true,
  account: vocabularyAccount,
  async run(documents, { ranks, authors }, compute) {
    const profiles: Profile[] = [];
    for (const { name, texts } of writersOf(ofAuthors(documents, authors)))
      profiles.push(
        profileOf(
          name,
          await termMatrixOf(texts, { feature: { ...WORDS, isSequence: true } }, compute),
          ranks,
        ),
      );
    const tables = tablesOf(profiles);
    return { headline: headlineOf(tables[0].rows), summary: { ranks }, tables };
  },
});
