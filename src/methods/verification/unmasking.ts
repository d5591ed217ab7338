import { range } from '../../math/lists.ts';
import { zeros } from '../../math/matrix.ts';
import { mean } from '../../math/statistics.ts';
import { standardised } from '../../representation/scaling.ts';
import { descend, onGram } from '../attribution/svm.ts';

// Unmasking (Koppel, Schler and Bonchek-Dokow 2007). Any two books can be told apart. Two by one author differ in few
// words, so the accuracy falls fast as those are taken away.

/** The words of a stretch of text, each with its count. */
export type Chunk = ReadonlyMap<string, number>;

export const UNMASKING = { chunkWords: 500, words: 250, rounds: 10, removed: 3, folds: 10 };

function commonestWords(chunks: readonly Chunk[]): string[] {
  const totals = new Map<string, number>();
  for (const chunk of chunks)
    for (const [word, count] of chunk) totals.set(word, (totals.get(word) ?? 0) + count);
  return [...totals.keys()]
    .sort((a, b) => totals.get(b)! - totals.get(a)! || (a < b ? -1 : 1))
    .slice(0, UNMASKING.words);
}

/** Whether each held-out row came out right in each round. The rows of the first text come first. */
function foldOf(rows: readonly Float64Array[], isTested: (row: number) => boolean): number[][] {
  const [test, train] = [true, false].map((side) =>
    range(rows.length).filter((row) => isTested(row) === side),
  );
  const isFirst = (row: number): boolean => 2 * row < rows.length;
  const gram = zeros(train.length, train.length);
  function add(word: number, sign: number): void {
    const column = train.map((row) => rows[row][word]);
    for (let a = 0, cell = 0; a < column.length; a++)
      for (let b = 0; b < column.length; b++) gram.values[cell++] += sign * column[a] * column[b];
  }
  gram.values.fill(1);
  let words = range(rows[0].length);
  for (const word of words) add(word, 1);
  return range(UNMASKING.rounds).map(() => {
    const { coefficients } = descend(
      onGram(gram),
      { isMember: (at) => isFirst(train[at]) },
      { cost: 1, seed: 1 },
    );
    const weights = new Float64Array(rows[0].length);
    for (const word of words)
      train.forEach((row, at) => (weights[word] += coefficients[at] * rows[row][word]));
    const bias = coefficients.reduce((total, own) => total + own);
    const right = test.map((row) =>
      Number(
        words.reduce((score, word) => score + weights[word] * rows[row][word], bias) > 0 === isFirst(row),
      ),
    );
    words.sort((a, b) => weights[a] - weights[b]);
    for (const word of [
      ...words.slice(0, UNMASKING.removed),
      ...words.slice(UNMASKING.removed).slice(-UNMASKING.removed),
    ])
      add(word, -1);
    words = words.slice(UNMASKING.removed, -UNMASKING.removed);
    return right;
  });
}

/** The cross-validated accuracy in each round, for two texts with equally many chunks. */
export function degradationCurve(first: readonly Chunk[], second: readonly Chunk[]): number[] {
  const chunks = [...first, ...second];
  const words = commonestWords(chunks);
  const roots = chunks.map((chunk) => Float64Array.from(words, (word) => Math.sqrt(chunk.get(word) ?? 0)));
  const rows = standardised(roots).map((row) => row.map((value) => value / Math.sqrt(words.length)));
  const folds = range(UNMASKING.folds).map((fold) =>
    foldOf(rows, (row) => (row % first.length) % UNMASKING.folds === fold),
  );
  return range(UNMASKING.rounds).map((round) => mean(folds.flatMap((own) => own[round])));
}
