import { gramsOf, overlap } from './grams.ts';
import { once, scoreByText, standing, type Verifier } from './verifier.ts';

const N = 9;

export const tracing: Verifier = {
  id: 'tracing',
  label: 'N-gram tracing',
  account: `N-gram tracing finds the share of the text’s distinct runs of ${N} characters that occur in the candidate’s sample, and sets it against the shares found in equally long samples of the reference authors.`,
  source: 'Grieve et al. (2019), for n-gram tracing.',
  score(comparison) {
    const sampleAt = once((sample) => gramsOf(comparison.samples[sample].characters, N));
    return scoreByText(comparison, ({ characters }) => {
      const text = gramsOf(characters, N);
      const share = once((sample) => overlap(text, sampleAt(sample)));
      return (trial) => standing(comparison, trial, share);
    });
  },
};
