import { z } from 'zod';
import { counted } from '../../core/wording.ts';
import { withRole } from '../../corpus/selection.ts';
import { compareStrings, range } from '../../math/lists.ts';
import { pickSparse } from '../../math/sparse.ts';
import { seedOption } from '../../methods/attribution/settings.ts';
import {
  USUAL_MARKERS,
  chooseMarkers,
  sharesOf,
  totalOf,
  type Marker,
} from '../../methods/attribution/word-rates.ts';
import { foldsOf, validationOf, verdictOf } from '../../validation/two-authors.ts';
import { AUTHOR, FILE, MARKS, USES, WORD, WORDS, decimal, nominal, rateColumns } from '../common/columns.ts';
import { countOption } from '../common/options.ts';
import { ofPair, pairOf, pairOptions, samplesOf } from '../common/pair.ts';
import { poolOptions, pooledCounts } from '../common/pool.ts';
import { foldsOption } from '../common/scheme.ts';
import { IN_QUESTION } from '../common/writers.ts';
import { tableOf } from '../result.ts';
import { KNOWN, QUESTIONED, defineStudy } from '../study.ts';
import { oddsAccount } from './accounts.ts';
import {
  assumedOf,
  leaningsOf,
  rowsNamed,
  sidesOf,
  validationText,
  validationWarnings,
  verdictColumn,
} from './held-out.ts';

/** Odds under 100 to 1 are never clear: the model takes words as independent, and so overstates them. */
const LEAST_LOG_ODDS = Math.log(100);

export const odds = defineStudy({
  name: 'mosteller-wallace',
  title: 'Mosteller and Wallace',
  help: 'Weigh two authors by the rates of marker words, with each word’s share of the log odds.',
  inputs: [KNOWN, { ...QUESTIONED, optional: true }],
  options: z.strictObject({
    ...pairOptions,
    ...poolOptions('function-words'),
    markers: countOption(USUAL_MARKERS, 500).meta({
      title: 'Markers',
      description: 'How many words to choose.',
    }),
    folds: foldsOption,
    seed: seedOption,
  }),
  takingPart: ofPair,
  account: oddsAccount,
  async run(documents, options, compute) {
    const samples = samplesOf(pairOf(documents, options));
    const { names, classes } = samples;
    const texts = withRole(documents, 'questioned');
    const { pool, known, questioned } = await pooledCounts(samples.items, texts, options, compute);
    const learn = (rows: readonly number[]): Marker[] =>
      chooseMarkers(
        {
          table: pickSparse(known.table, rows),
          sizes: Float64Array.from(rows, (row) => known.sizes[row]),
          classes: Int32Array.from(rows, (row) => classes[row]),
          classCount: 2,
        },
        options.markers,
      );

    const trials = foldsOf(samples, options.folds, options.seed).flatMap(({ train, test }) => {
      const own = learn(train);
      return test.map((row) => ({ row, total: totalOf(sharesOf(own, known, row)) }));
    });
    const scores = trials.map(({ row, total }) => ({ row, score: total.log_odds }));
    const validation = validationOf(samples, scores);

    const markers = learn(range(classes.length));
    const shares = texts.map((_, row) => sharesOf(markers, questioned, row));
    const totals = shares.map(totalOf);
    const { sides, warnings } = await sidesOf(
      ofPair(documents, options),
      totals.map((total) => total.log_odds),
      names,
      compute,
    );
    const answers = texts.map(({ id, name, words }, row) => {
      const total = totals[row];
      const verdict = verdictOf(sides[row] === null ? 0 : total.log_odds, words, LEAST_LOG_ODDS, validation);
      return { document: id, file: name, author: sides[row], ...total, verdict, words };
    });
    const named = rowsNamed(samples);
    // The first author comes first, and so has the colour of the bars that favour that author.
    const tested = trials
      .map(({ row, total }) => ({ ...named[row], ...total }))
      .sort((a, b) => names.indexOf(a.author) - names.indexOf(b.author) || compareStrings(a.file, b.file));
    const help = `The natural logarithm of the odds: 4.6 is 100 to 1. Above zero is for ${names[0]}, and below for ${names[1]}.`;
    const logOdds = [
      decimal('log_odds', 'Log odds', `By the negative binomial, which allows for overdispersion. ${help}`),
      decimal('poisson_log_odds', 'By Poisson', `As if each use of a word came by itself. ${help}`),
    ];
    const expected = (['first_expected', 'second_expected'] as const).map((key, own) =>
      decimal(key, `Expected of ${names[own]}`),
    );
    const tables = [
      tableOf('answers', 'Log odds', {
        note: `Above zero is for ${names[0]}, below for ${names[1]}. Words are taken as independent, so the odds are overstated.`,
        columns: [
          FILE,
          nominal('author', 'Leans to'),
          ...logOdds,
          verdictColumn('odds of over 100 to 1,'),
          WORDS,
        ],
        rows: answers,
      }),
      tableOf('markers', 'Marker words', {
        note: 'They were chosen from the known texts alone. Their rates are drawn a little towards each other.',
        columns: [
          WORD,
          MARKS,
          ...rateColumns(names),
          decimal(
            'dispersion',
            'Dispersion',
            'How much more its count varies than a Poisson count would. 1 is twice as much.',
          ),
          decimal('contrast', 'Contrast', 'How surely the two rates differ.'),
        ],
        rows: markers.map(({ column, rates, dispersion, contrast }) => ({
          word: pool.words[column],
          author: names[rates[0] > rates[1] ? 0 : 1],
          first_rate: 1000 * rates[0],
          second_rate: 1000 * rates[1],
          dispersion,
          contrast,
        })),
      }),
      tableOf('shares', 'Each word’s share of the log odds', {
        columns: [FILE, WORD, USES, ...expected, ...logOdds],
        rows: texts.flatMap(({ id, name }, row) =>
          shares[row]
            .map((own, at) => ({ document: id, file: name, word: pool.words[markers[at].column], ...own }))
            .sort((a, b) => Math.abs(b.log_odds) - Math.abs(a.log_odds)),
        ),
      }),
      tableOf('texts', 'Log odds of known and questioned texts', {
        note: `Each known text was judged by markers and rates found without it. Above zero is for ${names[0]}.`,
        columns: [FILE, AUTHOR, ...logOdds, WORDS],
        rows: [...tested, ...answers.map((answer) => ({ ...answer, author: IN_QUESTION }))],
        charts: [{ kind: 'histogram', value: 'log_odds', panel: 'author', marked: IN_QUESTION }],
      }),
    ];
    const isFew = markers.length < options.markers && !options.words;
    return {
      headline:
        leaningsOf(answers, names) +
        validationText(
          `Held out from the choice of ${counted(markers.length, 'marker word')}`,
          samples,
          validation,
        ) +
        ` ${assumedOf(names)}`,
      summary: {
        assumption: 'closed set',
        first: names[0],
        second: names[1],
        pool: pool.name,
        markers: markers.length,
        heldOutRight: validation.right,
        heldOut: validation.tested,
        worstMistake: validation.worst,
      },
      tables: tables.filter(({ id }) => texts.length > 0 || !['answers', 'shares'].includes(id)),
      warnings: [
        ...warnings,
        ...samples.warnings,
        ...pool.warnings,
        ...validationWarnings(validation),
        isFew && `${options.markers} markers were asked for, but only ${markers.length} can be had.`,
      ],
    };
  },
});
