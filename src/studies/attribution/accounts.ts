import { counted } from '../../core/wording.ts';
import type { ModelOptions } from '../../methods/attribution/settings.ts';
import type { Account } from '../account.ts';
import type { AssumptionOptions } from '../common/assumption.ts';
import { classifierAccount } from '../common/classifier-account.ts';
import { AUTHORS, nounsOf, ofWriters, type Nouns } from '../common/nouns.ts';
import { tableIn, withColumns } from '../common/printed.ts';
import type { Result } from '../result.ts';

// How evaluate and ablate describe their runs in a report.

export const WILSON =
  'Wilson, E. B. (1927). Probable inference, the law of succession, and statistical inference. Journal of the American Statistical Association, 22(158), 209–212.';
const PAIRED =
  'Bonett, D. G. and Price, R. M. (2012). Adjusted Wald confidence interval for a difference of binomial proportions based on paired data. Journal of Educational and Behavioral Statistics, 37(4), 479–488.';

export const wrote = (nouns: Nouns): string => (nouns === AUTHORS ? 'known authors wrote' : 'classes fits');

/** The question's assumption, as every report of an answer states it. */
export const assumptionText = ({ closedSet }: AssumptionOptions, nouns: Nouns): string =>
  closedSet
    ? `It is assumed that one of the ${wrote(nouns)} each text (a closed set). Publius has not tested that.`
    : `It is not assumed that any of the ${wrote(nouns)} a text (an open set).`;

export const TOPIC =
  'Words and character n-grams reflect a text’s subject as well as its writer. Where each author has subjects of their own, some of what is measured is subject.';

function schemeText({ summary: { scheme, texts } }: Result, nouns: Nouns): string {
  const tested = counted(Number(texts), 'text');
  return scheme === 'separate test texts'
    ? `The method learned from the known texts alone, and was tested on ${tested} apart from them, whose ${nouns.many} are given.`
    : `The test used ${scheme}: ${tested} of known ${nouns === AUTHORS ? 'authorship' : nouns.one} were attributed, each by a model that had learned nothing from it, not even which items to count. Exact copies of a text, and samples of it, were held out with it, unless it was its ${nouns.one}’s only text.${/ by |leave-one-.+-out/.test(String(scheme)) ? ' So were all the texts of its group.' : ''}`;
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
    ],
    assumptions: [assumptionText(options, nouns)],
    method,
    references: [...references, WILSON],
    validation: {
      text: [
        `This run is itself a validation, and says nothing of ${nouns === AUTHORS ? 'who wrote' : 'the class of'} a questioned text. ${schemeText(result, nouns)}`,
        'The best candidate counts as the answer whatever its verdict. The interval of the accuracy is Wilson’s. Two baselines show what can be had without reading the texts.',
        ...tableIn(result, 'across').map(({ note }) => note!),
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
    question: [`Which kinds of feature does the method rely on to tell these ${nouns.many} apart?`],
    assumptions: [assumptionText({ closedSet: true }, nouns)],
    method: [
      ...method,
      'The method was fitted with all these features, then without each in turn, and then with each alone. A family or feature is said to help or harm only if the 95% interval of the change in accuracy, on the same texts, leaves out zero (Bonett and Price’s interval for paired proportions).',
    ],
    references: [...references, PAIRED],
    validation: { text: [schemeText(result, nouns)], tables: [] },
    // The finding gives the accuracy with nothing removed.
    tables: tableIn(result, 'ablation').map((table) => ({
      ...withColumns(table, ['removed', 'accuracy', 'change', 'low', 'high', 'finding', 'alone_accuracy']),
      rows: table.rows
        .filter(({ kind }) => kind)
        .map((row) => ({ ...row, removed: `${row.label}${row.kind === 'family' ? ' (family)' : ''}` })),
    })),
    limitations: [
      `Features overlap, so one whose removal changes nothing may still carry much of ${nouns.any}’s style. “No clear effect” may also mean that too few texts were tested.`,
      'Many comparisons are made, and their intervals are not widened for that: one may leave out zero by chance.',
      PICKING,
    ],
  };
}
