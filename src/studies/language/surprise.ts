import { shown } from '../../core/cell.ts';
import { defineTask } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { groupBy } from '../../math/lists.ts';
import { MOST_CONTEXTS, crossEntropiesFrom, type Source } from '../../models/divergence.ts';
import { UNKNOWN } from '../../models/kneser-ney.ts';
import { crossEntropy, streamProbabilities, type LanguageModel } from '../../models/language-model.ts';
import { questionedTexts } from '../attribution/trained.ts';
import type { Column } from '../result.ts';
import { KNOWN, QUESTIONED, defineStudy } from '../study.ts';
import {
  modellingAccount,
  modellingOptions,
  sentenceTokens,
  speakersOf,
  streamOf,
  unequalWarnings,
} from './speakers.ts';

const MOST_COMPARED = 20;
export const AUTHOR: Column = { key: 'author', label: 'Author' };
export const PERPLEXITY: Column = {
  key: 'perplexity',
  label: 'Perplexity',
  format: 'number',
  help: 'As if the model chose among this many equally likely tokens at each step. Lower is less surprised.',
};
export const CROSS_ENTROPY: Column = {
  key: 'cross_entropy',
  label: 'Cross-entropy',
  format: 'number',
  help: 'In bits a token.',
};
const TOKENS: Column = { key: 'tokens', label: 'Tokens', format: 'integer' };

/** JSON has no infinity. */
export const finite = (value: number): number | null => (Number.isFinite(value) ? value : null);

export function infinityWarnings(values: readonly (number | null)[]): string[] {
  return values.includes(null)
    ? [
        'An empty cell is infinite: maximum likelihood gives no probability to what it has not seen. Choose another smoothing (--smoothing).',
      ]
    : [];
}

const measureTexts = defineTask(
  'language.cross-entropy',
  ({ model, streams }: { model: LanguageModel; streams: Int32Array[] }) =>
    streams.map((stream) => crossEntropy(streamProbabilities(model, stream))),
);

export const perplexity = defineStudy({
  name: 'perplexity',
  title: 'Perplexity',
  help: 'Measure how much each questioned text surprises each author’s language model.',
  inputs: [KNOWN, QUESTIONED],
  options: modellingOptions,
  tasks: [measureTexts],
  isExploratory: true,
  account: (options) =>
    modellingAccount('How well does each author’s language model predict each questioned text?', options),
  async run(documents, options, compute) {
    const texts = questionedTexts(documents);
    const speakers = await speakersOf(documents, options, compute);
    const streams = texts.map((text) => streamOf(sentenceTokens(text, options.unit), speakers.numbers));
    const bits = await compute.map(
      measureTexts,
      speakers.all.map(({ model }) => ({ model, streams })),
      'Predicting',
    );
    const ranked = texts.map(({ id: document, name: file }, text) => {
      const tokens = streams[text].length;
      const unknown = streams[text].filter((token) => token === UNKNOWN).length / tokens;
      return speakers.all
        .map(({ author }, own) => ({ author, bits: bits[own][text] }))
        .sort((a, b) => a.bits - b.bits || 0)
        .map(({ author, bits }, place) => ({
          ...{ document, file, author, tokens, unknown },
          perplexity: finite(2 ** bits),
          cross_entropy: finite(bits),
          rank: Number.isFinite(bits) ? place + 1 : null,
        }));
    });
    const firsts = ranked.map(([first]) => first).filter(({ rank }) => rank !== null);
    const shares = [...groupBy(firsts, ({ author }) => author)]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([author, own]) => `${author} for ${own.length}`);
    const rows = ranked.flat();
    return {
      headline:
        firsts.length === 0
          ? 'No model gives these texts any probability.'
          : texts.length === 1
            ? `${firsts[0].file} surprises ${firsts[0].author}’s model least, with a perplexity of ${shown(firsts[0].perplexity, 'number')}.`
            : `Of ${counted(texts.length, 'text')}, the least surprised model is that of ${listed(shares, 4)}.`,
      summary: { texts: texts.length, authors: speakers.all.length, vocabulary: speakers.names.length },
      tables: [
        {
          id: 'perplexity',
          title: 'Perplexity',
          note: `All the models share a vocabulary of ${counted(speakers.names.length, 'token')}, so their figures compare.`,
          columns: [
            { key: 'file', label: 'Text' },
            AUTHOR,
            PERPLEXITY,
            CROSS_ENTROPY,
            { key: 'rank', label: 'Rank', format: 'integer' },
            TOKENS,
            {
              key: 'unknown',
              label: 'Unknown',
              format: 'percent',
              help: 'The share of its tokens outside the vocabulary.',
            },
          ],
          rows,
        },
      ],
      charts: [],
      warnings: [...infinityWarnings(rows.map((row) => row.perplexity)), ...unequalWarnings(speakers)],
    };
  },
});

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
        `At most ${MOST_COMPARED} authors can be compared at once, and there are ${authors}. Choose some (--authors).`,
      );
    const speakers = await speakersOf(documents, options, compute);
    const { all } = speakers;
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
    return {
      headline: `${lowest.author}’s model ${all.length > 1 ? 'is the most predictable, with' : 'has'} an entropy of ${shown(lowest.entropy, 'number')} bits a token.`,
      summary: { authors: all.length, vocabulary: speakers.names.length },
      tables: [
        {
          id: 'entropy',
          title: 'Entropy',
          note: `How uncertain the model is of the next token, on average over up to ${MOST_CONTEXTS} contexts from the author’s texts.`,
          columns: [
            AUTHOR,
            { key: 'entropy', label: 'Entropy', format: 'number', help: 'In bits a token.' },
            PERPLEXITY,
            TOKENS,
          ],
          rows: entropies,
        },
        {
          id: 'divergence',
          title: 'Kullback–Leibler divergence',
          note: 'The bits a token that are lost when one author’s model is predicted by another’s. It is not symmetric.',
          columns: [
            AUTHOR,
            { key: 'from', label: 'Predicted by' },
            { key: 'divergence', label: 'Divergence', format: 'number' },
          ],
          rows: divergences,
        },
      ],
      charts: [
        {
          kind: 'grid',
          id: 'divergence',
          title: 'Kullback–Leibler divergence',
          table: 'divergence',
          row: 'author',
          column: 'from',
          value: 'divergence',
        },
      ],
      warnings: [...infinityWarnings(divergences.map((row) => row.divergence)), ...unequalWarnings(speakers)],
    };
  },
});
