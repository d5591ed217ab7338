import { z } from 'zod';
import { shown } from '../../core/cell.ts';
import { Problem } from '../../core/problem.ts';
import { listed } from '../../core/wording.ts';
import { ofAuthors } from '../../corpus/selection.ts';
import { compareStrings } from '../../math/lists.ts';
import { quantile, sum } from '../../math/statistics.ts';
import { rateOf } from '../../representation/term-matrix.ts';
import { findPhrase, phraseOf } from '../../text/phrase.ts';
import { tokenise } from '../../text/text.ts';
import { AUTHOR, FILE, TEXTS, USES, WORD, WORDS_COUNTED, decimal, integer } from '../common/columns.ts';
import { authorsOption } from '../common/options.ts';
import { IN_QUESTION, writersOf } from '../common/writers.ts';
import { tableOf, type Row, type RowOf } from '../result.ts';
import { KNOWN, QUESTIONED, defineStudy } from '../study.ts';
import { ratesAccount } from './accounts.ts';

const MOST_PHRASES = 50;
const WORDS_ADVICE = 'give a word or phrase, or several with commas between';
const RATE = decimal('rate', 'Per 1,000 words');

interface Use extends Row {
  readonly document: string;
  readonly file: string;
  readonly author: string;
  readonly rate: number;
  readonly count: number;
  readonly words: number;
}

type Pooled = RowOf<typeof COLUMNS> & { readonly rate: number };

function pooledRow(word: string, own: readonly Use[]): Pooled {
  const [count, words] = [sum(own.map((use) => use.count)), sum(own.map((use) => use.words))];
  const rates = own.map(({ rate }) => rate);
  const [lowest, median, highest] = [0, 0.5, 1].map((share) => quantile(rates, share));
  const using = own.filter((use) => use.count > 0).length;
  const rate = rateOf(count, words);
  return {
    word,
    author: own[0].author,
    rate,
    count,
    words,
    texts: own.length,
    using,
    lowest,
    median,
    highest,
  };
}

const POOLING = 'An author’s rate pools all their texts. The last three columns are rates of single texts.';
const COLUMNS = [
  WORD,
  AUTHOR,
  RATE,
  USES,
  WORDS_COUNTED,
  TEXTS,
  integer('using', 'Texts with it'),
  decimal('lowest', 'Lowest'),
  decimal('median', 'Median'),
  decimal('highest', 'Highest'),
];

function headlineOf(word: string, pooled: readonly Pooled[]): string {
  const own = pooled.filter((row) => row.word === word);
  if (own.every(({ count }) => count === 0)) return `“${word}” occurs in none of these texts.`;
  const known = own.filter(({ author }) => author !== IN_QUESTION).sort((a, b) => b.rate - a.rate);
  const named = known.length > 4 ? [known[0], known[known.length - 1]] : known;
  const parts = named.map(({ author, rate }) => `${shown(rate, 'number')} for ${author}`);
  const questioned = own
    .filter(({ author }) => author === IN_QUESTION)
    .map(({ rate, texts }) => `${shown(rate, 'number')} in the questioned ${texts === 1 ? 'text' : 'texts'}`);
  const spread = named.length < known.length ? [`between ${parts[1]} and ${parts[0]}`] : parts;
  return `Per 1,000 words, the rate of “${word}” is ${listed([...spread, ...questioned], 5)}.`;
}

export const rates = defineStudy({
  name: 'rates',
  title: 'Word rates',
  help: 'Show how often each author, and each questioned text, uses a word or phrase.',
  inputs: [KNOWN, { ...QUESTIONED, optional: true }],
  options: z.strictObject({
    words: z
      .array(z.string(), WORDS_ADVICE)
      .min(1, WORDS_ADVICE)
      .max(MOST_PHRASES, `give at most ${MOST_PHRASES} at a time`)
      .meta({
        title: 'Words or phrases',
        description: 'With commas between, such as: upon, whilst, as well as.',
      }),
    authors: authorsOption,
  }),
  isExploratory: true,
  account: ratesAccount,
  async run(documents, options) {
    const phrases = [...new Map(options.words.map((word) => [phraseOf(word).join(' '), word.trim()]))]
      .filter(([key]) => key !== '')
      .map(([, word]) => ({ word, tokens: phraseOf(word) }));
    if (phrases.length === 0) throw new Problem(`There is nothing to look for: ${WORDS_ADVICE}.`);
    const counted = writersOf(ofAuthors(documents, options.authors)).map(({ name: author, texts }) =>
      texts
        .toSorted((a, b) => compareStrings(a.name, b.name))
        .map(({ id, name, text: value, language }) => {
          const text = tokenise({ text: value, language });
          return phrases.map(({ tokens }): Use => {
            const [count, words] = [findPhrase(text, tokens).length, text.wordCount];
            return { document: id, file: name, author, rate: rateOf(count, words), count, words };
          });
        }),
    );
    const uses = phrases.map((_, phrase) => counted.map((texts) => texts.map((own) => own[phrase])));
    const pooled = phrases.flatMap(({ word }, phrase) => uses[phrase].map((own) => pooledRow(word, own)));
    const tables = phrases.map(({ word }, phrase) =>
      tableOf(phrase === 0 ? 'texts' : `texts-${phrase + 1}`, `“${word}” in each text`, {
        columns: [FILE, AUTHOR, RATE, USES, WORDS_COUNTED],
        rows: uses[phrase].flat(),
        charts: [
          {
            kind: 'histogram',
            title: `Rates of “${word}”`,
            value: 'rate',
            panel: 'author',
            marked: IN_QUESTION,
          },
        ],
      }),
    );
    const absent = phrases.filter(
      (_, phrase) => phrase > 0 && tables[phrase].rows.every(({ count }) => !count),
    );
    return {
      headline: headlineOf(phrases[0].word, pooled),
      summary: { words: phrases.map(({ word }) => word).join(', '), texts: tables[0].rows.length },
      tables: [
        tableOf('rates', 'Rates by author', { note: POOLING, columns: COLUMNS, rows: pooled }),
        ...tables,
      ],
      warnings: absent.length > 0 ? [`No text has ${listed(absent.map(({ word }) => `“${word}”`))}.`] : [],
    };
  },
});
