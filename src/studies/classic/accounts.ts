import { shown } from '../../core/cell.ts';
import type { Account } from '../account.ts';
import { MOSTELLER } from '../common/references.ts';
import type { Result } from '../result.ts';

const ONE_OF_TWO = 'A text by anyone else still falls to one of the two, and may do so clearly.';
const SAME_KIND =
  'The rates of words change with genre, subject and date. The test holds for texts like the known ones.';
const TOO_SHORT = 'A text of under half the length of the shortest one tested is too little to judge.';

const questionOf = ({ summary: { first, second } }: Result): string[] => [
  `Which of ${first} and ${second} wrote each questioned text?`,
  'It is assumed that one of them did (a closed set).',
];

export function oddsAccount(_: unknown, result: Result): Account {
  const { pool, markers, heldOut, heldOutRight, worstMistake } = result.summary;
  return {
    question: questionOf(result),
    method: [
      `Among ${pool}, the ${markers} whose rates differ most surely between the two authors’ known texts were taken as markers. Each marker’s count in a text was modelled as negative binomial, which allows for overdispersion (a word’s uses coming in bursts), and as Poisson, which does not.`,
      'Each marker gives odds: how much likelier its count is at one author’s rate than at the other’s. The logarithms of these odds were added up. The authors started level.',
      `A verdict is “clear” if the odds are over 100 to 1 and beyond every mistake in the validation. ${TOO_SHORT}`,
    ],
    references: [MOSTELLER],
    validation: {
      text: [
        `The choice of markers and their rates was repeated without some known texts at a time. Of ${shown(heldOut, 'integer')} held out, ${shown(heldOutRight, 'integer')} came out right.${worstMistake ? ` The worst mistake had log odds of ${shown(worstMistake, 'number')}.` : ''}`,
      ],
      tables: ['texts'],
    },
    limitations: [
      'The markers are taken as independent and their rates as known, so the odds are too extreme. They are not a calibrated likelihood ratio.',
      ONE_OF_TWO,
      SAME_KIND,
    ],
    unprinted: ['shares'],
  };
}

export function planeAccount(
  { mostWords, top }: { mostWords: number; top: number },
  result: Result,
): Account {
  const { pool, plane, trainingAccuracy, nestedAccuracy } = result.summary;
  return {
    question: questionOf(result),
    method: [
      `Sets of up to ${mostWords} words were searched, among at most ${top} of ${pool}. For each set a support vector machine drew the widest boundary between the two authors’ known texts. The smallest set that parts them was taken, unless a larger one did clearly better on texts held out. The plane is ${plane}, in rates per 1,000 words.`,
      `A verdict is “clear” if the text lies outside the margin, beyond every mistake in the validation, and on the same side of the best parting plane of each size in every fold. ${TOO_SHORT}`,
    ],
    references: [
      'Fung, G. (2003). The disputed Federalist Papers: SVM feature selection via concave minimization. Proceedings of the 2003 Conference on Diversity in Computing, 42–46.',
    ],
    validation: {
      text: [
        `The plane has ${shown(trainingAccuracy, 'percent')} of the known texts on the right side, but it was chosen for that. ${nestedAccuracy === null ? 'No text could be held out.' : `With the whole search repeated without some texts at a time, ${shown(nestedAccuracy, 'percent')} of those came out right. That is the figure to go by.`}`,
      ],
      tables: ['folds'],
    },
    limitations: [
      'Other sets of words may part the known texts as well, and place a questioned text differently. The search is not exhaustive.',
      ONE_OF_TWO,
      SAME_KIND,
    ],
    unprinted: ['texts'],
  };
}
