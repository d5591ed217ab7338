import { gramsOf, overlap } from './grams.ts';
import { once, scoreByText, standing, type Verifier } from './verifier.ts';

const N = 9;

export const tracing: Verifier = {
  id: 'tracing',
  label: 'N-gram tracing',
  account: `N-gram tracing finds the share of the text’s distinct runs of ${N} characters that occur in the candidate’s sample, and sets it against the shares found in equally long samples of the reference authors.`,
  source:
    'Grieve, J. and others (2019). Attributing the Bixby Letter using n-gram tracing. Digital Scholarship in the Humanities, 34(3), 493–512.',
  score(comparison) {
    const sampleAt = once((sample) => gramsOf(comparison.samples[sample].characters, N));
    return scoreByText(comparison, ({ characters }) => {
      const text = gramsOf(characters, N);
      const share = once((sample) => overlap(text, sampleAt(sample)));
      return (trial) => standing(comparison, trial, share);
    });
  },
};
