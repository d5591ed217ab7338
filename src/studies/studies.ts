import { ablate } from './attribution/ablate.ts';
import { agreement } from './attribution/agreement.ts';
import { attribute } from './attribution/attribute.ts';
import { evaluate } from './attribution/evaluate.ts';
import { evidence } from './attribution/evidence.ts';
import { check } from './check/check.ts';
import { concordance } from './concordance.ts';
import { examples } from './examples.ts';
import type { Study } from './study.ts';

export const STUDIES: readonly Study[] = [
  attribute,
  evaluate,
  ablate,
  evidence,
  agreement,
  check,
  concordance,
  examples,
];
