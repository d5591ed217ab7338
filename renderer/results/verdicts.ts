import type { Verdict } from '../../src/validation/verdict.ts';
import type { Row } from '../../src/studies/result.ts';

export interface Meaning {
  readonly tone?: 'accent' | 'warning';
  readonly text: string;
}

const MEANINGS: Readonly<Record<Verdict | 'given', Meaning>> = {
  given: { text: 'Each of these labels scored above zero.' },
  strong: { tone: 'accent', text: 'The evidence is strong.' },
  moderate: { text: 'The evidence is moderate.' },
  weak: { tone: 'warning', text: 'The evidence is weak. Treat this as a lead, not a finding.' },
  inconclusive: { tone: 'warning', text: 'These texts neither name a candidate nor clear one.' },
  'too little text': {
    tone: 'warning',
    text: 'With this little text the method cannot be relied on to tell these authors apart. It needs a longer questioned text, or more known writing.',
  },
  'resembles no candidate': {
    tone: 'warning',
    text: 'This text is unlike the known writing of every candidate. Someone else may have written it, or it may be of another genre.',
  },
  'none of these authors': {
    tone: 'warning',
    text: 'The evidence speaks against every candidate. A change of genre can have the same effect.',
  },
};

export function meaningOf({ verdict }: Row): Meaning {
  return MEANINGS[verdict as Verdict];
}
