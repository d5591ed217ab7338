import { shown } from '../../core/cell.ts';
import { counted, percent } from '../../core/wording.ts';
import { OUTSIDER } from '../../corpus/document.ts';
import { FAMILIES } from '../../features/families.ts';
import { idleOptions, methodById } from '../../models/methods.ts';
import { OPEN_SET } from '../../models/open-set/model.ts';
import { settingsOf, type ModelOptions } from '../../models/settings.ts';
import { MANY_PEERS } from '../../models/verdict.ts';
import type { Account } from '../account.ts';
import type { Result, Table } from '../result.ts';
import { MOSTELLER } from '../words/accounts.ts';
import type { AnswerOptions } from './answers.ts';
import type { AssumptionOptions } from './assumption.ts';

// How attribute, evaluate and ablate describe their runs in a report.

const SURVEY =
  'Stamatatos, E. (2009). A survey of modern authorship attribution methods. Journal of the American Society for Information Science and Technology, 60(3), 538–556.';
const SCALING =
  'Guo, C., Pleiss, G., Sun, Y. and Weinberger, K. Q. (2017). On calibration of modern neural networks. Proceedings of the 34th International Conference on Machine Learning, 1321–1330.';
const TRACING =
  'Grieve, J., Clarke, I., Chiang, E., Gideon, H., Heini, A., Nini, A. and Waibel, E. (2019). Attributing the Bixby Letter using n-gram tracing. Digital Scholarship in the Humanities, 34(3), 493–512.';
const WILSON =
  'Wilson, E. B. (1927). Probable inference, the law of succession, and statistical inference. Journal of the American Statistical Association, 22(158), 209–212.';
const PAIRED =
  'Bonett, D. G. and Price, R. M. (2012). Adjusted Wald confidence interval for a difference of binomial proportions based on paired data. Journal of Educational and Behavioral Statistics, 37(4), 479–488.';
const BURROWS =
  'Burrows, J. (2002). ‘Delta’: a measure of stylistic difference and a guide to likely authorship. Literary and Linguistic Computing, 17(3), 267–287.';
const BAYES =
  'McCallum, A. and Nigam, K. (1998). A comparison of event models for Naive Bayes text classification. AAAI-98 Workshop on Learning for Text Categorization, 41–48.';

/** A method that is not here is described by its own help. */
const METHODS: Readonly<Record<string, readonly [how: string, ...references: string[]] | undefined>> = {
  auto: [
    'It measures how alike every two texts are in each feature, adds these likenesses up, and learns from the known texts how they point to each author (kernel ridge regression). The combination is Publius’s own; the references cover its parts.',
    'Saunders, C., Gammerman, A. and Vovk, V. (1998). Ridge regression learning algorithm in dual variables. Proceedings of the 15th International Conference on Machine Learning, 515–521.',
  ],
  'naive-bayes': [
    'It asks under which author’s frequencies the text is likeliest, taking each occurrence as independent of the others.',
    BAYES,
  ],
  'boolean-bayes': [
    'It asks under which author the text is likeliest, going only by whether each item is present or absent.',
    BAYES,
  ],
  delta: [
    'It puts the rates of frequent items on a common scale, and finds the known text whose rates differ least on average.',
    BURROWS,
  ],
  'cosine-delta': [
    'It puts the rates of frequent items on a common scale, and compares texts by the angle between their profiles.',
    BURROWS,
    'Evert, S., Proisl, T., Jannidis, F., Reger, I., Pielström, S., Schöch, C. and Vitt, T. (2017). Understanding and explaining Delta measures for authorship attribution. Digital Scholarship in the Humanities, 32(suppl. 2), ii4–ii16.',
  ],
  'mosteller-wallace': [
    'Among those items it picks the markers whose rates differ most surely between the authors, models each one’s count as negative binomial, and adds up the log odds.',
    MOSTELLER,
  ],
  'centroid-delta': [
    'It puts the rates of frequent items on a common scale, and finds the author whose average rates differ least from the text’s.',
    BURROWS,
  ],
  nsc: [
    'It takes each author’s average rates of frequent items, drops the differences between authors that are small beside their variation, and finds the author whose remaining profile is nearest.',
    'Tibshirani, R., Hastie, T., Narasimhan, B. and Chu, G. (2002). Diagnosis of multiple cancer types by shrunken centroids of gene expression. Proceedings of the National Academy of Sciences, 99(10), 6567–6572.',
  ],
  knn: [
    'It finds the known texts that are most like the text, and lets them vote.',
    'Cover, T. M. and Hart, P. E. (1967). Nearest neighbor pattern classification. IEEE Transactions on Information Theory, 13(1), 21–27.',
  ],
  'topic-svm': [
    'It weighs each item by how rare it is among the known texts, draws the widest boundary between each author’s known texts and the rest, and sees on which side the text falls.',
    'Hsieh, C.-J., Chang, K.-W., Lin, C.-J., Keerthi, S. S. and Sundararajan, S. (2008). A dual coordinate descent method for large-scale linear SVM. Proceedings of the 25th International Conference on Machine Learning, 408–415.',
  ],
  perplexity: [
    'It makes a language model for each author, which predicts each item from those just before it, and asks which model is least surprised by the text. Where authors start level, each model’s surprise is measured against its surprise at the other authors’ known texts.',
    'Chen, S. F. and Goodman, J. (1998). An empirical study of smoothing techniques for language modeling. Technical Report TR-10-98, Harvard University.',
  ],
  svm: [
    'It draws the widest boundary between each author’s known texts and the rest, and sees on which side the text falls.',
    'Cortes, C. and Vapnik, V. (1995). Support-vector networks. Machine Learning, 20(3), 273–297.',
  ],
};

export function classifierAccount(options: ModelOptions): Pick<Account, 'method' | 'references' | 'idle'> {
  const { method, features, top, select, prior } = settingsOf(options);
  const { label, help } = methodById(method);
  const [how, ...references] = METHODS[method] ?? [help];
  const names = FAMILIES.flatMap((family) => {
    const used = family.features.filter((feature) => features.some(({ id }) => id === feature.id));
    return used.length ? `${family.label}: ${used.map(({ label }) => label.toLowerCase()).join(', ')}.` : [];
  });
  const kept = top ? ` Of each feature, at most ${counted(top, 'item')} were kept, ranked by ${select}.` : '';
  const lean = method !== 'auto' ? ' This method can lean all the same to an author with more text.' : '';
  const start =
    prior === 'equal'
      ? `Every author started level, however much they wrote.${lean}`
      : 'Authors with more known texts were favoured from the start.';
  return {
    method: [
      `Writers differ in habits that can be counted. These features were counted in each text. ${names.join(' ')}${kept}`,
      `The method is “${label}”. ${how} ${start}`,
    ],
    references: [SURVEY, ...references],
    idle: idleOptions(methodById(method)),
  };
}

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

/** The question's assumption, as every report of an answer states it. */
export const assumptionText = ({ closedSet }: AssumptionOptions): string =>
  closedSet
    ? 'It is assumed that one of the known authors wrote each text (a closed set). Publius has not tested that.'
    : 'It is not assumed that any of the known authors wrote a text (an open set).';

export const TOPIC =
  'Words and runs of letters reflect a text’s subject as well as its writer. Where each author has subjects of their own, some of what is measured is subject.';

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
  const { method, references, idle } = classifierAccount(options);
  const { texts, authors, referenceAuthors } = result.summary;
  // A stored run may be from a version that made no such checks.
  const isChecked = tableIn(result, 'caps').length > 0;
  return {
    idle,
    question: [
      `Which of the ${shown(authors)} known authors wrote ${texts === 1 ? 'the questioned text' : `each of the ${shown(texts, 'integer')} questioned texts`}?`,
      assumptionText(options),
    ],
    method: [
      ...method,
      'Each questioned text was judged by itself, and nothing was learned from it. Its scores were turned into probabilities by a scale fitted to held-out known texts of about its length (temperature scaling, with an allowance for clear but wrong scores where those texts showed any).',
      'The verdict is “strong” from a probability of 95%, “moderate” from 80% and “weak” below that. These grades are Publius’s own. Nobody is named where the text is too short for the method to tell these authors apart.',
      ...(isChecked ? checksText(options, Number(referenceAuthors)) : []),
    ],
    references: [...references, SCALING, ...(isChecked && !options.closedSet ? [TRACING] : [])],
    validation: {
      text: [
        'Known texts, and excerpts of them at several lengths, were attributed by models that were fitted without them. The table gives the share that came out right at about the length of each questioned text, with every author weighing the same. It is empty where no known text of about that length could be tested, and where a text is unlike them all.',
        `Guessing would be right ${shown(1 / Number(authors), 'percent')} of the time. This test also set the scale of the probabilities, and known texts are often more like each other than like a questioned one, so it tends to flatter.`,
      ],
      tables: ['validation'],
    },
    tables: answerTables(result),
    unprinted: ['caps'],
    limitations: [
      options.closedSet
        ? 'The probabilities compare the candidates with each other. If the true author is not among them, one of them may still be named, with a high probability.'
        : 'Someone else who writes much like a candidate can still be taken for them. That nobody is named does not clear the candidates.',
      'The probabilities take no account of any other evidence. Some candidate is always nearest, and that alone says nothing against a person.',
      'Whether one particular person wrote a text, as against anyone else, is a question for verification.',
      TOPIC,
    ],
  };
}

function schemeText({ summary: { scheme, texts } }: Result): string {
  const tested = counted(Number(texts), 'text');
  return scheme === 'separate test texts'
    ? `The method learned from the known texts alone, and was tested on ${tested} apart from them, whose authors are given.`
    : `The test used ${scheme}: ${tested} of known authorship were attributed, each by a model that had learned nothing from it, not even which items to count. Exact copies of a text, and samples of it, were held out with it, unless it was its author’s only text.`;
}

const PICKING =
  'Settings that were chosen because they did best on these same texts will do worse on new ones. The list of all runs shows how many were tried.';

export function evaluationAccount(options: ModelOptions & AssumptionOptions, result: Result): Account {
  const { method, references, idle } = classifierAccount({
    ...options,
    method: String(result.summary.method),
  });
  if ('microF1' in result.summary) {
    return {
      idle,
      question: ['How often does the method give the right labels to texts that it has not seen?'],
      method: [
        ...method,
        'Each label was learned by itself. A text was given every label on whose side it fell, or else the nearest one.',
      ],
      references,
      validation: { text: [schemeText(result)], tables: [] },
      limitations: [PICKING],
    };
  }
  return {
    idle,
    question: [
      'How often does the method name the right author, among these authors, for texts that it has not seen?',
      assumptionText(options),
    ],
    method,
    references: [...references, WILSON],
    validation: {
      text: [
        `This run is itself a validation, and says nothing of who wrote a questioned text. ${schemeText(result)}`,
        'The best candidate counts as the answer whatever its verdict. The interval of the accuracy is Wilson’s. Two baselines show what can be had without reading the texts.',
      ],
      tables: [],
    },
    limitations: [
      'The figures hold for these authors, and for texts of this kind and length. With more candidates, or texts of another kind, expect more errors.',
      'The interval takes the tested texts as independent. Texts written together, or on one subject, are not, and the true uncertainty is then greater.',
      TOPIC,
      PICKING,
    ],
  };
}

export function ablationAccount(options: ModelOptions, result: Result): Account {
  const { method, references, idle } = classifierAccount(options);
  return {
    idle,
    question: [
      'Which kinds of feature does the method rely on to tell these authors apart?',
      assumptionText({ closedSet: true }),
    ],
    method: [
      ...method,
      'The method was fitted with all these features, then without each in turn, and then with each alone. A family or feature is said to help or harm only if the 95% interval of the change in accuracy, on the same texts, leaves out zero (Bonett and Price’s interval for paired proportions).',
    ],
    references: [...references, PAIRED],
    validation: { text: [schemeText(result)], tables: [] },
    tables: tableIn(result, 'ablation').map((table) => ({
      ...only(table, (key) => !['kind', 'label', 'macro_f1', 'alone_macro_f1'].includes(key)),
      rows: table.rows.map((row) => ({
        ...row,
        removed: `${row.label}${row.kind === 'family' ? ' (family)' : ''}`,
      })),
    })),
    limitations: [
      'Features overlap, so one whose removal changes nothing may still carry much of an author’s style. “No clear effect” may also mean that too few texts were tested.',
      'Many comparisons are made, and their intervals are not widened for that: one may leave out zero by chance.',
      PICKING,
    ],
  };
}
