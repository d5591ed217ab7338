import { shown } from '../../core/cell.ts';
import { listed } from '../../core/wording.ts';
import type { Verifier } from '../../methods/verification/verifier.ts';
import { VERIFIERS, verifiersOf } from '../../methods/verification/verifiers.ts';
import { MOST_CLLR } from '../../validation/verification/questions.ts';
import { SCALE } from '../../validation/verification/scale.ts';
import type { Account } from '../account.ts';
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

function questionOf(
  { sameAuthor, differentAuthor, candidate, pool }: VerifyOptions,
  answers: readonly Row[],
): string[] {
  const names = [...new Set(answers.map(({ author }) => String(author)))];
  const who =
    candidate ??
    (names.length === 1
      ? names[0]
      : `The candidate (each of ${listed(names) || 'the known authors'} in turn)`);
  return [
    'How much more probable are the findings under one of two propositions than under the other?',
    `First proposition (same author): ${sameAuthor || `${who} wrote the questioned text.`}`,
    `Second proposition (different author): ${differentAuthor || 'Someone else wrote it, from the population that the reference authors stand for.'}`,
    ...(pool
      ? [
          'Assumption: the questioned texts have one author. They were pooled as one text on that assumption, which was not tested.',
        ]
      : []),
  ];
}

function validationText(row: Row): string {
  const [count, share] = [
    (key: string): string => shown(row[key], 'integer'),
    (key: string): string => shown(row[key], 'percent'),
  ];
  return `Validation ${row.validation} ${row.outcome}. It set texts of ${count('text_words')} words against samples of ${count('sample_words')}, by ${count('authors')} authors. The ratio pointed the wrong way in ${share('misleading_same')} of ${count('same_trials')} same-author trials and in ${share('misleading_different')} of ${count('different_trials')} different-author trials. Cllr was ${shown(row.cllr, 'number')}, and ratios are bounded to between ${row.lowest} and ${row.highest}.`;
}

/** Fifteen columns do not fit a page, so in print the measures run down it. */
function upright({ id, title, note, columns: [, ...measures], rows }: Table): Table {
  return {
    id,
    title,
    note,
    columns: [
      { key: 'measure', label: 'Measure' },
      ...rows.map(({ validation }) => ({ key: `v${validation}`, label: `Validation ${validation}` })),
      { key: 'meaning', label: 'Meaning' },
    ],
    rows: measures.map(({ key, label, format, help = '' }) => ({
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

/** Describes a run of `verify` or `validate`. */
export function verificationAccount(
  options: VerifyOptions,
  { tables, colourings, summary }: Result,
): Account {
  const named = (wanted: string): Table | undefined => tables.find(({ id }) => id === wanted);
  const answers = named('answers')?.rows ?? [];
  const validation = named('validation');
  const validations = validation?.rows ?? [];
  const maskings = [...new Set(validations.map(({ masking }) => MASKINGS[String(masking)]))];
  const verifiers = verifiersNamed(summary.verifiers, options.method);
  const curves = tables.map(({ id }) => id).filter((id) => id.startsWith('tippett'));
  const isFew = validations.length > 0 && validations.length <= MOST_VALIDATIONS;
  return {
    question: questionOf(options, answers),
    method: [
      ...maskings.map(({ text }) => text),
      ...verifiers.map(({ account }) => account),
      `A logistic regression turned the ${verifiers.length > 1 ? 'scores together' : 'score'} into a likelihood ratio: how many times more probable the findings are under the first proposition than under the second. It was fitted on trials among the reference authors alone. The ratio is not the probability that anyone wrote the text.`,
      ...(summary.verifiers ? [FIT] : []),
      SCALE,
      'The references describe the methods that these are adapted from. Many of their details, and their combination, are Publius’s own, so the validation, and not the literature, shows how well they do here.',
    ],
    references: [
      ...new Set([...maskings, ...verifiers].flatMap(({ source }) => source ?? [])),
      'Vergeer, P., van Es, A., de Jongh, A., Alberink, I. and Stoel, R. (2016). Numerical likelihood ratios outputted by LR systems are often based on extrapolation: when to stop extrapolating? Science & Justice, 56, 482–491.',
      'Marquis, R. and others (2016). Discussion on how to implement a verbal scale in a forensic laboratory: benefits, pitfalls and suggestions to avoid misunderstandings. Science & Justice, 56(5), 364–370.',
    ],
    validation: {
      text: [
        `The method was tested on the reference authors, whose texts were cut to about the lengths of the questioned text and of the candidate’s writing, or shorter. Neither the questioned text nor the candidate’s writing took part. Cllr is the cost of the ratios in those trials: 0 is perfect, and 1 is no better than saying nothing. At ${MOST_CLLR} or more no ratio is given.`,
        ...(isFew ? validations.map(validationText) : []),
        ...(validations.length === 0 ? ['These texts did not allow a validation.'] : []),
      ],
      tables: ['validation', ...curves, 'population'],
    },
    limitations: [
      'The ratio holds for the population that the reference authors stand for. If the candidate and the true author share a dialect, a period, a trade or a genre that the reference authors lack, it overstates the support for the same author.',
      'The validation compared each reference author with their own writing. If the questioned text is further from the known texts in time, audience or medium than those were from each other, the ratio overstates the support for a different author.',
      'Trials that share an author are not independent, so the error rates are less certain than the number of trials suggests.',
      ...(colourings
        ? [
            `The colours are LambdaG’s score for each word and mark, whichever methods made the ratio. They and the phrases come from the first ${MOST_EVIDENCE_WORDS.toLocaleString('en')} words of a text.`,
          ]
        : []),
    ],
    colours: { positive: 'the same author', negative: 'a different author' },
    tables: [
      ...(validation && isFew ? [upright(validation)] : []),
      ...(answers.length > 1 && answers.length <= MOST_STATEMENTS ? [statementsTable(answers)] : []),
    ],
    unprinted: curves,
  };
}
