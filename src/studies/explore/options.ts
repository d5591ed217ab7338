import { z } from 'zod';
import { featureNames, optionValues } from '../../features/choices.ts';
import { seedOption } from '../../methods/attribution/settings.ts';
import { DISTANCES, type DistanceName } from '../../representation/distances.ts';
import { countOption } from '../common/options.ts';
import { fileOption } from '../file-option.ts';
import { KNOWN, QUESTIONED, type Input } from '../study.ts';

export const INPUTS: readonly Input[] = [
  { ...KNOWN, optional: true },
  { ...QUESTIONED, help: 'texts of unknown authorship, which get no label', optional: true },
];

export const USUAL_TOP = 100;
export const MOST_ITEMS = 20_000;
/** Time and memory grow with the square of the texts. */
const MOST_TEXTS = 3000;
/** A map can still be read with so many points, where a tree or a matrix cannot. */
const MOST_POINTS = 10_000;

const mostTexts = (most: number): z.ZodDefault<z.ZodInt> =>
  z
    .int()
    .min(2)
    .max(most)
    .default(most)
    .meta({ title: 'Most texts', description: 'Refuses more texts or samples than this.' });
export const manyTexts = { mostTexts: mostTexts(MOST_POINTS) };

const itemCount = z.int().min(1).max(MOST_ITEMS);
const percentage = z.number().min(0).max(100);

/** What is counted, in which texts, and which items are kept. */
export const tableOptions = z.strictObject({
  table: fileOption.optional().meta({
    title: 'Table of frequencies',
    description:
      'In place of texts: stylo’s table_with_frequencies.txt, or a CSV file with a row for each text.',
  }),
  authors: z
    .array(z.string())
    .optional()
    .meta({ title: 'Authors', description: 'Of the known texts, take only those of these authors.' }),
  knownOnly: z.boolean().default(false).meta({ title: 'Leave out questioned texts' }),
  poolBy: z.string().trim().min(1).optional().meta({
    title: 'Pool by',
    description:
      'Joins the known texts of each author, or of each value of a metadata column, into one. Questioned texts stay apart.',
  }),
  features: featureNames.default(['lexical.words']).meta({
    title: 'Features',
    description: 'What to count, such as lexical.words, lexical.ngrams, char.ngrams or pos.tags.',
  }),
  set: optionValues.default({}).meta({
    title: 'Feature options',
    description: 'A feature’s option, such as char.ngrams.shortest=4. May be repeated.',
  }),
  tokeniser: z.enum(['publius', 'stylo']).default('publius').meta({
    title: 'Tokeniser',
    description:
      'How words are found. That of stylo keeps hyphens and drops digits, and gives the counts of R’s stylo.',
  }),
  lemmas: z.boolean().default(false).meta({
    title: 'English lemmas',
    description: 'Counts was, were and is as be.',
  }),
  top: itemCount.optional().meta({
    title: 'Most frequent',
    description: `How many items to keep: of words, the number of MFW (most frequent words). If not given, ${USUAL_TOP}, or all those of a table or a word list.`,
  }),
  startAt: countOption(1).meta({
    title: 'Start at rank',
    description: 'Passes over the items that are more frequent than this one.',
  }),
  culling: percentage.default(0).meta({
    title: 'Culling, %',
    description: 'Keeps only items found in at least this percentage of the texts.',
  }),
  deletePronouns: z.boolean().default(false).meta({
    title: 'Delete pronouns',
    description:
      'Leaves out personal and possessive pronouns, which follow the point of view more than the author.',
  }),
  wordList: fileOption.optional().meta({
    title: 'Word list',
    description: 'Uses these items alone, in their order: one a line, as in stylo’s wordlist.txt.',
  }),
  stopWords: z
    .array(z.string())
    .optional()
    .meta({ title: 'Words left out', description: 'Items to leave out.' }),
  sampling: z.enum(['whole', 'consecutive', 'overlapping', 'random']).default('whole').meta({
    title: 'Sampling',
    description:
      'Takes each text whole, cuts it into samples of equal length, or draws words from it at random.',
  }),
  sampleSize: z.int().min(10).default(2000).meta({
    title: 'Sample size',
    description: 'In words. A shorter text, and what remains at the end of a longer one, is left out.',
  }),
  overlap: z.int().min(0).optional().meta({
    title: 'Words of overlap',
    description: 'What an overlapping sample shares with the next; half of it if not given.',
  }),
  samples: countOption(1, 1000).meta({
    title: 'Samples of each text',
    description: 'How many random samples to draw.',
  }),
  seed: seedOption.meta({ title: 'Seed', description: 'Fixes the random samples.' }),
  colourBy: z.string().default('author').meta({
    title: 'Colour by',
    description:
      'The labels that colour the texts and that clusters are compared with: author, or a metadata column.',
  }),
  mostTexts: mostTexts(MOST_TEXTS),
});
export type TableOptions = z.infer<typeof tableOptions>;

export const distanceOptions = tableOptions.extend({
  distance: z
    .enum(Object.keys(DISTANCES) as DistanceName[])
    .default('delta')
    .meta({
      title: 'Distance',
      description: 'How two texts are compared, under the names that stylo uses: wurzburg is Cosine Delta.',
    }),
});
export type DistanceOptions = z.infer<typeof distanceOptions>;

export const treeShape = {
  linkage: z.enum(['ward', 'ward2', 'average', 'complete']).default('ward').meta({
    title: 'Linkage',
    description:
      'How far apart two clusters are. Ward (stylo’s ward.D) and ward2 (ward.D2, on squared distances) make compact clusters; average takes the mean distance of their texts, and complete the greatest.',
  }),
  shape: z
    .enum(['rows', 'circle'])
    .optional()
    .meta({ title: 'Shape', description: 'Sets the texts one under another, or around a circle.' }),
};

export const mapShape = {
  ...manyTexts,
  names: z.enum(['texts', 'groups', 'none']).optional().meta({
    title: 'Names',
    description:
      'What to name on the map. If not given: texts where they are few; otherwise a few questioned ones, and groups where colours repeat.',
  }),
};

/** Several settings in turn, from `least` items up to `top`. */
const rangeShape = {
  least: itemCount
    .default(100)
    .meta({ title: 'Fewest items', description: 'The number of items to start with.' }),
  top: itemCount.default(1000).meta({ title: 'Most items', description: 'The number of items to end with.' }),
  step: itemCount.default(100).meta({ title: 'Step', description: 'How many items are added each time.' }),
  cullingTo: percentage.optional().meta({
    title: 'Culling up to, %',
    description: 'Repeats all at each level of culling up to this one, in steps of 20.',
  }),
};
export const rangeOptions = distanceOptions.extend(rangeShape);
export type RangeOptions = z.infer<typeof rangeOptions>;
