import { traceAmong } from '../ngram/tracing.ts';
import { countMasked, standing, type Verifier } from './verifier.ts';

const N = 9;

export const tracing: Verifier = {
  id: 'tracing',
  label: 'N-gram tracing',
  account: `N-gram tracing finds the share of the text’s distinct runs of ${N} characters that occur in the candidate’s sample, and sets it against the shares found in equally long samples of the reference authors.`,
  source:
    'Grieve, J. and others (2019). Attributing the Bixby Letter using n-gram tracing. Digital Scholarship in the Humanities, 34(3), 493–512.',
  score(comparison) {
    const { samples, texts } = comparison;
    const shares = traceAmong(countMasked([...samples, ...texts], ['characters', N]), samples.length);
    return Float64Array.from(comparison.trials, (trial) =>
      standing(comparison, trial, (sample) => shares[trial.text][sample]),
    );
  },
};
