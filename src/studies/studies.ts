import { ablate } from './attribution/ablate.ts';
import { agreement } from './attribution/agreement.ts';
import { attribute } from './attribution/attribute.ts';
import { evaluate } from './attribution/evaluate.ts';
import { evidence } from './attribution/evidence.ts';
import { check } from './check/check.ts';
import { concordance } from './concordance.ts';
import { examples } from './examples.ts';
import type { Study } from './study.ts';
import { maskPreview } from './verification/preview.ts';
import { validate } from './verification/validate.ts';
import { verify } from './verification/verify.ts';

export const STUDIES: readonly Study[] = [
  attribute,
  evaluate,
  ablate,
  verify,
  validate,
  maskPreview,
  evidence,
  agreement,
  check,
  concordance,
  examples,
];
