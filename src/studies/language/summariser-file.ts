import { z } from 'zod';
import { CLUES } from '../../methods/summaries/clues.ts';
import { ALL_CLUES, type Weights } from '../../methods/summaries/extractor.ts';
import type { ModelFormat } from '../model-file.ts';

const clues = ALL_CLUES.map((clue) => [clue, z.record(z.enum(CLUES[clue]), z.number())] as const);
const schema = z.object({ prior: z.number(), clues: z.object(Object.fromEntries(clues)) });

/** `docs/summaries.md` states the format. */
export const SUMMARISER: ModelFormat<Weights> = {
  kind: 'summariser',
  write: (weights) => schema.parse(weights),
  read: (stored) => schema.parse(stored) as Weights,
};
