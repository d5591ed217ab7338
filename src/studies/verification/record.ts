import type { Cell } from '../../core/cell.ts';
import { counted, listed } from '../../core/wording.ts';
import { groupBy, range } from '../../math/lists.ts';
import { verifiersOf } from '../../methods/verification/verifiers.ts';
import type { Author } from '../../representation/writers.ts';
import type { Reported } from '../../validation/verification/answers.ts';
import { isSame } from '../../validation/verification/calibration.ts';
import { AMPLE_AUTHORS, type Obstacle } from '../../validation/verification/ceilings.ts';
import { shareOf } from '../../validation/verification/measures.ts';
import type { Batch, CaseTexts, Question } from '../../validation/verification/questions.ts';
import { MOST_AUTHORS, enrolled } from '../../validation/verification/sampling.ts';
import { ratioText } from '../../validation/verification/scale.ts';
import { sidesOf } from '../../validation/verification/validation.ts';
import { AUTHOR, decimal, integer, nominal, share } from '../common/columns.ts';
import { tableOf, type Chart, type Plot, type Result, type Table } from '../result.ts';

export const CANDIDATE = nominal('author', 'Candidate');
export const VALIDATION = integer('validation', 'Validation');
export const CLLR = decimal(
  'cllr',
  'Cllr',
  'The cost of the ratios in the trials: 0 is perfect, and 1 is no better than saying nothing.',
);

const TIPPETT_STEPS = 80;
const INTERVAL_HELP =
  'The 95% interval of the rate of misleading evidence. It allows for trials that share an author.';

function validationTable(batches: readonly Batch[]): Table {
  return tableOf('validation', 'Validation', {
    note: 'Each reference author in turn played the candidate. Each trial was judged by a calibration that saw neither of its authors.',
    columns: [
      VALIDATION,
      integer('text_words', 'Words in a test text'),
      integer('sample_words', 'Words in a known sample'),
      integer('authors', 'Authors'),
      integer('same_trials', 'Same-author trials'),
      integer('different_trials', 'Different-author trials'),
      CLLR,
      decimal('cllr_min', 'Cllr min', 'The cost if calibration were perfect.'),
      decimal('auc', 'AUC', 'How often a same-author trial outscores a different-author one.'),
      share('eer', 'Equal error rate', 'The error rate where both kinds of error are as common.'),
      share('misleading_same', 'Misleading, same author', 'Same-author trials with a ratio below 1.'),
      share(
        'misleading_different',
        'Misleading, different authors',
        'Different-author trials with a ratio above 1.',
      ),
      nominal('lowest', 'Lowest ratio', 'No ratio beyond these bounds is reported.'),
      nominal('highest', 'Highest ratio'),
      nominal('outcome', 'Outcome'),
      share('same_low', 'Same author, from', INTERVAL_HELP),
      share('same_high', 'Same author, to'),
      share('different_low', 'Different authors, from', INTERVAL_HELP),
      share('different_high', 'Different authors, to'),
    ],
    rows: batches.map(({ number, obstacle, cohort: { sizes, writers, validation, rule } }) => {
      const same = validation.trials.filter(isSame).length;
      return {
        validation: number,
        masking: rule.masking,
        text_words: sizes.text,
        sample_words: sizes.sample,
        authors: writers.length,
        same_trials: same,
        different_trials: validation.trials.length - same,
        cllr: validation.cllr,
        cllr_min: validation.cllrMin,
        auc: validation.auc,
        eer: validation.equalErrorRate,
        misleading_same: validation.misleading.same,
        misleading_different: validation.misleading.different,
        lowest: ratioText(validation.bounds[0]),
        highest: ratioText(validation.bounds[1]),
        same_low: validation.intervals.same[0],
        same_high: validation.intervals.same[1],
        different_low: validation.intervals.different[0],
        different_high: validation.intervals.different[1],
        outcome: obstacle ? 'failed' : 'passed',
      };
    }),
  });
}

function tippettTable({ number, cohort: { validation, sizes } }: Batch): Table {
  const { same, different } = sidesOf(validation.trials, validation.ratios);
  const [from, to] = [validation.bounds[0] - 0.1, validation.bounds[1] + 0.1];
  const logs = range(TIPPETT_STEPS + 1).map((step) => from + ((to - from) * step) / TIPPETT_STEPS);
  const curve = (
    trials: string,
    share: (log: number) => number,
  ): Record<'trials' | 'log10_lr' | 'share', Cell>[] =>
    [...logs, 0].sort((a, b) => a - b).map((log) => ({ trials, log10_lr: log, share: share(log) }));
  return tableOf(
    `tippett-${number}`,
    `Tippett plot, at ${counted(sizes.text, 'word')} against ${sizes.sample.toLocaleString('en')}`,
    {
      note: 'The less the curves overlap, the better. Their heights at 0 are the rates of misleading evidence.',
      columns: [
        nominal('trials', 'Trials'),
        decimal('log10_lr', 'log10 likelihood ratio'),
        share('share', 'Share of trials'),
      ],
      rows: [
        ...curve('Same author, ratio lower', (log) => shareOf(same, (own) => own < log)),
        ...curve('Different authors, ratio higher', (log) => shareOf(different, (own) => own > log)),
      ],
    },
  );
}

/** Why a reference author took no part in a validation, if they did not. */
function absenceOf(author: Author, { cohort, questions }: Batch): string | undefined {
  if (cohort.writers.includes(author)) return undefined;
  if (!questions[0].reference.includes(author)) return 'texts of another kind than the candidate’s';
  return enrolled([author], cohort.sizes).length > 0
    ? `a validation takes at most ${MOST_AUTHORS} authors`
    : `too little text for both a sample of ${counted(cohort.sizes.sample, 'word')} and a test text of ${cohort.sizes.text.toLocaleString('en')}`;
}

/** By reason, the reference authors who were chosen and are missing from some validation. */
export function absenceWarnings({ reference }: CaseTexts, batches: readonly Batch[]): string[] {
  const absences = batches.flatMap((batch) =>
    reference.map((own) => ({ name: own.name, why: absenceOf(own, batch) })),
  );
  return [...groupBy(absences, ({ why }) => why)].flatMap(([why, own]) => {
    const names = [...new Set(own.map(({ name }) => name))];
    return why
      ? `Left out ${names.length} of the ${counted(reference.length, 'reference author')}${batches.length > 1 ? ', in some comparisons' : ''} (${why}): ${listed(names)}.`
      : [];
  });
}

function populationTable({ reference }: CaseTexts, batches: readonly Batch[]): Table {
  return tableOf('population', 'Reference population', {
    note: 'An author takes part in a validation only with texts of the known texts’ kind, and enough for both a sample and a test text.',
    columns: [
      AUTHOR,
      integer('texts', 'Texts'),
      integer('words', 'Words'),
      integer('validations', 'Validations taken part in'),
      nominal('left_out', 'Left out because'),
    ],
    rows: reference.map((own) => ({
      author: own.name,
      role: own.texts[0].role,
      texts: own.texts.length,
      words: own.words,
      validations: batches.filter(({ cohort }) => cohort.writers.includes(own)).length,
      left_out: [...new Set(batches.flatMap((batch) => absenceOf(own, batch) ?? []))].join('; ') || null,
    })),
  });
}

/** What a report must know of how a run was made. */
export function methodSummary(method: string): Result['summary'] {
  const verifiers = verifiersOf(method)
    .map(({ id }) => id)
    .join(' ');
  return { method, verifiers };
}

/** What the validations showed. `marksOf` places results among a validation's trials. */
export function recordOf(
  caseTexts: CaseTexts,
  batches: readonly Batch[],
  marksOf: (batch: Batch) => Plot['marks'] = () => [],
): { tables: Table[]; charts: Chart[] } {
  const curves = batches.map(tippettTable);
  return {
    tables: [validationTable(batches), ...curves, populationTable(caseTexts, batches)],
    charts: curves.map(({ id, title }, at) => ({
      kind: 'lines',
      id,
      title,
      table: id,
      x: 'log10_lr',
      y: 'share',
      series: 'trials',
      marks: marksOf(batches[at]),
    })),
  };
}

function causeWarnings(outcome: string, causes: readonly (readonly [Question, Obstacle])[]): string[] {
  return [...groupBy(causes, ([, { advice }]) => advice)].map(
    ([advice, own]) =>
      `${outcome} for ${listed([...new Set(own.map(([{ text }]) => text.name))])}. ${advice}`,
  );
}

/** A line for each cause of an inconclusive result. */
export function obstacleWarnings(refused: readonly (Question & { obstacle: Obstacle })[]): string[] {
  return causeWarnings(
    'Inconclusive',
    refused.map((own) => [own, own.obstacle]),
  );
}

/** A line for each cause that limits a ratio. */
export function loweringWarnings(answers: readonly Reported[]): string[] {
  return causeWarnings(
    'The ratio is limited',
    answers.flatMap((own) => (own.limit ? [[own, own.limit]] : [])),
  );
}

/** What makes a passed validation less than it seems. */
export function validationWarnings(batches: readonly Batch[]): string[] {
  const cohorts = batches.filter(({ obstacle }) => !obstacle).map(({ cohort }) => cohort);
  const fewest = Math.min(...cohorts.map(({ writers }) => writers.length));
  const unseparated = [...new Set(cohorts.flatMap((cohort) => cohort.unseparated))];
  return [
    fewest < AMPLE_AUTHORS &&
      `A validation rests on only ${fewest} reference authors, so its error rates are rough and its bounds narrow. ${AMPLE_AUTHORS} or more would be better.`,
    unseparated.length > 0 &&
      `For ${listed(unseparated)}, the known sample and the test texts were cut from one document or repeat each other, which makes the validation look better than it is. Add separate texts by them.`,
  ].filter((warning) => warning !== false);
}
