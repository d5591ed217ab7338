import { shown } from '../../core/cell.ts';
import { SHUFFLES } from '../../methods/contrast/separation.ts';
import type { Account } from '../account.ts';
import { MOSTELLER, STYLO } from '../common/references.ts';
import type { Result } from '../result.ts';

// How the studies of words describe their runs in a report.

const DESCRIPTIVE = 'This run describes the texts. It does not say who wrote any of them.';
const SUBJECT = 'A word may mark a subject, a genre or a date as well as a writer.';

export function ratesAccount(_: unknown, { summary, tables }: Result): Account {
  return {
    question: [`How often do the texts use the following: ${shown(summary.words)}?`],
    method: [
      'Each word or phrase was counted in each text, whatever its case, and the count was divided by the text’s words. An author’s rate pools all their texts. The histograms show how the rates of single texts are spread.',
    ],
    references: [MOSTELLER],
    limitations: [
      DESCRIPTIVE,
      SUBJECT,
      'Among many words, some will agree with any author by chance. Words picked after reading the questioned text prove little.',
    ],
    unprinted: tables.slice(1).map(({ id }) => id),
  };
}

export function markersAccount(_: unknown, { summary: { first, second, tested } }: Result): Account {
  return {
    question: [`Which words best tell the known texts of ${first} from those of ${second}?`],
    method: [
      'Separation compares every text of one author with every text of the other: it is the share of pairs in which the word’s rate is higher for the author it marks, less the share in which it is lower. Steadiness is how evenly that author spreads the word over their texts. Words are ranked by the product.',
      `Since ${shown(tested, 'integer')} words were tried, the authors’ names were shuffled ${SHUFFLES} times. “By chance” is the share of shuffles in which any word parted the texts as surely.`,
    ],
    references: [
      'Gries, S. T. (2008). Dispersions and adjusted frequencies in corpora. International Journal of Corpus Linguistics, 13(4), 403–437.',
      'Westfall, P. H. and Young, S. S. (1993). Resampling-Based Multiple Testing. Wiley.',
    ],
    limitations: [DESCRIPTIVE, SUBJECT],
  };
}

export function zetaAccount({ variant }: { variant: string }, { summary }: Result): Account {
  const { first, second, slice, firstSlices, secondSlices } = summary;
  return {
    question: [`Which words does ${first} prefer and ${second} avoid, and the other way round?`],
    method: [
      `The known texts were cut into slices of ${slice} words: ${firstSlices} by ${first} and ${secondSlices} by ${second}. A word’s Zeta is the share of the first author’s slices that have it, less the share of the second’s${variant === 'eder' ? ', divided by the sum of the two shares' : ''}.`,
    ],
    references: [
      'Craig, H. and Kinney, A. F., eds. (2009). Shakespeare, Computers, and the Mystery of Authorship. Cambridge University Press.',
      STYLO,
    ],
    limitations: [
      DESCRIPTIVE,
      SUBJECT,
      'Zeta has no test of chance: with few slices, high scores arise by luck.',
    ],
    unprinted: ['zeta', 'texts'],
  };
}

export function vocabularyAccount({ ranks }: { ranks: number }): Account {
  return {
    question: ['How large and varied is each author’s vocabulary, and how long are their words?'],
    method: [
      `Each author’s texts were pooled, and so were the questioned texts. Zipf’s exponent is minus the slope of the least-squares line of log uses on log rank, over the ${shown(ranks, 'integer')} most frequent words, without those used once. The growth exponent is the slope of log different words on log words read.`,
    ],
    references: [
      'Mendenhall, T. C. (1887). The characteristic curves of composition. Science, 9(214), 237–249.',
      'Zipf, G. K. (1949). Human Behavior and the Principle of Least Effort. Addison-Wesley.',
    ],
    limitations: [
      DESCRIPTIVE,
      'These measures depend on genre and on the amount of text, and seldom tell authors apart.',
    ],
    unprinted: ['zipf', 'growth', 'lengths'],
  };
}
