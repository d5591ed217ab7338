import { accuracy } from './accuracy.ts';
import type { Suite } from './suite.ts';

export const SUITES: readonly Suite[] = [accuracy];
