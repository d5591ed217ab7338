import { accuracy } from './accuracy.ts';
import { cases } from './cases.ts';
import type { Suite } from './suite.ts';
import { verification } from './verification.ts';

export const SUITES: readonly Suite[] = [accuracy, cases, verification];
