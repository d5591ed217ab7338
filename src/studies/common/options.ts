import { z } from 'zod';
import { isByLabel } from '../../corpus/labels.ts';
import type { Input, Study } from '../study.ts';

export const authorsOption = z
  .array(z.string())
  .min(1)
  .optional()
  .meta({ title: 'Authors', description: 'Of the known texts, use only those of these authors.' });

export const LABELLED: Input = { flag: 'known', role: 'known', help: 'texts whose classes are known' };

export const labelOptions = {
  label: z.string().trim().min(1).optional().meta({
    title: 'Label',
    description:
      'The column of metadata, such as topic or genre, that gives each text’s class in place of its author. Texts with several labels are learned by the topic SVM alone.',
  }),
  oneAgainstRest: z.string().trim().min(1).optional().meta({
    title: 'One against the rest',
    description: 'Ask only whether a text is of this class or not.',
  }),
};

/** The same for any study, and options that may not have been checked yet. */
export function takesLabels(study: Pick<Study, 'options'> | undefined, options: unknown): boolean {
  return study?.options.shape.oneAgainstRest !== undefined && isByLabel(options ?? {});
}

/** A whole number from 1 up. */
export const countOption = (usual: number, most?: number): z.ZodDefault<z.ZodInt> =>
  (most === undefined ? z.int().min(1) : z.int().min(1).max(most)).default(usual);
