import { shown } from '../../core/cell.ts';
import { defineTask } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { authorModelsOf } from '../../methods/ngram/author-models.ts';
import { MOST_CONTEXTS, crossEntropiesFrom, type Source } from '../../methods/ngram/divergence.ts';
import { AUTHOR, decimal, nominal } from '../common/columns.ts';
import { tableOf } from '../result.ts';
import { KNOWN, defineStudy } from '../study.ts';
import { PERPLEXITY, TOKENS, finite, infinityWarnings, modelsOf } from './measures.ts';
import { modellingAccount, modellingOptions, unequalWarnings } from './modelling.ts';

/** The time grows with the square of their number. */
const MOST_COMPARED = 50;

const compareModels = defineTask(
  'language.divergence',
  ({ sources, from }: { sources: readonly Source[]; from: number }) => crossEntropiesFrom(sources, from),
);

export const entropy = defineStudy({
  name: 'entropy',
  title: 'Entropy and divergence',
  help: 'Measure how predictable each author’s language model is, and how far the models diverge.',
  inputs: [KNOWN],
  options: modellingOptions,
  tasks: [compareModels],
  isExploratory: true,
  account: (options) =>
    modellingAccount('How predictable is each author, and how far do their language models differ?', options),
  async run(documents, options, compute) {
    const authors = options.authors?.length ?? new Set(documents.map(({ author }) => author)).size;
    if (authors > MOST_COMPARED)
      throw new Problem(
        `At most ${MOST_COMPARED} authors can be compared at once, and there are ${authors}. Choose some.`,
        '--authors',
      );
    const models = await authorModelsOf(documents, options, compute);
    const { all } = models;
    const bits = await compute.map(
      compareModels,
      all.map((_, from) => ({ sources: all, from })),
      'Comparing models',
    );
    const entropies = all
      .map(({ author, stream }, own) => ({
        author,
        entropy: bits[own][own],
        perplexity: 2 ** bits[own][own],
        tokens: stream.length,
      }))
      .sort((a, b) => a.entropy - b.entropy);
    const divergences = all.flatMap(({ author }, p) =>
      all.map((other, q) => ({
        author,
        from: other.author,
        divergence: finite(Math.max(0, bits[p][q] - bits[p][p])),
      })),
    );
    const [lowest] = entropies;
    const tied = entropies.filter((row) => row.entropy === lowest.entropy);
    return {
      headline: `${all.length > tied.length ? `${modelsOf(tied, 'is', 'are')} the most predictable, with` : modelsOf(tied, 'has', 'have')} an entropy of ${shown(lowest.entropy, 'number')} bits a token.`,
      summary: { authors: all.length, vocabulary: models.names.length },
      tables: [
        tableOf('entropy', 'Entropy', {
          note: `How uncertain the model is of the next token, on average over up to ${MOST_CONTEXTS} contexts from the author’s texts.`,
          columns: [
            AUTHOR,
            decimal(
              'entropy',
              'Entropy',
              'In bits a token. One bit more is twice as many equally likely choices.',
            ),
            PERPLEXITY,
            TOKENS,
          ],
          rows: entropies,
        }),
        tableOf('divergence', 'Kullback–Leibler divergence', {
          note: 'The bits a token that are lost when one author’s model is predicted by another’s. It is not symmetric.',
          columns: [AUTHOR, nominal('from', 'Predicted by'), decimal('divergence', 'Divergence')],
          rows: divergences,
          charts: [{ kind: 'grid', row: 'author', column: 'from', value: 'divergence' }],
        }),
      ],
      warnings: [...infinityWarnings(divergences.map((row) => row.divergence)), ...unequalWarnings(models)],
    };
  },
});
