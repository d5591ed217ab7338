import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted } from '../../core/wording.ts';
import { compareContents, readingKey, type Document } from '../../corpus/document.ts';
import { poolCounts } from '../../features/counts.ts';
import { SENTENCE_END } from '../../features/sentences.ts';
import { columnTotals } from '../../math/sparse.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import type { Source } from '../../models/divergence.ts';
import { UNKNOWN } from '../../models/kneser-ney.ts';
import { SMOOTHINGS, fitLanguageModel } from '../../models/language-model.ts';
import { sequenceOf, termMatrixOf, type TermMatrix } from '../../representation/term-matrix.ts';
import type { Account } from '../account.ts';
import { ofAuthors } from '../words/authors.ts';
import { withRole } from '../study.ts';

export const modellingOptions = z.strictObject({
  unit: z.enum(['words', 'characters']).default('words').meta({
    title: 'Unit',
    description: 'Words are taken in lower case, and each punctuation mark counts as one.',
  }),
  order: z.int().min(1).max(12).default(3).meta({
    title: 'Order',
    description: 'A model of order 3 predicts each token from the two before it.',
  }),
  smoothing: z.enum(SMOOTHINGS).default('kneser-ney').meta({
    title: 'Smoothing',
    description: 'How what was never seen gets a probability. Maximum likelihood gives it none.',
  }),
  alpha: z
    .number()
    .positive()
    .default(1)
    .meta({ title: 'Added count', description: 'What additive smoothing adds to every count.' }),
  leastCount: z.int().min(1).default(1).meta({
    title: 'Least count',
    description: 'A token that all the known texts together use less often is taken as the unknown token.',
  }),
  authors: z
    .array(z.string())
    .min(1, 'choose at least one author')
    .optional()
    .meta({ title: 'Authors', description: 'Model only these.' }),
});
export type ModellingOptions = z.infer<typeof modellingOptions>;
type Unit = ModellingOptions['unit'];

export interface Speaker extends Source {
  readonly author: string;
}

/** A model for each author, over one vocabulary. */
export interface Speakers {
  readonly all: readonly Speaker[];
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
  unit: Unit,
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

export function speakersOf(
  documents: readonly Document[],
  given: ModellingOptions,
  compute: Compute,
): Promise<Speakers> {
  const { unit, order, smoothing, alpha, leastCount } = given;
  const known = chosenTexts(documents, given.authors);
  const tokens = sum(known.map(({ text, words }) => (unit === 'words' ? words : text.length)));
  // Of characters, runs of up to five mostly repeat.
  if (BYTES_A_GRAM * tokens * (unit === 'words' ? order : Math.max(0.5, order - 5)) > compute.memory)
    throw new Problem(
      'These models would not fit in memory. Lower the order (--order), or choose fewer authors (--authors).',
    );
  const inputs = [
    unit,
    order,
    smoothing,
    alpha,
    leastCount,
    known.map((text) => [text.author, readingKey(text)]),
  ];
  return compute.remember(
    `speakers ${createHash('sha256').update(JSON.stringify(inputs)).digest('hex')}`,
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
      const [commonest] = [...groupBy(known, ({ language }) => language).values()].sort(
        (a, b) => b.length - a.length,
      );
      return { all, names, numbers, language: commonest[0].language };
    },
  );
}

export function unequalWarnings({ all }: Speakers): string[] {
  const bySize = all.toSorted((a, b) => a.stream.length - b.stream.length);
  const [least, most] = [bySize[0], bySize[bySize.length - 1]];
  if (most.stream.length < 1.5 * least.stream.length) return [];
  return [
    `${most.author}’s model learned from ${counted(most.stream.length, 'token')} and ${least.author}’s from ${least.stream.length.toLocaleString('en')}, which alone changes how well they predict. To name an author, attribute by lowest perplexity (--method perplexity), which evens this out.`,
  ];
}

/** A headline that names the best model, which may only be the one that read most, and is best whoever wrote the text. */
export function withCaution(headline: string, speakers: Speakers): string {
  const unequal = unequalWarnings(speakers).length
    ? ' That names no author: the models learned from unequal amounts of text.'
    : '';
  return `${headline}${unequal} The ranking is among these authors alone (closed set), and the writer may be someone else.`;
}

export function modellingAccount(question: string, { unit, order, smoothing }: ModellingOptions): Account {
  return {
    question: [question],
    method: [
      `For each author, a model of order ${order} over ${unit} was made from the known texts, with the smoothing “${smoothing}”. It gives the probability of each token from those before it in its sentence. All the models share one vocabulary, with a token for the end of a sentence and one for anything unknown.`,
    ],
    references: [
      'Chen, S. F. and Goodman, J. (1998). An empirical study of smoothing techniques for language modeling. Technical Report TR-10-98, Harvard University.',
    ],
    limitations: [
      'These figures describe texts. They depend on subject and on how much each author wrote, and are not calibrated evidence of authorship.',
    ],
  };
}
