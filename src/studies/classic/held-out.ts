import type { Compute } from '../../core/compute.ts';
import { counted, percent } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { withRole } from '../../corpus/selection.ts';
import { withholdingCaps } from '../../validation/checks/caps.ts';
import { CLEAR, type Validation } from '../../validation/two-authors.ts';
import { capWarnings } from '../common/answer-wording.ts';
import { nominal } from '../common/columns.ts';
import type { Samples } from '../common/pair.ts';
import type { Column, Row } from '../result.ts';

export const unitOf = ({ items, known }: Samples): string =>
  items.length > known.length ? 'sample' : 'text';

/** A sentence, which opens with `how` the texts were tested. */
export function validationText(how: string, samples: Samples, { right, tested }: Validation): string {
  if (tested === 0) return 'No known text could be held out for a test.';
  return `${how}, ${right} of ${counted(tested, `known ${unitOf(samples)}`)} came out right (${percent(right / tested)}).`;
}

export function validationWarnings({ isBetterThanChance }: Validation): string[] {
  return isBetterThanChance
    ? []
    : [
        'On held-out known texts this did not do surely better than guessing, so it names no author. Add known texts.',
      ];
}

export const verdictColumn = (demand: string): Column<'verdict'> =>
  nominal(
    'verdict',
    'Verdict',
    `Clear means ${demand} and beyond every mistake on held-out known texts. A text by a third person can be clear too.`,
  );

/** What a study of two authors takes as given. */
export const assumedOf = (names: readonly string[]): string =>
  `This assumes that the author is ${names[0]} or ${names[1]} (closed set).`;

/**
 * The side on which each text falls, by a score that is above zero for the first author. A text has none in a tie, or
 * where the checks find that it cannot be compared; `warnings` then say why.
 */
export async function sidesOf(
  documents: readonly Document[],
  scores: readonly number[],
  names: readonly string[],
  compute: Compute,
): Promise<{ sides: (string | null)[]; warnings: string[] }> {
  const texts = withRole(documents, 'questioned');
  const capsOf = await withholdingCaps(documents, texts, compute);
  const placed = texts.map((text, at) => {
    const side = names[scores[at] > 0 ? 0 : 1];
    return { text, side, caps: capsOf(text, side) };
  });
  return {
    sides: placed.map(({ side, caps }, at) => (scores[at] === 0 || caps.length > 0 ? null : side)),
    warnings: capWarnings(placed),
  };
}

/** "12 lean to Madison, 11 of them clearly", from rows with an author and a verdict. */
export function leaningsOf(answers: readonly Row[], names: readonly string[]): string {
  if (answers.length === 0) return '';
  const judged = answers.filter(({ verdict }) => verdict !== 'too little text');
  if (answers.length === 1) {
    const [{ file, author, verdict }] = answers;
    if (verdict === CLEAR) return `${file} falls clearly to ${author}. `;
    return `For ${file}, ${judged.length ? 'the evidence is inconclusive' : 'there is too little text to say'}. `;
  }
  const parts = names.flatMap((name) => {
    const own = judged.filter(({ author }) => author === name);
    const clear = own.filter(({ verdict }) => verdict === CLEAR).length;
    return own.length > 0 ? [`${own.length} on the side of ${name} (${clear} clearly)`] : [];
  });
  const neither = judged.filter(({ author }) => author === null).length;
  if (neither > 0) parts.push(`${neither} on neither side`);
  if (judged.length < answers.length) parts.push(`${answers.length - judged.length} too short to say`);
  return `Of ${answers.length} questioned texts: ${parts.join(', ')}. `;
}

export type TextRow = Readonly<{ document: string; file: string; author: string; words: number }>;

/** Names a row by its text, and by its place in it if the text was cut. */
export function rowsNamed({ items, known }: Samples): TextRow[] {
  let part = 0;
  return items.map(({ document, words }, row) => {
    const { id, name, author } = known[document];
    part = items[row - 1]?.document === document ? part + 1 : 1;
    const isCut = part > 1 || items[row + 1]?.document === document;
    return { document: id, file: isCut ? `${name}, part ${part}` : name, author, words };
  });
}
