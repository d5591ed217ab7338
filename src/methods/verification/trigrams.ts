import { memoised } from '../../core/memoised.ts';
import { fitKneserNey, tokenProbabilities } from '../ngram/kneser-ney.ts';
import { scoreByText, standing, vocabularyOf, type Verifier } from './verifier.ts';

const ORDER = 3;
/** Logarithms are slow, so one is taken only when a product nears the end of a double's range. */
const LEAST_PRODUCT = 1e-200;

export const trigrams: Verifier = {
  id: 'trigrams',
  label: 'Trigram model',
  account: `The trigram model (Kneser-Ney, order ${ORDER}) is built from the candidate’s sample, and one more from each reference author’s. It asks how far the candidate’s model stands out among those in predicting the words and marks of the text.`,
  source:
    'The trigram model is a variant of LambdaG (Nini and others 2024, arXiv:2403.08462v1) made for Publius. It has not been published or peer-reviewed.',
  score(comparison) {
    const vocabulary = vocabularyOf(comparison);
    const modelOf = memoised((sample: number) =>
      fitKneserNey(comparison.samples[sample].tokens, ORDER, vocabulary),
    );
    return scoreByText(comparison, ({ tokens }) => {
      const likelihood = memoised((sample: number) => {
        const chances = tokenProbabilities(modelOf(sample), tokens);
        let [log, product] = [0, 1];
        for (let at = 0; at < chances.length; at++) {
          if ((product *= chances[at]) > LEAST_PRODUCT) continue;
          log += Math.log(product);
          product = 1;
        }
        return log + Math.log(product);
      });
      return (trial) => standing(comparison, trial, likelihood);
    });
  },
};
