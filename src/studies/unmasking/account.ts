import { UNMASKING } from '../../methods/verification/unmasking.ts';
import type { Account } from '../account.ts';
import { rowsIn, tableIn, withColumns } from '../common/printed.ts';
import type { Result } from '../result.ts';

const GENRE = 'One author’s works in different genres often hold up as two authors’ do.';

export function unmaskingAccount(_: unknown, result: Result): Account {
  const { chunkWords, words, rounds, removed, folds } = UNMASKING;
  const isTested = rowsIn(result, 'known').length > 0;
  const method = result.summary.curves
    ? `Each questioned text and each candidate’s writing were cut into chunks of ${chunkWords} words, and equally many were taken from both. A linear SVM learned to tell them apart by their ${words} most frequent words, in ${folds}-fold cross-validation. In each of ${rounds} rounds, the ${removed} words that spoke most for either side were then removed (unmasking; Koppel, Schler and Bonchek-Dokow 2007).`
    : 'The texts were too short for unmasking, so nothing was compared.';
  const judging =
    'In place of that paper’s second classifier, a curve’s mean accuracy was ranked among the curves of works whose authors are known.';
  return {
    question: [
      'Does each questioned text differ from each candidate’s writing only in a few words, as one author’s books do?',
    ],
    brief: {
      conclusions: [result.headline],
      limits: ['Unmasking gives a rank among other curves, and no probability.'],
      method,
      tables: tableIn(result, 'answers').map((table) =>
        withColumns(table, ['file', 'author', 'accuracy', 'verdict', 'different_as_low', 'note']),
      ),
      reliability: [
        isTested
          ? judging
          : 'No curves of known authorship could be made, so the method was not tested on this case.',
      ],
    },
    method: [method, ...(isTested ? [judging] : [])],
    references: [
      'Koppel, M., Schler, J. and Bonchek-Dokow, E. (2007). Measuring differentiability: unmasking pseudonymous authors. Journal of Machine Learning Research, 8, 1261–1276.',
    ],
    validation: isTested ? { text: [tableIn(result, 'known')[0].note!], tables: ['known'] } : undefined,
    limitations: [
      GENRE,
      'With each further candidate, a stranger has another chance of a curve that falls by accident.',
    ],
  };
}
