import type { Language } from '../language.ts';

export const ca: Language = { elided: 'l d m n s t' };
