import { counted, languageName, listed } from '../../core/wording.ts';
import { groupBy } from '../../math/lists.ts';
import { LEAST_CHANCES } from '../../methods/contrast/habits.ts';
import type { Account, Brief } from '../account.ts';
import { MOST_CONCLUSIONS, rowsIn, tableIn, withColumns } from '../common/printed.ts';
import { POOLED } from '../common/questioned.ts';
import type { Result, Row, Table } from '../result.ts';
import { POST_HOC } from './tables.ts';

const GRANT =
  'Grant, T. (2013). TXT 4N6: method, consistency, and distinctiveness in the analysis of SMS text messages. Journal of Law and Policy, 21(2), 467–494.';
const NO_RATIO =
  'The habits illustrate the comparison. None of them is added to, or multiplied into, any probability or likelihood ratio.';
/** The main part of a report has room for so many pairs of a text and a candidate, and so many rows on each side. */
const MOST = { pairs: 2, rows: 12, phrases: 5 };
const SIDE_COLUMNS = ['habit', 'variant', 'in_text', 'in_known', 'in_rivals', 'in_reference', 'note'];

const isOf =
  (pair: Row) =>
  (row: Row): boolean =>
    row.question === pair.question && row.author === pair.author;

/** Those against come first, and both sides get the same room. */
function pairTables(result: Result, pair: Row): Table[] {
  const [comparison] = tableIn(result, 'comparison');
  const [phrases] = tableIn(result, 'phrases');
  const cut = (table: Table, rows: readonly Row[], most: number, keys: readonly string[]): Table => ({
    ...withColumns({ ...table, rows: rows.slice(0, most) }, keys),
    note: rows.length > most ? `The first ${most} of ${rows.length}. The appendix has them all.` : undefined,
  });
  const sides = ['against', 'for'].map((side) => ({
    ...cut(
      comparison,
      comparison.rows.filter((row) => isOf(pair)(row) && row.side === side),
      MOST.rows,
      SIDE_COLUMNS,
    ),
    title: `Habits in ${pair.file} that point ${side === 'for' ? 'to' : 'away from'} ${pair.author}`,
  }));
  const shared = cut(phrases, phrases.rows.filter(isOf(pair)), MOST.phrases, [
    'phrase',
    'in_text',
    'in_known',
    'in_reference',
    'topical',
  ]);
  return [
    ...sides,
    ...(shared.rows.length
      ? [{ ...shared, title: `Rare phrases that ${pair.file} shares with ${pair.author} alone` }]
      : []),
  ];
}

function briefOf(result: Result, named: readonly string[]): Brief | undefined {
  const [balance] = tableIn(result, 'balance');
  if (balance.rows.length === 0) return undefined;
  const ofAnswers = balance.rows.filter(({ author }) => named.includes(String(author)));
  const pairs = ofAnswers.length > 0 ? ofAnswers : balance.rows;
  const rejected = tableIn(result, 'rejected').filter(({ rows }) => rows.length > 0);
  const late = rowsIn(result, 'habits').filter(({ origin }) => origin === POST_HOC);
  const sentences = [...groupBy(pairs, ({ question }) => question).values()].map((own) => {
    const sides = own.map(
      (pair) =>
        `${pair.for} point to ${pair.author}${pair.shared ? ` (${pair.shared} of them shared with another candidate)` : ''} and ${pair.against} away`,
    );
    return `Of the habits in ${own[0].file}, ${sides.join('; ')}. They illustrate the comparison, and add no weight to it.`;
  });
  return {
    conclusions: pairs.length > MOST_CONCLUSIONS ? [result.headline] : sentences,
    limits: rejected.map(
      ({ rows }) =>
        `The analyst rejected ${counted(rows.length, 'habit')}. The findings say what each would have shown.`,
    ),
    method: `A habit is a choice between variants of one thing, such as “u” and “you”. Publius counted every such choice that it knows of in the known texts, and then in the questioned ones. Each count is of one variant, out of the chances to choose it. ${NO_RATIO}`,
    tables: [
      { ...balance, note: undefined },
      ...(pairs.length > MOST.pairs ? [] : pairs.flatMap((pair) => pairTables(result, pair))),
      ...rejected,
    ],
    reliability: [
      'Nobody keeps to every habit, habits go together, and many people share each one, so the counts are no verdict and have no error rate.',
      ...(late.length
        ? [
            `The analyst added ${listed(late.map(({ habit }) => `“${habit}”`))} after seeing the questioned text. Some habit can be found for any theory in that way, so those are not counted.`,
          ]
        : []),
      ...(pairs.length > MOST.pairs ? ['The appendix lists the habits for and against each candidate.'] : []),
    ],
  };
}

export function habitsAccount(_: unknown, result: Result, named: readonly string[]): Account {
  const { language, texts, pooled, referenceAuthors } = result.summary;
  const telling = new Set(
    [...rowsIn(result, 'habits').filter(({ pairs }) => pairs), ...rowsIn(result, 'comparison')].map(
      ({ habit }) => habit,
    ),
  );
  const ofTelling = (table: Table): Table => ({
    ...table,
    rows: table.rows.filter(({ habit }) => telling.has(habit)),
  });
  const filled = result.tables.filter(({ rows }) => rows.length > 0);
  return {
    question: [
      texts
        ? 'Which habits of writing do the questioned texts share with each candidate, and which not?'
        : 'Which habits of writing tell the candidates apart?',
    ],
    assumptions: pooled ? [POOLED] : [],
    brief: briefOf(result, named),
    idle: ['choices', 'add', 'reject'],
    method: [
      `Publius looked for a fixed list of habits of spelling, contraction, punctuation, capitals, greetings, numbers and emoticons, as far as it knows them for the texts’ language (${languageName(String(language))}), and for misspellings that recur in the known${referenceAuthors ? ' and reference' : ''} texts. No questioned text had a say in that list. Addresses and program code were passed over.`,
      `A candidate with fewer than ${LEAST_CHANCES} chances of a habit was not judged by it. A variant tells two writers apart if one chooses it at least twice as often as the other, and the 95% intervals of their shares do not overlap.`,
      ...(texts
        ? [
            `A habit points to a candidate if the text has, mostly or repeatedly, a variant that tells the candidate from at least half of the others${referenceAuthors ? ', or from the reference authors' : ''}. It points away if the text has a variant that is rare in the candidate’s writing, or marks another and not them. ${NO_RATIO}`,
          ]
        : []),
    ],
    references: [GRANT],
    limitations: [
      'A keyboard, a spelling checker or predictive text can make or hide a habit, and people write differently to different readers.',
      'Habits are the easiest part of a style to imitate or to suppress.',
      'A short text has few chances. One use of a variant says little.',
    ],
    tables: [
      ...filled
        .filter(({ id }) => id === 'comparison')
        .map((table) =>
          withColumns(table, [...(texts === 1 ? [] : ['file']), 'author', 'side', ...SIDE_COLUMNS]),
        ),
      ...filled
        .filter(({ id }) => ['habits', 'consistency'].includes(id))
        .map(ofTelling)
        .map((table) => ({
          ...withColumns(
            table,
            table.columns.map(({ key }) => key).filter((key) => key !== 'pairs'),
          ),
          note: `${table.note} Only the habits that tell someone apart, or point somewhere, are printed.`,
        })),
    ],
    unprinted: ['counts', 'reference'],
  };
}
