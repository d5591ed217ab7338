import type { Command } from 'commander';
import { z } from 'zod';
import { isEncoding } from '../corpus/encodings.ts';
import { LAYOUT_IDS } from '../corpus/layout.ts';
import type { PathOptions } from '../corpus/load-path.ts';
import { isPattern } from '../corpus/split.ts';
import { tagOf } from '../text/language/tags.ts';
import { addFlags, checkedFlags } from './flags.ts';

const NONE = 'none';

/** The corrections to reading that the window offers for each file. Here they hold for all. */
export const readingOptions = z.object({
  encoding: z
    .string()
    .refine(isEncoding, 'no such encoding; try utf-8 or windows-1252')
    .optional()
    .describe('Read text files in this encoding, and not the detected one.'),
  textColumn: z.string().optional().describe("The header of a table's column of texts."),
  authorColumn: z.string().optional().describe(`The header of a table's column of authors, or "${NONE}".`),
  splitAt: z
    .string()
    .refine(isPattern, 'not a regular expression; put \\ before a bracket that is meant as itself')
    .optional()
    .describe(
      `Start a new text at each line that matches this regular expression; "auto" finds numbered headings, "${NONE}" keeps files whole.`,
    ),
  excludeQuotations: z.boolean().optional().describe('Leave out words in quotation marks.'),
});

export function pathOptions(command: Command): PathOptions {
  const { encoding, textColumn, authorColumn, splitAt, excludeQuotations } = checkedFlags(
    command,
    readingOptions,
  );
  const unlessNone = (value?: string): string | undefined => (value === NONE ? '' : value);
  return {
    excludeQuotations,
    read: {
      encoding,
      columns: { text: textColumn, author: unlessNone(authorColumn) },
      heading: unlessNone(splitAt),
    },
  };
}

/** What is settled once the files are read. */
const documentOptions = z.object({
  layout: z
    .enum(LAYOUT_IDS)
    .optional()
    .describe('How the files name their authors; by default it is worked out.'),
  language: z
    .string()
    .refine(tagOf, 'no such language; give a tag or an English name, such as fr or French')
    .optional()
    .describe('Take every text to be in this language, and not the identified one.'),
  exclusions: z
    .boolean()
    .default(true)
    .describe('Keep quoted replies, signatures, boilerplate and all else that is excluded unasked.'),
});

/** The flags of a command that reads files without a case. */
export function addLoadingFlags(command: Command): void {
  addFlags(command, documentOptions);
  addFlags(command, readingOptions);
}

export function loadingOptions(command: Command): PathOptions {
  const { layout, language, exclusions } = checkedFlags(command, documentOptions);
  return {
    ...pathOptions(command),
    layout,
    language: language && tagOf(language),
    keepBorrowed: !exclusions,
  };
}
