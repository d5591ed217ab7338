import { listed } from '../../core/wording.ts';
import { questionedText } from '../../corpus/selection.ts';
import { methodById } from '../../methods/attribution/methods.ts';
import { modelOptions, settingsOf } from '../../methods/attribution/settings.ts';
import { answersFor } from '../../validation/attribution/answers.ts';
import { scoresOf, trainedOn } from '../../validation/attribution/trained.ts';
import { leadersOf } from '../../validation/ties.ts';
import { ranked } from '../../validation/verdict.ts';
import { ANSWER_INPUTS, oneTextOptions } from '../common/answer-options.ts';
import { NEAREST, cellsOf } from '../common/answer-tables.ts';
import { capWarnings, sentenceOf } from '../common/answer-wording.ts';
import { assumedIn, assuming, assumptionOf } from '../common/assumption.ts';
import { nominal } from '../common/columns.ts';
import { askedTexts } from '../common/questioned.ts';
import { tableOf } from '../result.ts';
import { defineStudy } from '../study.ts';
import { agreementAccount } from './evidence-accounts.ts';

const CLASSICS = ['delta', 'cosine-delta', 'naive-bayes', 'knn', 'svm'];

export const AGREEMENT_COLUMNS = [nominal('method', 'Method'), NEAREST, nominal('agrees', 'Agrees')];

export const agreement = defineStudy({
  name: 'agreement',
  title: 'Agreement',
  help: 'Show whether the classic methods, each with its usual settings, find the same candidate nearest to one questioned text.',
  inputs: ANSWER_INPUTS,
  options: assuming('open set', oneTextOptions),
  isLookup: true,
  account: agreementAccount,
  async run(documents, options, compute) {
    const text = questionedText(askedTexts(documents, options), options.text);
    const { answers } = await answersFor(documents, [text], options, compute);
    const [answer] = answers;
    const rows = [];
    // The other methods only rank, since a verdict of their own would be a second answer.
    for (const method of CLASSICS.filter((id) => id !== options.method)) {
      const settings = settingsOf(modelOptions.parse({ method, prior: options.prior, seed: options.seed }));
      const trained = await trainedOn(documents, settings, compute);
      const [scores] = await scoresOf(trained, [text], compute);
      const leaders = leadersOf(ranked(scores, text.words, trained.classifier.calibration)).map(
        (own) => trained.knownSet.authors[own],
      );
      rows.push({
        method: methodById(method).label,
        nearest: listed(leaders),
        agrees: !leaders.includes(answer.nearest) ? 'no' : leaders.length > 1 ? 'tie' : 'yes',
      });
    }
    const dissent = rows.filter(({ agrees }) => agrees !== 'yes').map(({ method }) => method);
    const agreeing = rows.length - dissent.length;
    const tally =
      dissent.length === 0
        ? `All ${rows.length} classic methods also find ${answer.nearest} nearest.`
        : `${agreeing} of ${rows.length} classic methods also find ${answer.nearest} nearest; ${listed(dissent, 5)} ${dissent.length === 1 ? 'does' : 'do'} not.`;
    return {
      headline: `${sentenceOf(answer)} ${assumedIn(options)} ${tally}${answer.probability === null ? ' That is no answer.' : ''}`,
      summary: {
        file: text.name,
        ...cellsOf(answer, assumptionOf(options)),
        agreeing,
        methods: rows.length,
      },
      tables: [
        tableOf('agreement', 'The classic methods', {
          note: 'They all read word frequencies, so their agreement is not independent proof.',
          columns: AGREEMENT_COLUMNS,
          rows,
        }),
      ],
      warnings: capWarnings(answers),
    };
  },
});
