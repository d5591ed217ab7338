import { keyOf, type Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { compareContents, contentKey, readingKey, type Document } from '../../corpus/document.ts';
import { ofAuthors } from '../../corpus/selection.ts';
import { chooseFeatures } from '../../features/choices.ts';
import { groupBy, range } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { sampleCount, termMatrixOf, type Counting, type Sampling } from '../../representation/term-matrix.ts';
import type { GivenFile } from '../file-option.ts';
import type { TableOptions } from './options.ts';
import { pooledBy } from './pooling.ts';
import { samplesOf, type Source, type Sample } from './samples.ts';
import { readTable, type Frequencies } from './stylo-files.ts';

/** The texts or samples to compare, with all that was counted in them. */
export interface Corpus {
  readonly samples: readonly Sample[];
  /** One for each feature, with the row of each sample. */
  readonly matrices: readonly (Frequencies & { readonly rows: readonly number[] })[];
  /** Names all that the counts depend on. */
  readonly key: string;
  /** "text" or "sample". */
  readonly noun: string;
  readonly warnings: readonly string[];
}

/** Below this, rates of frequent words are mostly chance. */
const FEW_WORDS = 500;

/** The features whose words another tokeniser, or lemmas, can stand in for. */
const isOfWords = (feature: string): boolean => ['lexical.words', 'lexical.ngrams'].includes(feature);

function refuseMore(count: number, noun: string, { mostTexts }: TableOptions): void {
  if (count <= mostTexts) return;
  const advice = noun === 'sample' ? 'Take longer or fewer samples' : 'Pool the texts';
  throw new Problem(
    `That is ${counted(count, noun)}, and at most ${mostTexts.toLocaleString('en')} can be compared here. ${advice}, or choose some of the authors.`,
    '--pool-by, --authors',
  );
}

function chosenOf<Text extends Source>(texts: readonly Text[], { authors, knownOnly }: TableOptions): Text[] {
  return ofAuthors(texts, authors).filter(({ role }) => !knownOnly || role !== 'questioned');
}

async function fromTable(file: GivenFile, options: TableOptions, compute: Compute): Promise<Corpus> {
  if (
    options.sampling !== 'whole' ||
    options.lemmas ||
    options.poolBy ||
    options.features.join() !== 'lexical.words'
  )
    throw new Problem(
      `"${file.name}" holds frequencies, not texts: it cannot be pooled, sampled or counted anew.`,
    );
  const key = keyOf('table', file);
  const { labels, matrix, warnings } = await compute.remember(key, () => readTable(file));
  const sources = labels.map((name): Source => ({
    name,
    role: 'known',
    author: /^([^_/]+)[_/]./.exec(name)?.[1] ?? '',
    metadata: {},
  }));
  const chosen = chosenOf(sources, options);
  refuseMore(chosen.length, 'text', options);
  const kept = chosen.map((source) => sources.indexOf(source));
  return {
    samples: samplesOf(
      chosen,
      kept.map(() => 1),
      options.colourBy,
      false,
    ),
    matrices: [{ ...matrix, rows: kept }],
    key: keyOf('rows', key, kept),
    noun: 'text',
    warnings,
  };
}

function samplingOf({
  sampling,
  sampleSize: size,
  samples,
  seed,
  overlap = Math.floor(size / 2),
}: TableOptions): Sampling | undefined {
  if (sampling === 'whole') return undefined;
  if (sampling === 'random') return { size, draws: samples, seed };
  if (sampling === 'overlapping' && overlap >= size)
    throw new Problem(
      `Samples of ${counted(size, 'word')} cannot overlap by ${overlap}. Make the overlap smaller.`,
    );
  return { size, stride: size - (sampling === 'overlapping' ? overlap : 0) };
}

function countingsOf(options: TableOptions): Counting[] {
  const { tokeniser, lemmas } = options;
  const features = chooseFeatures(options.features, options.set);
  if (lemmas && tokeniser === 'stylo')
    throw new Problem(
      'Lemmas come from a tagger that finds its own words. Choose lemmas or stylo’s tokeniser.',
    );
  if ((lemmas || tokeniser === 'stylo') && !features.some(({ id }) => isOfWords(id)))
    throw new Problem(
      'Lemmas and stylo’s tokeniser apply only to words and word n-grams. Count one of those.',
    );
  return features.map((feature) => ({
    feature,
    tokeniser: !isOfWords(feature.id) ? 'publius' : lemmas ? 'lemmas' : tokeniser,
    sampling: samplingOf(options),
  }));
}

function cautions(documents: readonly Document[], { sampling, sampleSize }: TableOptions): string[] {
  const copies = [...groupBy(documents, ({ words }) => words).values()]
    .filter(({ length }) => length > 1)
    .flatMap((alike) => [...groupBy(alike, contentKey).values()].filter(({ length }) => length > 1));
  const short = documents.filter(({ words }) => (sampling === 'whole' ? words : sampleSize) < FEW_WORDS);
  const which =
    sampling === 'whole'
      ? `${counted(short.length, 'text has', 'texts have')} fewer than ${FEW_WORDS} words: ${listed(short.map(({ name }) => name))}.`
      : `The samples have fewer than ${FEW_WORDS} words.`;
  return [
    ...copies.slice(0, 3).map((same) => `${listed(same.map(({ name }) => name))} are the same text.`),
    ...(short.length ? [`${which} Where so short a text falls is largely chance.`] : []),
  ];
}

async function fromTexts(
  given: readonly Document[],
  options: TableOptions,
  compute: Compute,
): Promise<Corpus> {
  const documents = pooledBy(chosenOf(given, options), options.poolBy);
  const countings = countingsOf(options);
  const isSampled = options.sampling !== 'whole';
  const noun = isSampled ? 'sample' : 'text';
  refuseMore(sum(documents.map(({ words }) => sampleCount(words, countings[0].sampling))), noun, options);
  const sorted = documents.toSorted(compareContents);
  const [hashes, all] = [sorted.map(readingKey), []] as [
    string[],
    (Frequencies & { rowsOf: Map<Document, number[]> })[],
  ];
  for (const counting of countings) {
    const matrix = await compute.remember(keyOf('counts', counting, hashes), () =>
      termMatrixOf(sorted, counting, compute),
    );
    let next = 0;
    all.push({
      ...matrix,
      rowsOf: new Map(sorted.map((text, at) => [text, range(matrix.samples[at]).map(() => next++)])),
    });
  }
  // Tokenisers differ a little, and so may the number of samples that each finds.
  const counts = documents.map((document) =>
    all.some(({ rowsOf, sizes }) => rowsOf.get(document)!.some((row) => sizes[row] > 0))
      ? Math.min(...all.map(({ rowsOf }) => rowsOf.get(document)!.length))
      : 0,
  );
  const lost = documents.filter((_, at) => counts[at] === 0).map(({ name }) => name);
  const needsEnglish = options.lemmas || countings.some(({ feature }) => feature.id === 'pos.tags');
  const cause = [
    isSampled ? `shorter than a sample of ${counted(options.sampleSize, 'word')}` : 'with nothing to count',
    ...(needsEnglish ? ['not in English'] : []),
  ].join(' or ');
  const byOrigin = groupBy(
    samplesOf(documents, counts, options.colourBy, isSampled),
    ({ origin }) => documents[origin],
  );
  return {
    samples: sorted.flatMap((document) => byOrigin.get(document) ?? []),
    matrices: all.map(({ rowsOf, ...matrix }) => ({
      ...matrix,
      rows: sorted.flatMap((document) => rowsOf.get(document)!.slice(0, byOrigin.get(document)?.length ?? 0)),
    })),
    key: keyOf('counts', countings, hashes),
    noun,
    warnings: [
      ...(lost.length ? [`Left out ${counted(lost.length, 'text')} ${cause}: ${listed(lost)}.`] : []),
      ...cautions([...byOrigin.keys()], options),
    ],
  };
}

/** Counts the texts, or reads the table that stands for them. A study needs `least` texts or samples. */
export async function corpusOf(
  documents: readonly Document[],
  options: TableOptions,
  compute: Compute,
  least: number,
): Promise<Corpus> {
  const corpus = await (options.table
    ? fromTable(options.table, options, compute)
    : fromTexts(documents, options, compute));
  const { samples, noun, warnings } = corpus;
  if (samples.length >= least) return corpus;
  const lost = warnings.filter((warning) => warning.startsWith('Left out'));
  throw new Problem(
    [
      `This needs at least ${counted(least, noun)}, and has ${samples.length}.`,
      ...lost,
      `Add texts, or cut them into ${noun === 'sample' ? 'shorter samples' : 'samples'}.`,
    ].join(' '),
    noun === 'sample' ? '--sample-size' : '--sampling',
  );
}
