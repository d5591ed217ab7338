import { shown } from '../../core/cell.ts';
import { counted, percent } from '../../core/wording.ts';
import { OUTSIDER } from '../../corpus/document.ts';
import type { ModelOptions } from '../../methods/attribution/settings.ts';
import { OPEN_SET } from '../../validation/open-set/model.ts';
import { MANY_PEERS } from '../../validation/verdict.ts';
import type { Account } from '../account.ts';
import type { AnswerOptions } from '../common/answer-options.ts';
import type { AssumptionOptions } from '../common/assumption.ts';
import { classifierAccount } from '../common/classifier-account.ts';
import { AUTHORS, nounsOf, ofWriters, type Nouns } from '../common/nouns.ts';
import type { Result, Table } from '../result.ts';

// How attribute, evaluate and ablate describe their runs in a report.

const SCALING =
  'Guo, C., Pleiss, G., Sun, Y. and Weinberger, K. Q. (2017). On calibration of modern neural networks. Proceedings of the 34th International Conference on Machine Learning, 1321–1330.';
const TRACING =
  'Grieve, J., Clarke, I., Chiang, E., Gideon, H., Heini, A., Nini, A. and Waibel, E. (2019). Attributing the Bixby Letter using n-gram tracing. Digital Scholarship in the Humanities, 34(3), 493–512.';
const WILSON =
  'Wilson, E. B. (1927). Probable inference, the law of succession, and statistical inference. Journal of the American Statistical Association, 22(158), 209–212.';
const PAIRED =
  'Bonett, D. G. and Price, R. M. (2012). Adjusted Wald confidence interval for a difference of binomial proportions based on paired data. Journal of Educational and Behavioral Statistics, 37(4), 479–488.';
const tableIn = ({ tables }: Result, id: string): Table[] => tables.filter((table) => table.id === id);
const only = (table: Table, isWanted: (key: string) => boolean): Table => ({
  ...table,
  columns: table.columns.filter(({ key }) => isWanted(key)),
});

/** A page is too narrow for every column of the answers. */
function answerTables(result: Result): Table[] {
  const printed = ['file', 'author', 'probability', 'verdict', 'nearest', 'nearest_probability', 'note'];
  return tableIn(result, 'answers').flatMap((answers) => {
    const rows = answers.rows.map((row) => ({
      ...row,
      author: row.author === OUTSIDER ? 'None of these' : (row.author ?? 'Not named'),
    }));
    const hasNotes = answers.rows.some(({ note }) => note !== null);
    const validation = only(answers, (key) => ['file', 'words', 'validated_accuracy'].includes(key));
    return [
      only({ ...answers, rows }, (key) => printed.includes(key) && (hasNotes || key !== 'note')),
      { ...validation, id: 'validation', title: 'Accuracy at the length of each questioned text' },
    ];
  });
}

const wrote = (nouns: Nouns): string => (nouns === AUTHORS ? 'known authors wrote' : 'classes fits');

/** The question's assumption, as every report of an answer states it. */
export const assumptionText = ({ closedSet }: AssumptionOptions, nouns: Nouns): string =>
  closedSet
    ? `It is assumed that one of the ${wrote(nouns)} each text (a closed set). Publius has not tested that.`
    : `It is not assumed that any of the ${wrote(nouns)} a text (an open set).`;

export const TOPIC =
  'Words and character n-grams reflect a text’s subject as well as its writer. Where each author has subjects of their own, some of what is measured is subject.';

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
          'The text’s scores for the nearest candidate, and the share of its words and n-grams that the candidate has used (n-gram tracing), were compared with those of the candidate’s own held-out texts and of other people’s. A model that was fitted to cases drawn from public corpora turned these into the probabilities of that candidate, another candidate and an outsider. It takes an outsider to be as likely beforehand as all the candidates together.',
          `Nobody is named below ${percent(fewPeers, 0)}, or below ${percent(manyPeers, 0)} where ${MANY_PEERS} other authors, and twice as many as the candidates, have texts of the same kind. All the candidates are ruled out only from ${percent(outsider, 0)} for an outsider.`,
          referenceAuthors
            ? `The texts of ${counted(referenceAuthors, 'reference author')} showed what an outsider looks like.`
            : 'No reference authors were used. Texts of the same kind by other people would show better what an outsider looks like.',
        ]),
  ];
}

export function attributionAccount(options: AnswerOptions, result: Result): Account {
  const nouns = nounsOf(options);
  const { method, references, idle } = classifierAccount(options, nouns);
  const { texts, authors, referenceAuthors } = result.summary;
  // A stored run may be from a version that made no such checks.
  const isChecked = tableIn(result, 'caps').length > 0;
  return {
    idle,
    question: [
      `Which of the ${shown(authors)} ${wrote(nouns)} ${texts === 1 ? 'the questioned text' : `each of the ${shown(texts, 'integer')} questioned texts`}?`,
      assumptionText(options, nouns),
    ],
    method: [
      ...method,
      'Each questioned text was judged by itself, and nothing was learned from it. Its scores were turned into probabilities by a scale fitted to held-out known texts of about its length (temperature scaling, with an allowance for clear but wrong scores where those texts showed any).',
      `The verdict is “strong” from a probability of 95%, “moderate” from 80% and “weak” below that. These grades are Publius’s own. Nobody is named where the text is too short for the method to tell these ${nouns.many} apart.`,
      ...(isChecked ? checksText(options, Number(referenceAuthors)) : []),
    ],
    references: [...references, SCALING, ...(isChecked && !options.closedSet ? [TRACING] : [])],
    validation: {
      text: [
        `Known texts, and excerpts of them at several lengths, were attributed by models that were fitted without them. The table gives the share that came out right at about the length of each questioned text, with every ${nouns.one} weighing the same. It is empty where no known text of about that length could be tested, and where a text is unlike them all.`,
        `Guessing would be right ${shown(1 / Number(authors), 'percent')} of the time. This test also set the scale of the probabilities, and known texts are often more like each other than like a questioned one, so it tends to flatter.`,
      ],
      tables: ['validation'],
    },
    tables: answerTables(result),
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

function schemeText({ summary: { scheme, texts } }: Result, nouns: Nouns): string {
  const tested = counted(Number(texts), 'text');
  return scheme === 'separate test texts'
    ? `The method learned from the known texts alone, and was tested on ${tested} apart from them, whose ${nouns.many} are given.`
    : `The test used ${scheme}: ${tested} of known ${nouns === AUTHORS ? 'authorship' : nouns.one} were attributed, each by a model that had learned nothing from it, not even which items to count. Exact copies of a text, and samples of it, were held out with it, unless it was its ${nouns.one}’s only text.`;
}

const PICKING =
  'Settings that were chosen because they did best on these same texts will do worse on new ones. The list of all runs shows how many were tried.';

export function evaluationAccount(options: ModelOptions & AssumptionOptions, result: Result): Account {
  const nouns = nounsOf(options);
  const used = { ...options, method: String(result.summary.method) };
  const { method, references, idle } = classifierAccount(used, nouns);
  if ('microF1' in result.summary) {
    return {
      idle,
      question: ['How often does the method give the right labels to texts that it has not seen?'],
      method: [
        ...method,
        'Each label was learned by itself. A text was given every label on whose side it fell, or else the nearest one.',
      ],
      references,
      validation: { text: [schemeText(result, nouns)], tables: [] },
      limitations: [PICKING],
    };
  }
  return {
    idle,
    question: [
      `How often does the method name the right ${nouns.one}, among these ${nouns.many}, for texts that it has not seen?`,
      assumptionText(options, nouns),
    ],
    method,
    references: [...references, WILSON],
    validation: {
      text: [
        `This run is itself a validation, and says nothing of ${nouns === AUTHORS ? 'who wrote' : 'the class of'} a questioned text. ${schemeText(result, nouns)}`,
        'The best candidate counts as the answer whatever its verdict. The interval of the accuracy is Wilson’s. Two baselines show what can be had without reading the texts.',
      ],
      tables: [],
    },
    limitations: [
      `The figures hold for these ${nouns.many}, and for texts of this kind and length. With more candidates, or texts of another kind, expect more errors.`,
      'The interval takes the tested texts as independent. Texts written together, or on one subject, are not, and the true uncertainty is then greater.',
      ...ofWriters(nouns, TOPIC),
      PICKING,
    ],
  };
}

export function ablationAccount(options: ModelOptions, result: Result): Account {
  const nouns = nounsOf(options);
  const { method, references, idle } = classifierAccount(options, nouns);
  return {
    idle,
    question: [
      `Which kinds of feature does the method rely on to tell these ${nouns.many} apart?`,
      assumptionText({ closedSet: true }, nouns),
    ],
    method: [
      ...method,
      'The method was fitted with all these features, then without each in turn, and then with each alone. A family or feature is said to help or harm only if the 95% interval of the change in accuracy, on the same texts, leaves out zero (Bonett and Price’s interval for paired proportions).',
    ],
    references: [...references, PAIRED],
    validation: { text: [schemeText(result, nouns)], tables: [] },
    tables: tableIn(result, 'ablation').map((table) => ({
      ...only(table, (key) => !['kind', 'label', 'macro_f1', 'alone_macro_f1'].includes(key)),
      rows: table.rows.map((row) => ({
        ...row,
        removed: `${row.label}${row.kind === 'family' ? ' (family)' : ''}`,
      })),
    })),
    limitations: [
      `Features overlap, so one whose removal changes nothing may still carry much of ${nouns.any}’s style. “No clear effect” may also mean that too few texts were tested.`,
      'Many comparisons are made, and their intervals are not widened for that: one may leave out zero by chance.',
      PICKING,
    ],
  };
}
