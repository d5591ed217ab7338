import { z } from 'zod';
import { defineTask } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { withRole } from '../../corpus/selection.ts';
import { range } from '../../math/lists.ts';
import { denseRow } from '../../math/sparse.ts';
import { seedOption } from '../../methods/attribution/settings.ts';
import { classAt, heightOf, type Rated, type Search } from '../../methods/attribution/sparse-svm.ts';
import { rateOf, type TermMatrix } from '../../representation/term-matrix.ts';
import { choosePlane } from '../../validation/plane-choice.ts';
import { foldsOf, validationOf, verdictOf } from '../../validation/two-authors.ts';
import { countOption } from '../common/options.ts';
import { ofPair, pairOf, pairOptions, samplesOf } from '../common/pair.ts';
import { poolOptions, pooledCounts } from '../common/pool.ts';
import { foldsOption } from '../common/scheme.ts';
import { questionedCells } from '../common/writers.ts';
import { KNOWN, QUESTIONED, defineStudy } from '../study.ts';
import { planeAccount } from './accounts.ts';
import {
  assumedOf,
  leaningsOf,
  rowsNamed,
  sidesOf,
  unitOf,
  validationText,
  validationWarnings,
} from './held-out.ts';
import { answersTable, equationOf, foldsTable, planePlot, sizesTable } from './plane-tables.ts';

/** A text within the margin is nearer to the plane than the known texts are. */
const MARGIN = 1;
/** Rates are held for every word and row. */
const MOST_RATES = 5e7;

const searchPlane = defineTask(
  'plane.search',
  ({ data, rows, search }: { data: Rated; rows: readonly number[]; search: Search }) =>
    choosePlane(data, rows, search),
);

function ratesOf({ table, sizes }: TermMatrix): Float64Array[] {
  if (table.rows * table.columns > MOST_RATES)
    throw new Problem(
      'There are too many texts to search among all their words. Choose function words.',
      '--pool',
    );
  return range(table.rows).map((row) => denseRow(table, row).map((count) => rateOf(count, sizes[row])));
}

export const plane = defineStudy({
  name: 'sparse-svm',
  title: 'Fewest words',
  help: 'Find the few words whose rates part two authors by a plane, and place the questioned texts against it.',
  inputs: [KNOWN, { ...QUESTIONED, optional: true }],
  options: z.strictObject({
    ...pairOptions,
    ...poolOptions('classic'),
    mostWords: countOption(4, 8).meta({
      title: 'Most words',
      description: 'The plane may use up to this many.',
    }),
    top: countOption(70, 1000).meta({
      title: 'Words tried',
      description: 'The search is among this many of the most frequent.',
    }),
    folds: foldsOption,
    seed: seedOption,
  }),
  tasks: [searchPlane],
  takingPart: ofPair,
  account: planeAccount,
  async run(documents, options, compute) {
    const samples = samplesOf(pairOf(documents, options));
    const { names, classes, groups } = samples;
    const texts = withRole(documents, 'questioned');
    const { pool, known, ...counts } = await pooledCounts(samples.items, texts, options, compute);
    const data = { rates: ratesOf(known), sizes: known.sizes, classes, groups };
    const search = { mostWords: options.mostWords, candidates: options.top, seed: options.seed };
    const folds = foldsOf(samples, options.folds, options.seed);
    const orders = [range(classes.length), ...folds.map(({ train }) => train)].map((rows) => ({
      data,
      rows,
      search,
    }));
    const [choice, ...inFolds] = await compute.map(searchPlane, orders, 'Searching for words');
    const { chosen } = choice;
    if (!chosen)
      throw new Problem(`None of ${pool.name} varies among these texts. Choose among other words.`, '--pool');

    const trials = folds.map(({ test }, fold) => {
      const own = inFolds[fold].chosen;
      return test.map((row) => ({ row, score: own ? heightOf(own, data.rates[row]) : 0 }));
    });
    const validation = validationOf(samples, trials.flat());
    const heldOutHeights = new Map(trials.flat().map(({ row, score }) => [row, score]));
    const fitted = data.rates.filter(
      (rates, row) => classAt(heightOf(chosen, rates)) === classes[row],
    ).length;

    const questioned = ratesOf(counts.questioned);
    const heights = questioned.map((rates) => heightOf(chosen, rates));
    const { sides, warnings } = await sidesOf(ofPair(documents, options), heights, names, compute);
    const answers = texts.map(({ id, name, words }, row) => {
      const height = heights[row];
      // Other words part the known texts too, so a side that depends on which were chosen counts for nothing.
      const isSteady = [choice, ...inFolds]
        .flatMap(({ planes }) => planes.filter(({ errors }) => errors === 0))
        .every((other) => classAt(heightOf(other, questioned[row])) === classAt(height));
      const verdict = verdictOf(isSteady && sides[row] !== null ? height : 0, words, MARGIN, validation);
      return { document: id, file: name, author: sides[row], height, verdict, words };
    });
    const cells = questionedCells(texts);
    const plot = planePlot(chosen, pool.words, [
      ...rowsNamed(samples).map((row, at) => ({
        row: { ...row, held_out_height: heldOutHeights.get(at) ?? null },
        rates: data.rates[at],
      })),
      ...answers.map((row, at) => ({
        row: { ...row, ...cells[at], held_out_height: null },
        rates: questioned[at],
      })),
    ]);
    const words = chosen.columns.map((column) => pool.words[column]);
    const quoted = listed(
      words.map((word) => `“${word}”`),
      words.length,
    );
    const all = counted(classes.length, `known ${unitOf(samples)}`);
    const tested = trials.map((own, fold) => ({
      ...validationOf(samples, own),
      plane: inFolds[fold].chosen,
    }));
    return {
      headline:
        `A plane in ${quoted} parts ${names[0]} from ${names[1]} in ${fitted === classes.length ? 'all' : `${fitted} of`} ${all}. ` +
        `${validationText('With the search repeated in nested cross-validation', samples, validation)} ` +
        leaningsOf(answers, names) +
        assumedOf(names),
      summary: {
        assumption: 'closed set',
        first: names[0],
        second: names[1],
        pool: pool.name,
        words: words.join(', '),
        plane: equationOf(chosen, pool.words),
        trainingAccuracy: fitted / classes.length,
        nestedAccuracy: validation.tested > 0 ? validation.right / validation.tested : null,
        heldOut: validation.tested,
      },
      tables: [
        ...(answers.length > 0 ? [answersTable(answers, names)] : []),
        sizesTable(choice, pool.words),
        plot,
        foldsTable(tested, pool.words),
      ],
      warnings: [...warnings, ...samples.warnings, ...pool.warnings, ...validationWarnings(validation)],
    };
  },
});
