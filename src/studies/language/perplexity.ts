import { shown } from '../../core/cell.ts';
import { defineTask } from '../../core/compute.ts';
import { counted } from '../../core/wording.ts';
import { questionedTexts } from '../../corpus/selection.ts';
import { sentenceCounts, authorModelsOf, streamsOf } from '../../methods/ngram/author-models.ts';
import { UNKNOWN } from '../../methods/ngram/kneser-ney.ts';
import { crossEntropy, streamProbabilities, type LanguageModel } from '../../methods/ngram/language-model.ts';
import { AUTHOR, FILE, RANK, share } from '../common/columns.ts';
import { commonest } from '../common/commonest.ts';
import { tableOf } from '../result.ts';
import { KNOWN, QUESTIONED, defineStudy } from '../study.ts';
import { CROSS_ENTROPY, PERPLEXITY, TOKENS, finite, infinityWarnings } from './measures.ts';
import { modellingAccount, modellingOptions, unequalWarnings, withCaution } from './modelling.ts';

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
    const models = await authorModelsOf(documents, options, compute);
    const streams = streamsOf(await sentenceCounts(texts, options.unit, compute), models.numbers);
    const bits = await compute.map(
      measureTexts,
      models.all.map(({ model }) => ({ model, streams })),
      'Predicting',
    );
    const ranked = texts.map(({ id: document, name: file }, text) => {
      const tokens = streams[text].length;
      const unknown = streams[text].filter((token) => token === UNKNOWN).length / tokens;
      return models.all
        .map(({ author }, own) => ({ author, bits: bits[own][text] }))
        .sort((a, b) => a.bits - b.bits || 0)
        .map(({ author, bits }, _, all) => ({
          document,
          file,
          author,
          tokens,
          unknown,
          perplexity: finite(2 ** bits),
          cross_entropy: finite(bits),
          rank: Number.isFinite(bits) ? all.findIndex((other) => other.bits === bits) + 1 : null,
        }));
    });
    const firsts = ranked
      .filter(([first, next]) => first.rank === 1 && next?.rank !== 1)
      .map(([first]) => first);
    const shares = commonest(
      firsts.map(({ author }) => author),
      (author, count) => `${author} for ${count.toLocaleString('en')}`,
      (count, kinds) => `${kinds} other authors for ${count.toLocaleString('en')}`,
    );
    const rows = ranked.flat();
    return {
      headline:
        firsts.length === 0
          ? rows.some(({ rank }) => rank !== null)
            ? 'No model is less surprised than all the others.'
            : 'No model gives these texts any probability.'
          : withCaution(
              texts.length === 1
                ? `${firsts[0].file} surprises ${firsts[0].author}’s model least, with a perplexity of ${shown(firsts[0].perplexity, 'number')}.`
                : `Of ${counted(texts.length, 'text')}, the least surprised model is that of ${shares}.${firsts.length < texts.length ? ` For ${counted(texts.length - firsts.length, 'text')}, no model is less surprised than all the others.` : ''}`,
              models,
            ),
      summary: { texts: texts.length, authors: models.all.length, vocabulary: models.names.length },
      tables: [
        tableOf('perplexity', 'Perplexity', {
          note: `All the models share a vocabulary of ${counted(models.names.length, 'token')}, so their figures compare.`,
          columns: [
            FILE,
            AUTHOR,
            PERPLEXITY,
            CROSS_ENTROPY,
            RANK,
            TOKENS,
            share('unknown', 'Unknown', 'The share of its tokens outside the vocabulary.'),
          ],
          rows,
        }),
      ],
      warnings: [...infinityWarnings(rows.map((row) => row.perplexity)), ...unequalWarnings(models)],
    };
  },
});
