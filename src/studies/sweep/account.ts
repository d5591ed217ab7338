import { listed } from '../../core/wording.ts';
import { methodById } from '../../methods/attribution/methods.ts';
import type { Account } from '../account.ts';
import type { Result } from '../result.ts';
import type { SweepOptions } from './options.ts';

export function sweepAccount({ features, methods, top }: SweepOptions, { summary }: Result): Account {
  const all = (names: readonly string[]): string => listed(names, names.length);
  return {
    question: [
      'Do the accuracy and the answers hold when the features, the method and the number of items change?',
      'It is assumed that one of the known authors wrote each text (a closed set).',
    ],
    method: [
      `Every combination was tried of the features ${all(features)}; the methods ${all(methods.map((id) => methodById(id).label))}; and ${all(top.map(String))} items of each feature. Each setting gave its nearest candidate for each questioned text, however small the lead.`,
    ],
    references: [],
    validation: {
      text: [
        `Each setting was tested by ${summary.scheme} on the known texts, with its items chosen anew in each fold.`,
      ],
      tables: [],
    },
    limitations: [
      'The settings are not independent, and their agreement is not a probability. A text that is too short, or by none of the candidates, can still get one answer from all of them.',
      'The best setting was found by trying many, and its accuracy is too high.',
    ],
    unprinted: ['answers'],
  };
}
