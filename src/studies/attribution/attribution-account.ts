import { shown } from '../../core/cell.ts';
import { counted, listed, percent } from '../../core/wording.ts';
import { OUTSIDER } from '../../corpus/document.ts';
import { methodById } from '../../methods/attribution/methods.ts';
import { groupBy } from '../../math/lists.ts';
import { OPEN_SET } from '../../validation/open-set/model.ts';
import { MARQUIS, SCALE_OF_PROBABILITIES } from '../../validation/verbal-scale.ts';
import { MANY_PEERS, namesCandidate, type Verdict } from '../../validation/verdict.ts';
import type { Account, Brief } from '../account.ts';
import type { AnswerOptions } from '../common/answer-options.ts';
import { headlineOf, sentenceOf, type Told } from '../common/answer-wording.ts';
import type { AssumptionOptions } from '../common/assumption.ts';
import { classifierAccount } from '../common/classifier-account.ts';
import { nominal } from '../common/columns.ts';
import { AUTHORS, nounsOf, ofWriters } from '../common/nouns.ts';
import { MOST_CONCLUSIONS, rateText, rowsIn, tableIn, withColumns } from '../common/printed.ts';
import { POOLED } from '../common/questioned.ts';
import type { Result, Row, Table } from '../result.ts';
import { TOPIC, WILSON, assumptionText, wrote } from './accounts.ts';

const SCALING =
  'Guo, C., Pleiss, G., Sun, Y. and Weinberger, K. Q. (2017). On calibration of modern neural networks. Proceedings of the 34th International Conference on Machine Learning, 1321–1330.';
const TRACING =
  'Grieve, J., Clarke, I., Chiang, E., Gideon, H., Heini, A., Nini, A. and Waibel, E. (2019). Attributing the Bixby Letter using n-gram tracing. Digital Scholarship in the Humanities, 34(3), 493–512.';
const PRINTED = ['file', 'author', 'probability', 'verdict', 'nearest', 'nearest_probability', 'note'];
const OUTSIDE: Partial<Record<string, string>> = {
  above: 'its score is above any that was tested',
  below: 'its score is below any that was tested',
  untested: 'no known text like it, at its length, could be tested',
};

/** A page is too narrow for every column of the answers. */
function answersInPrint(result: Result): Table[] {
  return tableIn(result, 'answers').map((answers) => {
    const rows = answers.rows.map((row) => ({
      ...row,
      author: row.author === OUTSIDER ? 'None of these' : (row.author ?? 'Not named'),
    }));
    return withColumns({ ...answers, rows }, PRINTED);
  });
}

/** A run from before there were intervals has only the accuracy. */
function validationOf(result: Result): Table[] {
  return [...tableIn(result, 'validation'), ...tableIn(result, 'answers')].slice(0, 1).map((table) => ({
    ...withColumns(table, ['file', 'words', 'validated_accuracy', 'low', 'high', 'tested', 'range']),
    id: 'validation',
    title: 'Accuracy at the length of each questioned text',
  }));
}

function errorText({ validated_accuracy: accuracy, low, high, tested }: Row): string {
  if (typeof accuracy !== 'number') return 'not measured';
  const [least, most] = [high, low].map((end) => (typeof end === 'number' ? 1 - end : undefined));
  return `${rateText(1 - accuracy, least, most)}${tested ? ` of ${counted(Number(tested), 'known text')}` : ''}`;
}

function rangeLimits(rows: readonly Row[]): string[] {
  return [...groupBy(rows, ({ range }) => OUTSIDE[String(range)])].flatMap(([why, own]) =>
    why
      ? `The attribution of ${listed(own.map(({ file }) => String(file)))} is outside the validated range: ${why}.`
      : [],
  );
}

function capLimits(result: Result): string[] {
  return [...groupBy(rowsIn(result, 'caps'), ({ cause }) => cause)].map(([cause, own]) => {
    const files = listed([...new Set(own.map(({ file }) => String(file)))]);
    return `The attribution of ${files} is ${own[0].most === 0 ? 'withheld' : 'limited'}: ${cause}.`;
  });
}

function briefOf(options: AnswerOptions, result: Result): Brief {
  const rows = rowsIn(result, 'answers');
  const answers = rows.map(
    ({ file, author, probability, verdict }) =>
      ({ text: { name: String(file) }, author, probability, verdict: verdict as Verdict }) as Told,
  );
  const checks = validationOf(result).at(0)?.rows ?? [];
  const { method, referenceAuthors } = result.summary;
  const peers = Number(referenceAuthors)
    ? `, helped by ${counted(Number(referenceAuthors), 'reference author')},`
    : '';
  return {
    conclusions: rows.length > MOST_CONCLUSIONS ? [headlineOf(answers, 'authors')] : answers.map(sentenceOf),
    basis: options.closedSet ? 'in a closed set' : 'in an open set',
    limits: [
      ...capLimits(result),
      ...rangeLimits(checks.filter((_, at) => namesCandidate(rows[at].verdict))),
    ],
    about: rows.filter(({ verdict }) => namesCandidate(verdict)).map(({ author }) => String(author)),
    isGraded: true,
    method: `Publius counted small, frequent features of each candidate’s known writing, and ranked the candidates by how like theirs each questioned text is (the method “${methodById(String(method)).label}”). ${options.closedSet ? 'It did not test whether someone else could be the author.' : `It then asked${peers} whether the nearest is nearer than a stranger would be. Only then is anyone named.`}`,
    tables: [
      ...answersInPrint(result),
      {
        id: 'errors',
        title: 'How often the nearest candidate was the wrong one, in this case’s own tests',
        columns: [
          nominal('file', 'At the length of'),
          nominal('errors', 'Error rate'),
          nominal('range', 'Validated range'),
        ],
        rows: checks.map((row) => ({
          file: row.file,
          errors: errorText(row),
          range: OUTSIDE[String(row.range)]
            ? `Outside: ${OUTSIDE[String(row.range)]}`
            : (row.range ?? 'not recorded'),
        })),
      },
    ],
    reliability: [
      `Each known text was attributed by a model that had not seen it. Known texts are often more like each other than like a questioned one, so these rates tend to flatter.${options.closedSet ? '' : ' They do not cover an author who is no candidate: how often such a person is taken for one was measured on public corpora, and not in this case.'}`,
    ],
  };
}

function checksText({ closedSet }: AssumptionOptions, referenceAuthors: number): string[] {
  const { fewPeers, manyPeers, outsider } = OPEN_SET.thresholds;
  return [
    'Known texts share their subjects, so the probabilities were corrected by what later texts, and texts on other subjects, showed in public corpora.',
    'Each text was also checked against the known ones. Where it is largely a copy, the languages or the kinds of text differ, or its wording may not be anyone’s natural writing, nobody is named or ruled out. A milder finding, such as a short text or a candidate’s name in it, sets a ceiling on the probability. The result lists each.',
    ...(closedSet
      ? [
          'Nobody is named below 60%, or where the text is less like its best candidate than nearly all held-out known texts were like theirs.',
        ]
      : [
          'The text’s scores for the nearest candidate, the share of its words and n-grams that the candidate has used (n-gram tracing), and its similarity to the candidate in style and in subject were compared with those of the candidate’s own held-out texts and of other people’s. A model that was fitted to cases drawn from public corpora turned these into the probabilities of that candidate, another candidate and an outsider. It takes an outsider to be as likely beforehand as all the candidates together.',
          `Nobody is named below ${percent(fewPeers, 0)}, or below ${percent(manyPeers, 0)} where ${MANY_PEERS} other authors, and twice as many as the candidates, have texts of the same kind. All the candidates are ruled out only from ${percent(outsider, 0)} for an outsider.`,
          referenceAuthors
            ? `The texts of ${counted(referenceAuthors, 'reference author')} showed what an outsider looks like.`
            : 'No reference authors were used. Texts of the same kind by other people would show better what an outsider looks like.',
        ]),
  ];
}

const priorText = ({ prior, closedSet }: AnswerOptions): string =>
  `An attribution’s probability starts from ${prior === 'equal' ? 'equal chances for the candidates' : 'better chances for candidates with more known texts'}${closedSet ? '' : ', and as much for an outsider as for them all'}. The court may start elsewhere.`;

export function attributionAccount(options: AnswerOptions, result: Result): Account {
  const nouns = nounsOf(options);
  const { method, references, idle } = classifierAccount(options, nouns);
  const { texts, authors, referenceAuthors } = result.summary;
  const candidates = [...new Set(rowsIn(result, 'candidates').map(({ author }) => String(author)))].sort();
  // A stored run may be from a version that made no such checks.
  const isChecked = tableIn(result, 'caps').length > 0;
  const checks = validationOf(result).at(0)?.rows ?? [];
  const untested = checks.filter((row) => typeof row.validated_accuracy !== 'number').length;
  const accuracyText =
    untested === checks.length
      ? 'None was like a questioned text in both kind and length, so no accuracy is given.'
      : `The table gives the share that came out right at about the length of each questioned text, with every ${nouns.one} weighing the same. It is empty where no known text of about that length could be tested, and where a text is unlike them all.`;
  return {
    idle,
    question: [
      `Which of the ${shown(authors)} ${wrote(nouns)} ${texts === 1 ? 'the questioned text' : `each of the ${shown(texts, 'integer')} questioned texts`}${options.closedSet ? '' : ', if any did'}?`,
    ],
    propositions: ofWriters(
      nouns,
      `For each candidate (${listed(candidates, 5)}), that they wrote the text${options.closedSet ? '' : '; and that someone else did'}.`,
    ),
    assumptions: [
      assumptionText(options, nouns),
      ...ofWriters(nouns, priorText(options)),
      ...(options.pool ? [POOLED] : []),
    ],
    brief: nouns === AUTHORS ? briefOf(options, result) : undefined,
    method: [
      ...method,
      `Each questioned text was judged by itself, and nothing was learned from it. Its scores were turned into probabilities by a scale fitted to held-out known texts, at the tested lengths nearest to its own (temperature scaling, with an allowance for clear but wrong scores where those texts showed any).${untested > 0 ? ` For ${untested === checks.length ? 'the questioned writing' : counted(untested, 'questioned text')}, no held-out text was like it in both kind and length, so there the scale is carried over untested.` : ''}`,
      `${SCALE_OF_PROBABILITIES} Nobody is named where the text is too short for the method to tell these ${nouns.many} apart.`,
      ...(isChecked ? checksText(options, Number(referenceAuthors)) : []),
    ],
    references: [
      ...references,
      SCALING,
      MARQUIS,
      WILSON,
      ...(isChecked && !options.closedSet ? [TRACING] : []),
    ],
    validation: {
      text: [
        `Known texts, and excerpts of them at several lengths, were attributed by models that were fitted without them. ${accuracyText}`,
        `Guessing would be right ${shown(1 / Number(authors), 'percent')} of the time. This test also set the scale of the probabilities, and known texts are often more like each other than like a questioned one, so it tends to flatter.`,
      ],
      tables: ['validation'],
    },
    tables: [...answersInPrint(result), ...validationOf(result)],
    unprinted: ['caps'],
    limitations: [
      options.closedSet
        ? `The probabilities compare the candidates with each other. If the true ${nouns.one} is not among them, one of them may still be named, with a high probability.`
        : 'Someone else who writes much like a candidate can still be taken for them. That nobody is named does not clear the candidates.',
      ...ofWriters(
        nouns,
        'The probabilities take no account of any other evidence. Some candidate is always nearest, and that alone says nothing against a person.',
        'Whether one particular person wrote a text, as against anyone else, is a question for verification.',
        TOPIC,
      ),
    ],
  };
}
