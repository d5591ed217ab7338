import { serial } from '../../src/core/compute.ts';
import type { Calibration } from '../../src/validation/calibration.ts';
import type { RegisterModel } from '../../src/validation/register/register.ts';
import { modelOptions, settingsOf } from '../../src/methods/attribution/settings.ts';
import type { TermWeights } from '../../src/methods/similarity/term-weights.ts';
import { groundsFor, type Grounds } from '../../src/validation/attribution/grounds.ts';
import { recentResults } from '../../src/jobs/recent-results.ts';
import type { Drawn, Source } from './cases.ts';

/** One questioned text of a drawn case, with all that its verdict rests on. */
export interface Observation {
  readonly source: Source;
  /** The author's place among the candidates, or -1. */
  readonly truth: number;
  readonly words: number;
  readonly grounds: Grounds;
}

export interface Observed extends Omit<Drawn, 'documents' | 'questioned'> {
  readonly calibration: Calibration;
  readonly observations: readonly Observation[];
}

export async function observe(
  { documents, questioned, ...drawn }: Drawn,
  registers: RegisterModel,
  terms: TermWeights,
): Promise<Observed> {
  const settings = settingsOf(modelOptions.parse({ method: drawn.method }));
  const { trained, grounds } = await groundsFor(
    documents,
    questioned.map(({ text }) => text),
    { settings, closedSet: false, areTopics: false, registers, terms },
    { ...serial, remember: recentResults(2 ** 30) },
  );
  return {
    ...drawn,
    calibration: trained.classifier.calibration,
    observations: questioned.map(({ text, source }, at) => ({
      source,
      truth: source === 'candidate' ? trained.knownSet.authors.indexOf(text.author) : -1,
      words: text.words,
      grounds: grounds[at],
    })),
  };
}
