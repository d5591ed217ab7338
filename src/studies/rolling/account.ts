import type { ModelOptions } from '../../methods/attribution/settings.ts';
import type { Account } from '../account.ts';
import type { AssumptionOptions } from '../common/assumption.ts';
import { classifierAccount } from '../common/classifier-account.ts';
import { AUTHORS } from '../common/nouns.ts';
import type { Result } from '../result.ts';

export function rollingAccount(
  options: ModelOptions & AssumptionOptions,
  { summary, tables }: Result,
): Account {
  const { method, references, idle } = classifierAccount(options, AUTHORS);
  return {
    idle,
    question: [
      `Which of the ${summary.authors} known authors is each part of a questioned text most like, and where does that change?`,
      options.closedSet
        ? 'It is assumed that each part is by one of them (a closed set).'
        : 'A part may be by someone else (an open set).',
    ],
    method: [
      ...method,
      `A window of up to ${summary.window} words was moved along the text and the candidates were ranked at each step, by a model that had learned from samples of the known texts of about that length. The text was parted where the windows on either side favour different authors by enough to outweigh a fixed cost, and each stretch was then attributed as a text of its own.`,
    ],
    references: [
      ...references,
      'Eder, M. (2016). Rolling stylometry. Digital Scholarship in the Humanities, 31(3), 457–469.',
    ],
    limitations: [
      'A quotation, or a change of subject or genre, can look like a change of hand. Revision of one writer by another may not show at all.',
      'A passage shorter than the window is easily missed, and a boundary may be out by half a window.',
      'A stretch is picked because it looks different, and among many windows some will look different by chance. Its probability does not allow for that.',
    ],
    colours: { positive: 'the author of most of the text', negative: 'another author' },
    unprinted: tables.slice(1).map(({ id }) => id),
  };
}
