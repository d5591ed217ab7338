import { shown } from '../../core/cell.ts';
import { Problem } from '../../core/problem.ts';
import { counted } from '../../core/wording.ts';
import { authorModelsOf } from '../../methods/ngram/author-models.ts';
import { END } from '../../methods/ngram/kneser-ney.ts';
import { crossEntropy, streamProbabilities } from '../../methods/ngram/language-model.ts';
import { normalise } from '../../text/normalise.ts';
import { AUTHOR, decimal, integer, nominal } from '../common/columns.ts';
import { tableOf } from '../result.ts';
import { KNOWN, defineStudy } from '../study.ts';
import { CROSS_ENTROPY, PERPLEXITY, finite, infinityWarnings, modelsOf } from './measures.ts';
import { modellingAccount, modellingOptions, unequalWarnings, withCaution } from './modelling.ts';
import { shownToken, streamOf, typedOption, typedTokens, unknownWarnings } from './typed.ts';

const AS_LOG = 'The probability as a power of ten: -3 is one in a thousand, and -6 one in a million.';

export const sentenceSteps = defineStudy({
  name: 'sentence',
  title: 'A sentence’s probability',
  help: 'Work out a sentence’s probability under each author’s language model, step by step.',
  inputs: [KNOWN],
  options: modellingOptions.extend({
    text: typedOption.meta({ title: 'Sentence', description: 'The sentence itself.' }),
  }),
  isExploratory: true,
  account: (options) =>
    modellingAccount(`How probable is “${options.text}” under each author’s model?`, options),
  async run(documents, options, compute) {
    if (normalise(options.text) === '') throw new Problem('There is no sentence. Type one.', '--text');
    const models = await authorModelsOf(documents, options, compute);
    const tokens = await typedTokens(options.text, models, options);
    const stream = streamOf(tokens, models);
    let before = ['‹start›'];
    const places = tokens.map(shownToken).map((token, at) => {
      const context = before.slice(Math.max(0, before.length + 1 - options.order));
      before = stream[at] === END ? ['‹start›'] : [...context, token];
      return { context: context.join(options.unit === 'words' ? ' ' : ''), token };
    });
    const worked = models.all.map(({ author, model }) => {
      const chances = streamProbabilities(model, stream);
      let running = 0;
      const steps = places.map((place, at) => ({
        author,
        step: at + 1,
        ...place,
        probability: chances[at],
        log10_so_far: finite((running += Math.log10(chances[at]))),
      }));
      const bits = crossEntropy(chances);
      return {
        steps,
        bits,
        total: {
          author,
          log10_probability: finite(running),
          cross_entropy: finite(bits),
          perplexity: finite(2 ** bits),
        },
      };
    });
    const totals = worked.toSorted((a, b) => a.bits - b.bits || 0).map(({ total }) => total);
    const [best] = totals;
    const tied = totals.filter((total) => total.log10_probability === best.log10_probability);
    return {
      headline:
        best.log10_probability === null
          ? 'No model gives this sentence any probability.'
          : withCaution(
              `${modelsOf(tied, 'gives', 'give')} it ${totals.length > tied.length ? 'the highest' : 'this'} probability: 10 to the power of ${shown(best.log10_probability, 'number')}, over ${counted(stream.length, 'step')}.`,
              models,
            ),
      summary: {
        author: tied.length === 1 ? best.author : null,
        log10Probability: best.log10_probability,
        vocabulary: models.names.length,
      },
      tables: [
        tableOf('steps', 'Step by step', {
          note: 'The sentence’s probability is the product of its steps.',
          columns: [
            AUTHOR,
            integer('step', 'Step'),
            nominal('context', 'After'),
            nominal('token', 'Comes'),
            decimal('probability', 'Probability'),
            decimal('log10_so_far', 'Log₁₀ so far', AS_LOG),
          ],
          rows: worked.flatMap(({ steps }) => steps),
        }),
        tableOf('totals', 'The whole sentence', {
          columns: [
            AUTHOR,
            decimal('log10_probability', 'Log₁₀ probability', AS_LOG),
            CROSS_ENTROPY,
            PERPLEXITY,
          ],
          rows: totals,
        }),
      ],
      warnings: [
        ...unknownWarnings(tokens, models),
        ...infinityWarnings(totals.map((row) => row.perplexity)),
        ...unequalWarnings(models),
      ],
    };
  },
});
