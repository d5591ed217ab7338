import { memoised } from '../../core/memoised.ts';
import { range } from '../../math/lists.ts';
import { seeded, shuffled } from '../../math/random.ts';
import { mean } from '../../math/statistics.ts';
import { END, fitKneserNey, tokenProbabilities, type KneserNey } from '../ngram/kneser-ney.ts';
import type { Masked } from './masking.ts';
import { scoreByText, vocabularyOf, type Comparison, type Trial, type Verifier } from './verifier.ts';

const ORDER = 10;
const REFERENCE_MODELS = 30;
/** A reference model draws on this share of the authors, so that most models know neither side of a validation trial. */
const SHARE_OF_AUTHORS = 1 / 6;

function sentencesIn({ tokens }: Masked): Int32Array[] {
  const sentences = [];
  for (let start = 0, end; start < tokens.length; start = end) {
    end = tokens.indexOf(END, start) + 1;
    sentences.push(tokens.subarray(start, end));
  }
  return sentences;
}

/** For a text and then a trial, each token's ln P under the sample's grammar less its mean ln P under the reference's. */
export function tokenScorer(comparison: Comparison): (text: Masked) => (trial: Trial) => Float64Array {
  const { samples, references, seed } = comparison;
  const population = samples.slice(0, references);
  const vocabulary = vocabularyOf(comparison);
  const fit = (stream: ArrayLike<number>): KneserNey => fitKneserNey(stream, ORDER, vocabulary);
  const random = seeded(seed);
  const order = shuffled(range(references), random);
  const sentences = population.map(sentencesIn);
  const size = Math.round(mean(population.map(({ tokens }) => tokens.length)));
  const grammars = range(REFERENCE_MODELS).map((number) => {
    const first = Math.floor((number * references) / REFERENCE_MODELS);
    const authors = range(Math.ceil(SHARE_OF_AUTHORS * references)).map(
      (step) => order[(first + step) % references],
    );
    const stream: number[] = [];
    for (const sentence of shuffled(
      authors.flatMap((author) => sentences[author]),
      random,
    )) {
      if (stream.length >= size) break;
      for (const token of sentence) stream.push(token);
    }
    return { authors, model: fit(stream) };
  });
  const modelOf = memoised((sample: number) => fit(samples[sample].tokens));

  return ({ tokens }) => {
    const logs = (model: KneserNey): Float64Array => {
      const values = tokenProbabilities(model, tokens);
      for (let index = 0; index < values.length; index++) values[index] = Math.log(values[index]);
      return values;
    };
    const background = grammars.map(({ model }) => logs(model));
    return ({ sample, writer = -1 }) => {
      const scores = logs(modelOf(sample));
      const strangers = background.filter(
        (_, number) => !grammars[number].authors.some((author) => author === sample || author === writer),
      );
      for (const own of strangers)
        for (let index = 0; index < scores.length; index++) scores[index] -= own[index] / strangers.length;
      return scores;
    };
  };
}

/** The score is the mean over the tokens and not the sum, since a text may be a little longer than those validated. */
export const lambdaG: Verifier = {
  id: 'lambdag',
  label: 'LambdaG',
  account: `LambdaG builds a model of the candidate’s grammar (Kneser-Ney, order ${ORDER}), and ${REFERENCE_MODELS} more from as much text drawn from the reference authors. It asks how much better the candidate’s model predicts each word and mark of the text.`,
  source:
    'Nini, A., Halvani, O., Graner, L., Gherardi, V. and Ishihara, S. (2024). Authorship verification based on the likelihood ratio of grammar models. Preprint, arXiv:2403.08462v1.',
  score(comparison) {
    const scorer = tokenScorer(comparison);
    return scoreByText(comparison, (text) => {
      const scoresOf = scorer(text);
      return (trial) => mean(scoresOf(trial));
    });
  },
};
