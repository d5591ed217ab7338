import { counted } from '../../core/wording.ts';
import { expandFeatures, featureById } from '../../features/families.ts';
import { DISTANCES, type DistanceName } from '../../representation/distances.ts';
import type { Account } from '../account.ts';
import { STYLO } from '../common/references.ts';
import { USUAL_TOP, type TableOptions } from './options.ts';

export const WARD =
  'Murtagh, F. and Legendre, P. (2014). Ward’s hierarchical agglomerative clustering method: which algorithms implement Ward’s criterion? Journal of Classification, 31(3), 274–295.';
export const NETWORKS =
  'Eder, M. (2017). Visualization in stylometry: cluster analysis using networks. Digital Scholarship in the Humanities, 32(1), 50–64.';

const UNUSED = {
  whole: ['sampleSize', 'overlap', 'samples', 'seed'],
  consecutive: ['overlap', 'samples', 'seed'],
  overlapping: ['samples', 'seed'],
  random: ['overlap'],
};

function sourceOf({ table, features, tokeniser, lemmas, sampling, sampleSize }: TableOptions): string {
  if (table)
    return `The frequencies were read from the file ${table.name}. The texts of the case played no part.`;
  const what = expandFeatures(features).map((id) => featureById(id).label.toLowerCase());
  const how = lemmas
    ? ', as English lemmas,'
    : tokeniser === 'stylo'
      ? ', with words found as R’s stylo finds them,'
      : '';
  const where = sampling === 'whole' ? 'each text' : `${sampling} samples of ${counted(sampleSize, 'word')}`;
  return `Publius counted ${what.join(' and ')}${how} in ${where}, and turned each count into a percentage.`;
}

function selectionOf(options: TableOptions & { least?: number }): string {
  const {
    wordList,
    culling,
    deletePronouns,
    poolBy,
    table,
    startAt,
    top = table ? undefined : USUAL_TOP,
  } = options;
  const count = top === undefined || options.least ? '' : `${top.toLocaleString('en')} `;
  return [
    poolBy && `The known texts had first been pooled by ${poolBy}.`,
    wordList
      ? `The items kept are those of the list ${wordList.name}.`
      : `The ${count}most frequent items${startAt > 1 ? ` from rank ${startAt} on` : ''} were kept.`,
    culling > 0 && `Those found in fewer than ${culling}% of the texts were left out.`,
    deletePronouns && 'Personal pronouns were left out.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** What every study of this folder says of itself, around its own question and method. */
export function accountOf(
  options: TableOptions & { distance?: DistanceName },
  own: Pick<Account, 'question' | 'method'> & Partial<Account>,
): Account {
  const compared = options.distance
    ? ` Every two texts were compared by ${DISTANCES[options.distance].label}.`
    : '';
  return {
    ...own,
    idle: [...UNUSED[options.sampling], ...(options.startAt > 1 ? [] : ['startAt'])],
    method: [`${sourceOf(options)} ${selectionOf(options)}${compared}`, ...own.method],
    references: [STYLO, ...(own.references ?? [])],
    limitations: [
      'This describes the texts and attributes none. It has no error rate: texts also fall together by genre, topic and date, and every text has a nearest neighbour, whoever wrote it.',
      'Items are ranked and scaled over all the texts shown, the questioned ones too. Adding or removing a text, or changing a setting, can move the others.',
      ...(own.limitations ?? []),
    ],
  };
}

export const LINKAGES = {
  ward: 'Ward’s method on the distances as they are (R’s ward.D)',
  ward2: 'Ward’s method on the squared distances (R’s ward.D2)',
  average: 'their average distance',
  complete: 'their greatest distance',
};
