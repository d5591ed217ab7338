import type { Account } from './account.ts';
import { ablate } from './attribution/ablate.ts';
import { agreement } from './attribution/agreement.ts';
import { attribute } from './attribution/attribute.ts';
import { evaluate } from './attribution/evaluate.ts';
import { evidence } from './attribution/evidence.ts';
import { check } from './check.ts';
import { odds } from './classic/odds.ts';
import { plane } from './classic/plane.ts';
import { optionalSpelling, spellingText, type Spelling } from './common/spelling.ts';
import { concordance } from './concordance.ts';
import { examples } from './examples.ts';
import { TABLE_STUDIES } from './explore/studies.ts';
import { habits } from './habits/habits.ts';
import { changes } from './hands/changes.ts';
import { link } from './hands/link.ts';
import { shared } from './hands/shared.ts';
import { TOOL_STUDIES } from './language/studies.ts';
import { rolling } from './rolling/rolling.ts';
import { spellingPreview } from './spelling.ts';
import type { Study } from './study.ts';
import { sweep } from './sweep/sweep.ts';
import { maskPreview } from './verification/preview.ts';
import { unmask } from './unmasking/unmask.ts';
import { validate } from './verification/validate.ts';
import { verify } from './verification/verify.ts';
import { markers } from './words/markers.ts';
import { rates } from './words/rates.ts';
import { vocabulary } from './words/vocabulary.ts';
import { zeta } from './words/zeta.ts';

/** Every study takes spelling rules, which `runStudy` applies. */
function withSpelling(study: Study): Study {
  if (study.readsAsSpelled) return study;
  const account = study.account?.bind(study);
  return {
    ...study,
    options: study.options.safeExtend({ spelling: optionalSpelling }),
    account:
      account &&
      ((options: { spelling?: Spelling }, result, named): Account => {
        const own = account(options, result, named);
        return { ...own, method: [...spellingText(options.spelling), ...own.method] };
      }),
  };
}

export const STUDIES: readonly Study[] = [
  attribute,
  evaluate,
  ablate,
  verify,
  validate,
  unmask,
  habits,
  link,
  changes,
  ...TABLE_STUDIES,
  maskPreview,
  rates,
  markers,
  zeta,
  vocabulary,
  odds,
  plane,
  rolling,
  sweep,
  ...TOOL_STUDIES,
  evidence,
  agreement,
  shared,
  check,
  concordance,
  examples,
  spellingPreview,
].map(withSpelling);
