import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { withRole } from '../../corpus/selection.ts';
import { range } from '../../math/lists.ts';
import { columnTotals, pickSparse, type Sparse } from '../../math/sparse.ts';
import { sum } from '../../math/statistics.ts';
import { USUAL_SLICE, LISTS, sliceSize, type Scored, scored } from '../../methods/contrast/zeta.ts';
import { WORDS, termMatrixOf, withTerms } from '../../representation/term-matrix.ts';
import { AUTHOR, FILE, RANK, WORD, decimal, integer, nominal, share } from '../common/columns.ts';
import { countOption } from '../common/options.ts';
import { ofPair, pairOf, pairOptions } from '../common/pair.ts';
import { questionedCells } from '../common/writers.ts';
import { tableOf, type Table } from '../result.ts';
import { KNOWN, QUESTIONED, defineStudy } from '../study.ts';
import { zetaAccount } from './accounts.ts';

const MOST_BARS = 15;
/** Of each list, this many words place the texts. */
const MOST_PLACING = 200;
const options = z.strictObject({
  ...pairOptions,
  variant: z.enum(['craig', 'eder']).default('craig').meta({
    title: 'Variant',
    description:
      'With a and b the shares of each author’s slices that have a word, Craig’s is a − b and Eder’s (a − b) / (a + b).',
  }),
  slice: z
    .int()
    .min(1)
    .optional()
    .meta({ title: 'Words in a slice', description: `${USUAL_SLICE}, or fewer where the texts are short.` }),
  leastCount: countOption(2).meta({
    title: 'Least uses',
    description: 'Score only words that the two authors use this often in all.',
  }),
  threshold: z.number().min(0).max(1).default(0.1).meta({
    title: 'Threshold',
    description: 'A word is preferred above this score, and avoided below minus it.',
  }),
  tokeniser: z
    .enum(['publius', 'stylo'])
    .default('publius')
    .meta({ title: 'Tokeniser', description: 'Whose rules cut a text into words.' }),
});

function placesTable(
  texts: readonly { document: Document; slices: Sparse }[],
  lists: readonly ReadonlySet<number>[],
  names: readonly string[],
): Table {
  const shareIn = ({ rows, indices }: Sparse, list: ReadonlySet<number>): number =>
    indices.filter((column) => list.has(column)).length / rows / (list.size || 1);
  const questioned = withRole(
    texts.map(({ document }) => document),
    'questioned',
  );
  const cells = questionedCells(questioned);
  return tableOf('texts', 'The texts by their marker words', {
    note: 'The known texts chose the words, so they lie further apart than new texts would.',
    columns: [
      FILE,
      AUTHOR,
      ...(['preferred', 'avoided'] as const).map((key, own) =>
        share(key, `Words of ${names[own]}`, 'The share of them that a slice has.'),
      ),
    ],
    rows: texts.map(({ document, slices }) => ({
      document: document.id,
      file: document.name,
      author: document.author,
      ...(cells[questioned.indexOf(document)] as (typeof cells)[number] | undefined),
      preferred: shareIn(slices, lists[0]),
      avoided: shareIn(slices, lists[1]),
    })),
    charts: [{ kind: 'points', x: 'preferred', y: 'avoided', series: 'author', label: 'name' }],
  });
}

export const zeta = defineStudy({
  name: 'zeta',
  title: 'Zeta',
  help: 'Find the words that one author prefers and another avoids, by Craig’s or Eder’s Zeta.',
  inputs: [KNOWN, { ...QUESTIONED, optional: true }],
  options,
  takingPart: ofPair,
  account: zetaAccount,
  async run(documents, given, compute) {
    const { names, known, warnings } = pairOf(documents, given);
    const counting = { feature: WORDS, tokeniser: given.tokeniser };
    const sides = names.map((name) => known.filter(({ author }) => author === name));
    const all = [...sides.flat(), ...withRole(documents, 'questioned')];
    const whole = await termMatrixOf(sides.flat(), counting, compute);
    const size = sliceSize(
      [whole.sizes.slice(0, sides[0].length), whole.sizes.slice(sides[0].length)],
      given.slice,
    );
    // What is left over at the end of a text is dropped.
    const { table: cut, samples } = withTerms(
      await termMatrixOf(all, { ...counting, sampling: { size, stride: size } }, compute),
      whole.names,
    );
    const cutter = (): ((count: number) => Sparse) => {
      let next = 0;
      return (count) =>
        pickSparse(
          cut,
          range(count).map(() => next++),
        );
    };
    const slices = [samples.slice(0, sides[0].length), samples.slice(sides[0].length, known.length)]
      .map(sum)
      .map(cutter());
    const empty = names.find((_, own) => slices[own].rows === 0);
    if (empty !== undefined)
      throw new Problem(
        `This tokeniser finds no words in the texts of ${empty}. Choose the other.`,
        '--tokeniser',
      );
    const rows = scored(slices, whole.names, columnTotals(whole.table), given);
    const [preferred, avoided] = LISTS.map((list) => rows.filter((row) => row.list === list));
    const texts = samples.map(cutter()).map((own, at) => ({ document: all[at], slices: own }));
    const short = texts.filter((text) => text.slices.rows === 0).map(({ document }) => document.name);
    const wanted = given.slice ?? USUAL_SLICE;
    const notes = [
      size < wanted &&
        `The texts are too short for slices of ${wanted} words, so slices of ${size} were used.`,
      short.length > 0 &&
        `Left out ${counted(short.length, 'text')} shorter than one slice: ${listed(short)}.`,
    ];
    const sentence = (name: string, own: readonly Scored[]): string =>
      `${name} prefers ${counted(own.length, 'word')}` +
      (own.length > 0 ? `, above all ${listed(own.slice(0, 3).map(({ word }) => `“${word}”`))}.` : '.');
    const note = `Above zero, ${names[0]} has the word in more slices than ${names[1]}; below zero, in fewer.`;
    const columns = [
      WORD,
      decimal('zeta', 'Zeta'),
      nominal('list', 'List', `Whether ${names[0]} prefers or avoids it.`),
      RANK,
      ...(['first_slices', 'second_slices'] as const).map((key, own) =>
        integer(key, `Slices of ${names[own]}`, `How many of the ${slices[own].rows} have the word.`),
      ),
    ];
    const strongest = [...preferred.slice(0, MOST_BARS), ...avoided.slice(0, MOST_BARS).reverse()];
    const placed = texts.filter((text) => text.slices.rows > 0);
    return {
      headline: `${sentence(names[0], preferred)} ${sentence(names[1], avoided)}`,
      summary: {
        first: names[0],
        second: names[1],
        slice: size,
        firstSlices: slices[0].rows,
        secondSlices: slices[1].rows,
      },
      tables: [
        tableOf('zeta', `${given.variant === 'craig' ? 'Craig' : 'Eder'}’s Zeta`, { note, columns, rows }),
        tableOf('strongest', 'The strongest words', {
          note,
          columns,
          rows: strongest,
          charts: [{ kind: 'bars', label: 'word', values: ['zeta'] }],
        }),
        placesTable(
          placed,
          [preferred, avoided].map(
            (list) => new Set(list.slice(0, MOST_PLACING).map(({ word }) => whole.names.indexOf(word))),
          ),
          names,
        ),
      ],
      warnings: [...warnings, ...notes],
    };
  },
});
