import { accuracy } from './accuracy.ts';
import { cases } from './cases.ts';
import { fitHands } from './fit/hands.ts';
import { fitOpenSet } from './fit/open-set.ts';
import { fitMisfit } from './fit/misfit.ts';
import { fitPenalty } from './fit/penalty.ts';
import { fitRecipe } from './fit/recipe.ts';
import { fitRegister } from './fit/register.ts';
import { fitSummariser } from './fit/summariser.ts';
import { fitVerifiers } from './fit/verifiers.ts';
import { languageModels } from './language-models.ts';
import { languages } from './languages.ts';
import { explore } from './explore.ts';
import { fairness } from './fairness.ts';
import { habits } from './habits.ts';
import { changes, links } from './hands.ts';
import { mailbox } from './mailbox.ts';
import { naming } from './naming.ts';
import { ocr } from './ocr.ts';
import { rolling } from './rolling.ts';
import { small } from './small.ts';
import { speed, scale } from './speed.ts';
import type { Suite } from './suite.ts';
import { summaries } from './summaries.ts';
import { topics } from './topics.ts';
import { unmasking } from './unmasking.ts';
import { verification, verificationSpeed } from './verification.ts';
import { verificationCases } from './verification-cases.ts';
import { words } from './words.ts';

export const SUITES: readonly Suite[] = [
  naming,
  accuracy,
  small,
  fairness,
  speed,
  scale,
  cases,
  mailbox,
  verification,
  verificationCases,
  verificationSpeed,
  unmasking,
  habits,
  links,
  changes,
  words,
  rolling,
  languages,
  topics,
  languageModels,
  summaries,
  explore,
  ocr,
];

/** These derive the numbers in the source again, and most write them there, so they run only when they are named. */
export const FITS: readonly Suite[] = [
  fitRegister,
  fitOpenSet,
  fitMisfit,
  fitVerifiers,
  fitPenalty,
  fitSummariser,
  fitRecipe,
  fitHands,
];
