import { z } from 'zod';
import { shown } from '../../core/cell.ts';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { range } from '../../math/lists.ts';
import { seeded } from '../../math/random.ts';
import { END } from '../../models/kneser-ney.ts';
import {
  crossEntropy,
  distributionAfter,
  sampleSentence,
  streamProbabilities,
} from '../../models/language-model.ts';
import { seedOption } from '../../models/settings.ts';
import { normalise } from '../../text/normalise.ts';
import { term } from '../../text/term.ts';
import type { Column } from '../result.ts';
import { KNOWN, defineStudy } from '../study.ts';
import {
  modellingAccount,
  modellingOptions,
  sentenceTokens,
  shownToken,
  speakersOf,
  streamOf,
  type ModellingOptions,
  type Speakers,
} from './speakers.ts';
import { AUTHOR, CROSS_ENTROPY, PERPLEXITY, finite, infinityWarnings } from './surprise.ts';

const TYPED = z.string().max(2000, 'give at most 2,000 characters');
const PROBABILITY: Column = { key: 'probability', label: 'Probability', format: 'number' };
const LONGEST = { words: 60, characters: 300 };

function typedSentences(typed: string, { language }: Speakers, { unit }: ModellingOptions): string[][] {
  return sentenceTokens({ text: normalise(typed), language }, unit);
}

function unknownWarnings(tokens: readonly string[], { numbers }: Speakers): string[] {
  const strange = [...new Set(tokens.filter((token) => !numbers.has(token)))].map((token) => `“${token}”`);
  return strange.length
    ? [`Outside the vocabulary, and so taken as the unknown token: ${listed(strange, 8)}.`]
    : [];
}

export const nextToken = defineStudy({
  name: 'next',
  title: 'What comes next',
  help: 'Show what each author’s language model expects after a context.',
  inputs: [KNOWN],
  options: modellingOptions.extend({
    context: TYPED.default('').meta({
      title: 'Context',
      description: 'The words before. Without any, the start of a sentence.',
    }),
    top: z.int().min(1).max(1000).default(10).meta({ title: 'Tokens shown' }),
  }),
  isExploratory: true,
  account: (options) =>
    modellingAccount(`What does each author’s model expect after “${options.context}”?`, options),
  async run(documents, options, compute) {
    const speakers = await speakersOf(documents, options, compute);
    const typed = typedSentences(options.context, speakers, options).at(-1) ?? [];
    const tokens = options.unit === 'characters' && /\S\s+$/.test(options.context) ? [...typed, ' '] : typed;
    const history = streamOf([tokens], speakers.numbers).subarray(0, -1);
    const lists = speakers.all.map(({ author, model }) => {
      const chances = distributionAfter(model, history);
      return [...chances.keys()]
        .filter((token) => chances[token] > 0)
        .sort((a, b) => chances[b] - chances[a])
        .slice(0, options.top)
        .map((token, place) => ({
          author,
          rank: place + 1,
          token: shownToken(speakers.names[token]),
          probability: chances[token],
        }));
    });
    const firsts = lists.map(([{ author, token }]) => `“${token}” for ${author}`);
    const isShort = tokens.length > 0 && tokens.length < options.order - 1;
    return {
      headline: `${tokens.length ? `After “${options.context.trimStart()}”` : 'At the start of a sentence'}${isShort ? ' at the start of a sentence' : ''}, the likeliest is ${listed(firsts, 4)}.`,
      summary: { authors: lists.length, vocabulary: speakers.names.length },
      tables: [
        {
          id: 'next',
          title: 'Likeliest next tokens',
          columns: [
            AUTHOR,
            { key: 'rank', label: 'Rank', format: 'integer' },
            { key: 'token', label: 'Next' },
            { ...PROBABILITY, format: 'percent' },
          ],
          rows: lists.flat(),
        },
      ],
      charts: [],
      warnings: unknownWarnings(tokens, speakers),
    };
  },
});

export const sentenceSteps = defineStudy({
  name: 'sentence',
  title: 'A sentence’s probability',
  help: 'Work out a sentence’s probability under each author’s language model, step by step.',
  inputs: [KNOWN],
  options: modellingOptions.extend({
    text: TYPED.default('').meta({ title: 'Sentence', description: 'The sentence itself.' }),
  }),
  isExploratory: true,
  account: (options) =>
    modellingAccount(`How probable is “${options.text}” under each author’s model?`, options),
  async run(documents, options, compute) {
    if (normalise(options.text) === '') throw new Problem('There is no sentence. Type one (--text).');
    const speakers = await speakersOf(documents, options, compute);
    const sentences = typedSentences(options.text, speakers, options);
    const stream = streamOf(sentences, speakers.numbers);
    const joiner = options.unit === 'words' ? ' ' : '';
    const places = sentences.flatMap((tokens) => {
      const padded = ['‹start›', ...tokens, speakers.names[END]].map(shownToken);
      return range(tokens.length + 1).map((at) => ({
        context: padded.slice(Math.max(0, at + 2 - options.order), at + 1).join(joiner),
        token: padded[at + 1],
      }));
    });
    const worked = speakers.all.map(({ author, model }) => {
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
    return {
      headline:
        best.log10_probability === null
          ? 'No model gives this sentence any probability.'
          : `${best.author}’s model gives it ${totals.length > 1 ? 'the highest' : 'its'} probability: 10 to the power of ${shown(best.log10_probability, 'number')}, over ${counted(stream.length, 'step')}.`,
      summary: {
        author: best.author,
        log10Probability: best.log10_probability,
        vocabulary: speakers.names.length,
      },
      tables: [
        {
          id: 'steps',
          title: 'Step by step',
          note: 'The sentence’s probability is the product of its steps.',
          columns: [
            AUTHOR,
            { key: 'step', label: 'Step', format: 'integer' },
            { key: 'context', label: 'After' },
            { key: 'token', label: 'Comes' },
            PROBABILITY,
            { key: 'log10_so_far', label: 'Log₁₀ so far', format: 'number' },
          ],
          rows: worked.flatMap(({ steps }) => steps),
        },
        {
          id: 'totals',
          title: 'The whole sentence',
          columns: [
            AUTHOR,
            { key: 'log10_probability', label: 'Log₁₀ probability', format: 'number' },
            CROSS_ENTROPY,
            PERPLEXITY,
          ],
          rows: totals,
        },
      ],
      charts: [],
      warnings: [
        ...unknownWarnings(sentences.flat(), speakers),
        ...infinityWarnings(totals.map((row) => row.perplexity)),
      ],
    };
  },
});

export const generation = defineStudy({
  name: 'generate',
  title: 'Generated sentences',
  help: 'Draw sample sentences from each author’s language model. Nobody wrote them.',
  inputs: [KNOWN],
  options: modellingOptions.extend({
    sentences: z
      .int()
      .min(1)
      .max(50)
      .default(3)
      .meta({ title: 'Sentences', description: 'How many for each author.' }),
    seed: seedOption.meta({ title: 'Seed', description: 'The same seed draws the same sentences.' }),
  }),
  isExploratory: true,
  account: (options) =>
    modellingAccount(
      'What sentences does each author’s model produce? They are generated, and nobody wrote them.',
      options,
    ),
  async run(documents, options, compute) {
    const { all, names } = await speakersOf(documents, options, compute);
    const rows = all.flatMap(({ author, model }) => {
      const random = seeded(options.seed ^ term(author).low);
      return range(options.sentences).map(() => {
        const tokens = sampleSentence(model, LONGEST[options.unit], random).map((token) =>
          token === END ? '' : names[token],
        );
        const text =
          options.unit === 'words'
            ? tokens
                .join(' ')
                .replace(/(?<=[(“]) | (?=[.,;:!?)”])/g, '')
                .trim()
            : tokens.join('');
        // The mark is in the cell, so that it goes wherever the sentence is copied.
        return { author, generated: `[Generated] ${text}${tokens.at(-1) === '' ? '' : ' …'}` };
      });
    });
    return {
      headline: `${counted(rows.length, 'sentence was', 'sentences were')} generated by chance from the models. Nobody wrote them.`,
      summary: { sentences: rows.length },
      tables: [
        {
          id: 'generated',
          title: 'Generated sentences',
          columns: [
            { key: 'author', label: 'Model of' },
            { key: 'generated', label: 'Generated sentence' },
          ],
          rows,
        },
      ],
      charts: [],
      warnings: [],
    };
  },
});
