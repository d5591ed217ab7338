import { keyOf, type Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { compareContents, readingKey, type Document } from '../../corpus/document.ts';
import { ofAuthors, withRole } from '../../corpus/selection.ts';
import { poolCounts } from '../../features/counts.ts';
import { SENTENCE_END } from '../../features/sentences.ts';
import { byFrequency, compareStrings, groupBy } from '../../math/lists.ts';
import { columnTotals } from '../../math/sparse.ts';
import { sum } from '../../math/statistics.ts';
import { sequenceOf, termMatrixOf, type TermMatrix } from '../../representation/term-matrix.ts';
import type { Source } from './divergence.ts';
import { UNKNOWN } from './kneser-ney.ts';
import { fitLanguageModel, type SMOOTHINGS } from './language-model.ts';

export interface Modelling {
  readonly unit: 'words' | 'characters';
  readonly order: number;
  readonly smoothing: (typeof SMOOTHINGS)[number];
  readonly alpha: number;
  readonly leastCount: number;
  readonly authors?: readonly string[];
}

export interface AuthorModel extends Source {
  readonly author: string;
}

/** A model for each author, over one vocabulary. */
export interface AuthorModels {
  readonly all: readonly AuthorModel[];
  /** Each token by its number. */
  readonly names: readonly string[];
  readonly numbers: ReadonlyMap<string, number>;
  /** That of the known texts, in which typed words are read too. */
  readonly language: string;
}

/** About what a node of the trie takes, with its place in the table and its room to grow. */
const BYTES_A_GRAM = 60;

export function sentenceCounts(
  texts: readonly Pick<Document, 'text' | 'language'>[],
  unit: Modelling['unit'],
  compute: Compute,
): Promise<TermMatrix> {
  return termMatrixOf(
    texts,
    { feature: { id: `sentences.${unit}`, options: {}, isSequence: true } },
    compute,
  );
}

/** Each row as the numbers of its tokens. */
export function streamsOf(matrix: TermMatrix, numbers: ReadonlyMap<string, number>): Int32Array[] {
  const tokens = matrix.names.map((name) => numbers.get(name) ?? UNKNOWN);
  return Array.from(matrix.sizes, (_, row) => sequenceOf(matrix, row).map((column) => tokens[column]));
}

function chosenTexts(documents: readonly Document[], wanted?: readonly string[]): Document[] {
  const known = withRole(documents, 'known').filter(({ author }) => author !== '');
  if (known.length === 0)
    throw new Problem('There are no known texts. Add a folder with one subfolder for each author.');
  return ofAuthors(known, wanted).toSorted(
    (a, b) => compareStrings(a.author, b.author) || compareContents(a, b),
  );
}

export function authorModelsOf(
  documents: readonly Document[],
  given: Modelling,
  compute: Compute,
): Promise<AuthorModels> {
  const { unit, order, smoothing, alpha, leastCount } = given;
  const known = chosenTexts(documents, given.authors);
  const tokens = sum(known.map(({ text, words }) => (unit === 'words' ? words : text.length)));
  // Of characters, n-grams of up to five mostly repeat.
  if (BYTES_A_GRAM * tokens * (unit === 'words' ? order : Math.max(0.5, order - 5)) > compute.memory)
    throw new Problem(
      'These models would not fit in memory. Lower the order, or choose fewer authors.',
      '--order, --authors',
    );
  const texts = known.map((text) => [text.author, readingKey(text)]);
  return compute.remember(
    keyOf('author models', unit, order, smoothing, alpha, leastCount, texts),
    async () => {
      const authors = [...groupBy(known.keys(), (text) => known[text].author)];
      const matrix = await sentenceCounts(known, unit, compute);
      const uses = columnTotals(matrix.table);
      const kept = matrix.names.filter(
        (name, column) => uses[column] >= leastCount && name !== SENTENCE_END.name,
      );
      const names = [SENTENCE_END.name, '‹unknown›', ...kept.sort(compareStrings)];
      const numbers = new Map(names.map((token, at) => [token, at]));
      const pooled = poolCounts(
        matrix,
        authors.map(([, rows]) => rows),
      );
      const all = streamsOf(pooled, numbers).map((stream, at) => ({
        author: authors[at][0],
        stream,
        model: fitLanguageModel(stream, names.length, given),
      }));
      return { all, names, numbers, language: byFrequency(known.map(({ language }) => language))[0][0] };
    },
  );
}
