import { counted } from '../../core/wording.ts';
import { LEAST_RUN } from '../../validation/hands/copies.ts';
import { MOST_WORDS } from '../../validation/hands/pile.ts';
import { MARQUIS, SCALE } from '../../validation/verbal-scale.ts';
import type { Account } from '../account.ts';
import { MOST_CONCLUSIONS, rowsIn, tableIn, withColumns } from '../common/printed.ts';
import type { Result, Table } from '../result.ts';

const BAGGA =
  'Bagga, A. and Baldwin, B. (1998). Entity-based cross-document coreferencing using the vector space model. Proceedings of COLING-ACL 1998, 79–85.';
const MOST_PAIRS = 10;

export const SIMILARITY =
  'They were compared by their characters, words, grammar, habits and typography. Each term was weighted by how much it had told of writers, and how little of subjects, in public corpora.';
const DEPENDS = 'Each answer depends on the other texts: adding or removing one can change it.';

export function linkAccount(_: unknown, result: Result): Account {
  const { texts, accounts, compared, referenceAuthors, bound } = result.summary;
  const filled = (id: string): Table[] => tableIn(result, id).filter(({ rows }) => rows.length > 0);
  const groups = rowsIn(result, 'groups');
  const tested = filled('validation');
  const strongest = filled('pairs').map((table) => ({
    ...withColumns({ ...table, rows: table.rows.slice(0, MOST_PAIRS) }, [
      'first',
      'second',
      'ratio',
      'verdict',
      'group',
    ]),
    title: 'The strongest links',
  }));
  const method = `Texts of one language and kind were set beside each other${referenceAuthors ? ` and beside texts by ${counted(Number(referenceAuthors), 'reference author')}` : ''}, so that what they all have in common counts for nothing. ${SIMILARITY} A model that was fitted to piles of texts from those corpora gave each pair a likelihood ratio, which is at most ${bound}.`;
  return {
    question: [
      `How many people wrote the ${texts} questioned ${accounts === texts ? 'accounts' : 'texts'}, and which go together?`,
    ],
    propositions: [
      'For each pair of questioned texts, that one person wrote both; and that two people did, who write the same kind of text.',
    ],
    assumptions: [
      `Each ${accounts ? 'account, whose messages were pooled, and each other ' : ''}questioned text has one writer.`,
      ...(referenceAuthors ? ['No reference author wrote a questioned text.'] : []),
    ],
    brief: {
      conclusions: [
        result.headline,
        ...(groups.length > MOST_CONCLUSIONS ? [] : groups).map(
          ({ members, median, verdict }) =>
            `For ${members}, the median pair has a ratio of ${median}: ${verdict}.`,
        ),
      ],
      limits: compared
        ? ['A shared subject or form of text can look like a shared writer.', DEPENDS]
        : result.warnings,
      method: compared ? method : 'No two texts could be compared.',
      tables: [
        ...filled('groups'),
        ...strongest,
        ...filled('copies').map((own) => ({ ...own, rows: own.rows.slice(0, MOST_PAIRS) })),
        ...tested,
      ],
      reliability: !compared
        ? []
        : [
            tested.length
              ? 'The method was tested on the reference authors. Two texts from one source are often more alike than one person’s texts from two, so these rates tend to flatter.'
              : 'The method was not tested on this case, for want of reference authors. Its error rates are known only from public corpora.',
          ],
      isGraded: Boolean(compared),
    },
    method: [
      `Up to ${counted(MOST_WORDS, 'word')} of each text were read. Any run of ${LEAST_RUN} words that two texts share was taken out first.`,
      ...(compared
        ? [
            method,
            'The groups are those that agree best with the pairs’ probabilities, by their expected B-cubed F. Where it was in doubt whether any two texts share a writer, only probable pairs were joined.',
            SCALE,
          ]
        : []),
    ],
    references: compared ? [BAGGA, MARQUIS] : [],
    validation: tested.length ? { text: [tested[0].note!], tables: ['validation'] } : undefined,
    limitations: [
      DEPENDS,
      'Texts are judged beside the others. If one person wrote nearly all of them and there are no reference authors, that person is likely to be taken for several.',
      'The ratios of a group’s pairs rest on the same texts, and must not be multiplied. Among many pairs, some get a high ratio by chance.',
      'Texts that one language model, translator or editor has worded may be linked, whoever sent them.',
    ],
    unprinted: ['matrix'],
  };
}
