import { shown } from '../../core/cell.ts';
import { counted, listed } from '../../core/wording.ts';
import { groupBy } from '../../math/lists.ts';
import { scoringOptions } from '../../methods/verification/options.ts';
import type { Verifier } from '../../methods/verification/verifier.ts';
import { VERIFIERS, verifiersOf } from '../../methods/verification/verifiers.ts';
import { MARQUIS } from '../../validation/verbal-scale.ts';
import { MOST_CLLR } from '../../validation/verification/questions.ts';
import type { Account, Brief } from '../account.ts';
import { nominal } from '../common/columns.ts';
import { MOST_CONCLUSIONS, rateText, rowsIn, tableIn, withColumns } from '../common/printed.ts';
import { POOLED } from '../common/questioned.ts';
import type { Result, Row, Table } from '../result.ts';
import { MOST_EVIDENCE_WORDS } from './evidence.ts';
import type { VerifyOptions } from './options.ts';

const MOST_STATEMENTS = 16;
const MOST_VALIDATIONS = 4;

const MASKINGS: Readonly<Record<string, { text: string; source?: string }>> = {
  tagger: {
    text: 'So that a shared subject is not taken for a shared author, names, numbers, nouns, verbs and adjectives were replaced by their word class. Function words, adverbs, punctuation and the words that most reference authors use were kept.',
    source:
      'Halvani, O. and Graner, L. (2021). POSNoise: an effective countermeasure against topic biases in authorship analysis. Proceedings of the 16th International Conference on Availability, Reliability and Security.',
  },
  'frequent-words': {
    text: 'So that a shared subject is not taken for a shared author, every word was replaced by a mark, except function words, very short words and those that most reference authors use. Punctuation was kept.',
    source:
      'Stamatatos, E. (2017). Authorship attribution using text distortion. Proceedings of the 15th Conference of the European Chapter of the Association for Computational Linguistics, 1138–1149.',
  },
  none: { text: 'The topic was not masked, so a shared subject can count as a similarity of style.' },
};

function propositionsOf(
  { sameAuthor, differentAuthor, candidate }: VerifyOptions,
  answers: readonly Row[],
): string[] {
  const names = [...new Set(answers.map(({ author }) => String(author)))];
  const who =
    candidate ??
    (names.length === 1
      ? names[0]
      : `The candidate (each of ${listed(names) || 'the known authors'} in turn)`);
  return [
    `Same author: ${sameAuthor || `${who} wrote the questioned text.`}`,
    `Different author: ${differentAuthor || 'Someone else wrote it, from the population that the reference authors stand for.'}`,
  ];
}

function validationText(row: Row): string {
  const count = (key: string): string => shown(row[key], 'integer');
  const wrong = (side: string): string =>
    rateText(row[`misleading_${side}`], row[`${side}_low`], row[`${side}_high`]);
  return `The method ${row.outcome} its test on ${count('authors')} reference authors, with texts of ${count('text_words')} words against known samples of ${count('sample_words')}. The ratio pointed to the wrong person in ${wrong('different')} of ${count('different_trials')} different-author trials, and away from the true author in ${wrong('same')} of ${count('same_trials')} same-author trials.${row.outcome === 'passed' ? ` The test supports ratios from ${row.lowest} to ${row.highest}, and none beyond is given.` : ''}`;
}

function limitsOf(answers: readonly Row[]): string[] {
  const causeOf = ({ note, range, log10_lr: log }: Row): string =>
    log === null
      ? ''
      : [
          range &&
            range !== 'within' &&
            `outside the validated range, with a score ${range} any that was tested`,
          note && note !== 'bounded' && note,
        ]
          .filter(Boolean)
          .join(', and ');
  return [...groupBy(answers, causeOf)].flatMap(([cause, own]) =>
    cause ? `The ratio for ${listed([...new Set(own.map(({ file }) => String(file)))])} is ${cause}.` : [],
  );
}

function briefOf(result: Result): Brief | undefined {
  const [table] = tableIn(result, 'answers');
  if (!table) return undefined;
  const validations = rowsIn(result, 'validation');
  const known = rowsIn(result, 'population').filter(({ role }) => role === 'known');
  const joined = known.length
    ? ` The other known authors (${listed(known.map(({ author }) => String(author)))}) counted as reference authors.`
    : '';
  const hasRatio = table.rows.some(({ log10_lr: log }) => log !== null);
  const columns = [
    ...table.columns,
    nominal('ratio', 'Likelihood ratio'),
    nominal(
      'as_misleading',
      'Misleading trials as strong',
      'In the test, the trials that went at least as far in this direction, and wrongly.',
    ),
  ];
  return {
    conclusions:
      table.rows.length > MOST_CONCLUSIONS
        ? [result.headline]
        : table.rows.map(({ statement }) => String(statement)),
    basis: `with ${counted(Number(result.summary.referenceAuthors), 'reference author')}`,
    limits: [
      ...limitsOf(table.rows),
      ...(hasRatio
        ? [
            'A likelihood ratio is not the probability that anyone wrote the text. That depends on the other evidence too, and is for the court.',
          ]
        : []),
    ],
    about: [...new Set(table.rows.map(({ author }) => String(author)))],
    isGraded: hasRatio,
    method: hasRatio
      ? `Publius measured how like the candidate’s known writing the questioned text is, and how often the reference authors’ texts are as like their own writing and as like each other’s. The likelihood ratio compares the two.${joined}`
      : `No questioned text was compared with the candidate’s writing${validations.length ? '' : ', and the method was not tested'}. The note gives the reason. That speaks neither for the candidate nor against.`,
    tables: [
      withColumns({ ...table, columns, note: undefined }, [
        'file',
        'author',
        'ratio',
        'verdict',
        'range',
        'as_misleading',
        'note',
      ]),
    ],
    reliability:
      validations.length <= MOST_VALIDATIONS
        ? validations.map(validationText)
        : ['The appendix gives the error rates at each length.'],
  };
}

/** So many columns do not fit a page, so in print the measures run down it. */
function upright({ id, title, note, columns: [, ...measures], rows }: Table): Table {
  return {
    id,
    title,
    note,
    columns: [
      { key: 'measure', label: 'Measure' },
      ...rows.map(({ validation }) => ({
        key: `v${validation}`,
        label: rows.length > 1 ? `Validation ${validation}` : 'Value',
      })),
      { key: 'meaning', label: 'Meaning' },
    ],
    // The text beside it gives the intervals.
    rows: measures
      .filter(({ key }) => !/_(?:low|high)$/.test(key))
      .map(({ key, label, format, help = '' }) => ({
        measure: label,
        meaning: help,
        ...Object.fromEntries(rows.map((row) => [`v${row.validation}`, shown(row[key], format)])),
      })),
  };
}

function statementsTable(answers: readonly Row[]): Table {
  return {
    id: 'statements',
    title: 'In words',
    columns: [{ key: 'statement', label: 'Finding' }],
    rows: answers.map(({ statement }) => ({ statement })),
  };
}

/** A run that names no methods was made when `auto` fused these, and the fit of the reference was not measured. */
const FIRST_FUSED = 'lambdag cosine-delta rank-impostors tracing partial-delta';

function verifiersNamed(ids: unknown, method: string): readonly Verifier[] {
  if (method !== 'auto') return verifiersOf(method);
  const named = (typeof ids === 'string' ? ids : FIRST_FUSED).split(' ');
  return VERIFIERS.filter(({ id }) => named.includes(id));
}

const FIT =
  'Before any comparison, the known texts and each questioned text were tested for being of the reference’s kind, and the questioned text for wording unlike natural writing. Where a test gave cause for doubt, the ratio was limited or withheld, as its note says. The tests can miss a difference between near kinds, such as two sorts of informal message.';

const VERGEER =
  'Vergeer, P., van Es, A., de Jongh, A., Alberink, I. and Stoel, R. (2016). Numerical likelihood ratios outputted by LR systems are often based on extrapolation: when to stop extrapolating? Science & Justice, 56, 482–491.';

/** Describes a run of `verify` or `validate`. */
export function verificationAccount(options: VerifyOptions, result: Result): Account {
  const { tables, colourings, summary } = result;
  const answers = rowsIn(result, 'answers');
  const [validation] = tableIn(result, 'validation');
  const validations = validation?.rows ?? [];
  const asked = {
    question: [
      'How much more probable are the findings if the candidate wrote the questioned text than if someone else did?',
    ],
    propositions: propositionsOf(options, answers),
    assumptions: options.pool ? [POOLED] : [],
    brief: briefOf(result),
    idle: ['sameAuthor', 'differentAuthor'],
  };
  if (validations.length === 0) {
    return {
      ...asked,
      method: [
        'The texts did not meet the conditions for a comparison, as the result explains. Nothing was masked, scored, fitted or tested.',
      ],
      references: [],
      limitations: [],
      idle: [...asked.idle, ...Object.keys(scoringOptions.shape)],
      tables: tableIn(result, 'population').map((own) => ({
        ...withColumns(own, ['author', 'texts', 'words']),
        note: undefined,
      })),
    };
  }
  const maskings = [...new Set(validations.map(({ masking }) => MASKINGS[String(masking)]))];
  const verifiers = verifiersNamed(summary.verifiers, options.method);
  const curves = tables.map(({ id }) => id).filter((id) => id.startsWith('tippett'));
  const isFew = validations.length <= MOST_VALIDATIONS;
  const hasRatio = answers.some(({ log10_lr: log }) => log !== null);
  return {
    ...asked,
    assumptions: [
      'The reference authors stand for the people who could have written the text, if the candidate did not.',
      ...asked.assumptions,
    ],
    method: [
      ...(hasRatio
        ? []
        : ['What follows was done with the reference authors’ texts alone. No questioned text was scored.']),
      ...maskings.map(({ text }) => text),
      ...verifiers.map(({ account }) => account),
      `A logistic regression turned the ${verifiers.length > 1 ? 'scores together' : 'score'} into a likelihood ratio: how many times more probable the findings are under the first proposition than under the second. It was fitted on trials among the reference authors alone.`,
      ...(summary.verifiers ? [FIT] : []),
      ...(colourings
        ? [
            `The colours show how much better the candidate’s sentences than the reference authors’ predict each word and mark (the method LambdaG), whichever methods made the ratio. They and the phrases come from the first ${MOST_EVIDENCE_WORDS.toLocaleString('en')} words of a text.`,
          ]
        : []),
      'The references describe the methods that these are adapted from. Many of their details, and their combination, are Publius’s own, so the validation, and not the literature, shows how well they do here.',
    ],
    references: [
      ...new Set([...maskings, ...verifiers].flatMap(({ source }) => source ?? [])),
      VERGEER,
      MARQUIS,
    ],
    validation: {
      text: [
        `The method was tested on the reference authors, whose texts were cut to about the lengths of the questioned text and of the candidate’s writing, or shorter. Neither the questioned text nor the candidate’s writing took part. Cllr is the cost of the ratios in those trials: 0 is perfect, and 1 is no better than saying nothing. At ${MOST_CLLR} or more no ratio is given.`,
        ...(isFew ? validations.map(validationText) : []),
      ],
      tables: ['validation', ...curves, 'population'],
    },
    limitations: [
      'The ratio holds for the population that the reference authors stand for. If the candidate and the true author share a dialect, a period, a trade or a genre that the reference authors lack, it overstates the support for the same author.',
      'The validation compared each reference author with their own writing. If the questioned text is further from the known texts in time, audience or medium than those were from each other, the ratio overstates the support for a different author.',
    ],
    colours: { positive: 'the same author', negative: 'a different author' },
    tables: [
      ...(isFew ? [upright(validation)] : []),
      ...tableIn(result, 'population').map((own) =>
        withColumns(own, ['author', 'texts', 'words', 'left_out']),
      ),
      ...(answers.length > 1 && answers.length <= MOST_STATEMENTS ? [statementsTable(answers)] : []),
    ],
    unprinted: curves,
  };
}
