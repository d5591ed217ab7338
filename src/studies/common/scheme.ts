import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { listed } from '../../core/wording.ts';
import { type Document, OUTSIDER, hasSender } from '../../corpus/document.ts';
import { withRole } from '../../corpus/selection.ts';
import { USUAL_FOLDS, type SchemeOptions } from '../../validation/attribution/rounds.ts';
import { KNOWN, type Input } from '../study.ts';

export const EVALUATION_INPUTS: readonly Input[] = [
  KNOWN,
  {
    flag: 'test',
    role: 'questioned',
    help: 'texts to test on, with their authors; without it, the known texts are held out in turn',
    optional: true,
    needsAuthors: true,
  },
];

const FOLDS_ADVICE = 'give a whole number from 2 up, or loo';

export const schemeOptions = {
  folds: z
    .union([z.int().min(2, FOLDS_ADVICE), z.literal('loo')], FOLDS_ADVICE)
    .optional()
    .meta({
      title: 'Folds',
      description: `Cross-validate in this many stratified folds (${USUAL_FOLDS} unless there are test texts), or “loo” to leave one out.`,
    }),
  split: z
    .array(z.number().min(0))
    .length(3, 'give three shares, such as 60,20,20')
    .refine(([train, , test]) => train > 0 && test > 0, 'the training and test shares must be above 0')
    .optional()
    .meta({
      title: 'Split',
      description: 'Shares for training, development and test, such as 60,20,20, in place of folds.',
    }),
  groupBy: z.string().trim().min(1).optional().meta({
    title: 'Group by',
    description:
      'A column of metadata, such as the book, whose texts are held out together; or “none”. By default, texts that their names or metadata show to be parts of one work.',
  }),
};

/** The test texts with their authors, or nothing if the known texts are to be held out. */
export function testTexts(
  documents: readonly Document[],
  { folds, split, groupBy }: SchemeOptions,
): Document[] | undefined {
  if (folds !== undefined && split !== undefined) throw new Problem('Choose folds or a split, not both.');
  const texts = withRole(documents, 'questioned');
  const unnamed = texts.filter(({ author }) => author === '');
  // The sender of an anonymous message is a pen name, and no answer.
  const known = new Set(withRole(documents, 'known').map(({ author }) => author));
  const hasAnswers = texts.some(
    (text) => text.author !== '' && (!hasSender(text) || known.has(text.author) || text.author === OUTSIDER),
  );
  if ([folds, split, groupBy].some((own) => own !== undefined) || !hasAnswers) return undefined;
  if (unnamed.length > 0) {
    throw new Problem(
      `A test text needs its true author, and ${listed(unnamed.map(({ name }) => name))} has none. Name the author, leave the text out, or test on the known texts alone.`,
      '--folds',
    );
  }
  return texts;
}

/** Warns of test texts that could never come out right. */
export function testWarnings(tests: readonly Document[] = [], authors: readonly string[]): string[] {
  const strangers = [...new Set(tests.map(({ author }) => author))].filter(
    (author) => author !== OUTSIDER && !authors.includes(author),
  );
  return strangers.length > 0
    ? [
        `The test texts of ${listed(strangers)} have no known texts to match. Check the spelling of the names.`,
      ]
    : [];
}

export const foldsOption = schemeOptions.folds.unwrap().default(10).meta({
  title: 'Folds',
  description:
    'Repeat the whole study this many times, each without some known texts, or “loo” without each.',
});
