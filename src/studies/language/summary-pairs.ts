import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { compareContents, type Document } from '../../corpus/document.ts';
import { cellOf, columnsOf } from '../../corpus/labels.ts';
import { sum } from '../../math/statistics.ts';
import { type Clue, candidatesOf } from '../../methods/summaries/clues.ts';
import { ALL_CLUES, type Weights, type Example } from '../../methods/summaries/extractor.ts';
import { align } from '../../methods/summaries/rouge.ts';
import { normalise } from '../../text/normalise.ts';
import { sentencesOf } from '../../text/sentences.ts';
import { tokenise, wordsOf } from '../../text/text.ts';
import { decimal, nominal } from '../common/columns.ts';
import { tableOf, type Table } from '../result.ts';
import type { Input } from '../study.ts';

/** A text with the words of each sentence of its written summary. */
export interface Pair extends Example {
  readonly text: Document;
  readonly summary: readonly (readonly string[])[];
}

export const PAIRS: Input = {
  flag: 'pairs',
  role: 'known',
  help: 'a table with the columns text and summary',
  isAnonymous: true,
};
export const pairOptions = z.strictObject({
  summaryColumn: z
    .string()
    .optional()
    .meta({ title: 'Summary column', description: 'Its header; by default summary or abstract.' }),
});
export const AUTOMATIC =
  'Sentences were labelled automatically, by their overlap with the written summaries.';
const FEW_MATCHED = 50;

export function pairsOf(
  documents: readonly Document[],
  wanted?: string,
): { pairs: Pair[]; warnings: string[] } {
  const columns = columnsOf(documents);
  const column = (wanted === undefined ? ['summary', 'abstract'] : [wanted.trim().toLowerCase()]).find(
    (name) => columns.includes(name),
  );
  if (column === undefined)
    throw new Problem(
      `The known texts have no column "${wanted ?? 'summary'}". Add a table with the columns text and summary${columns.length ? `, or name one of these: ${columns.join(', ')}` : ''}.`,
      columns.length ? '--summary-column' : undefined,
    );
  const lacking: string[] = [];
  const pairs = documents.toSorted(compareContents).flatMap((text) => {
    const written = tokenise({ text: normalise(cellOf(text, column)), language: text.language });
    const summary = sentencesOf(written)
      .map(({ first, last }) => wordsOf({ ...written, tokens: written.tokens.slice(first, last + 1) }))
      .filter(({ length }) => length > 0);
    if (summary.length === 0) {
      lacking.push(text.name);
      return [];
    }
    const candidates = candidatesOf(text);
    return {
      text,
      summary,
      candidates,
      matched: align(
        candidates.map(({ words }) => words),
        summary,
      ),
    };
  });
  const matched = sum(pairs.map((pair) => pair.matched.size));
  if (matched === 0)
    throw new Problem(
      'No sentence of the texts is like one of their summaries, so there is nothing to learn. Check that each row holds a text and its own summary.',
    );
  const warnings = [
    ...(lacking.length
      ? [`Left out ${counted(lacking.length, 'text')} with no summary: ${listed(lacking)}.`]
      : []),
    ...(matched < FEW_MATCHED
      ? [
          `Only ${counted(matched, 'sentence matches', 'sentences match')} a summary, so the weights are rough. Add more pairs.`,
        ]
      : []),
  ];
  return { pairs, warnings };
}

export const KUPIEC =
  'Kupiec, J., Pedersen, J. and Chen, F. (1995). A trainable document summarizer. Proceedings of the 18th Annual International ACM SIGIR Conference, 68–73.';
export const EXTRACTION =
  'Each sentence is scored by Naive Bayes on five features: a cue phrase or heading, its place in its paragraph and in the text, the text’s most frequent content words, recurring capitalised words, and a length above five words. The best sentences are given in their order, unchanged.';

export const NAMES: Readonly<Record<Clue, string>> = {
  cue: 'cue phrases',
  place: 'place',
  theme: 'frequent words',
  capitals: 'capitalised words',
  length: 'length',
};

export function weightsTable({ clues }: Weights): Table {
  return tableOf('weights', 'Weights', {
    note: `What each value adds to the natural log of a sentence’s odds. ${AUTOMATIC}`,
    columns: [
      nominal('feature', 'Feature'),
      nominal('value', 'Value', 'For place: the part of the text, and then the place in the paragraph.'),
      decimal('weight', 'Weight', 'Above 0 it speaks for picking a sentence, and below 0 against.'),
    ],
    rows: ALL_CLUES.flatMap((clue) =>
      Object.entries(clues[clue]).map(([value, weight]) => ({ feature: NAMES[clue], value, weight })),
    ),
  });
}
