import { counted } from '../../core/wording.ts';
import type { Account } from '../account.ts';
import { tableIn, withColumns } from '../common/printed.ts';
import type { Result } from '../result.ts';
import { SIMILARITY } from './link-account.ts';

const SUBJECT =
  'A change of subject, or a quotation that is not marked as one, can look like a change of hand.';
const MISSED =
  'A short insertion, or one by a writer of like style, is often missed, and so is one writer’s revision of another.';
const MOST_ROWS = 12;

export function changesAccount(_: unknown, result: Result): Account {
  const { texts, read, changed } = result.summary;
  const [paragraphs] = tableIn(result, 'paragraphs');
  const claims = withColumns(
    { ...paragraphs, title: 'Changes of hand', rows: paragraphs.rows.filter(({ verdict }) => verdict) },
    ['file', 'paragraph', 'probability', 'nearby', 'opening'],
  );
  const method = `Headings, lists, quotations and passages in capitals were set aside, and the remaining paragraphs were set beside each other. ${SIMILARITY} A model that was fitted to documents spliced from those corpora then judged the stretch that stands out most, and each place between paragraphs.`;
  return {
    question: [
      `Does the writer change within ${texts === 1 ? 'the questioned text' : `any of the ${counted(Number(texts), 'questioned text')}`}, and where?`,
    ],
    propositions: [
      'For each questioned text, that one person wrote all of its prose; and that the writer changes in it.',
    ],
    assumptions: ['A new writer starts with a new paragraph.'],
    brief: {
      conclusions: [result.headline],
      limits: read ? [changed ? SUBJECT : MISSED] : [],
      method,
      tables: [claims, ...tableIn(result, 'differences')]
        .filter(({ rows }) => rows.length > 0)
        .map((table) => ({ ...table, rows: table.rows.slice(0, MOST_ROWS) })),
      reliability: read
        ? [
            'The method was not tested on this case. Its threshold is set so that, in public corpora which it had not learned from, a change was claimed in fewer than 5% of documents by one writer. Among many texts, some claims are therefore to be expected by chance.',
          ]
        : [],
    },
    method: [method],
    references: [],
    limitations: [
      SUBJECT,
      MISSED,
      'The probabilities take no account of any other evidence, and suppose that a change is about as likely beforehand as none.',
    ],
    colours: { positive: 'stretches 1, 3 and so on', negative: 'stretches 2, 4 and so on' },
  };
}
