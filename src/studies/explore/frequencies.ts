import { counted } from '../../core/wording.ts';
import { columnSums } from '../../representation/scaling.ts';
import { countTerms } from '../../representation/term-matrix.ts';
import { RANK, decimal, integer, nominal } from '../common/columns.ts';
import { tableOf } from '../result.ts';
import { defineStudy } from '../study.ts';
import { accountOf } from './account.ts';
import { corpusOf } from './corpus.ts';
import { INPUTS, manyTexts, tableOptions } from './options.ts';
import { itemsInWords, profilesOf } from './profiles.ts';
import { styloTable, styloWordList } from './stylo-files.ts';
import { inOrder, matrixColumns, sampleCells } from './samples.ts';

export const frequencies = defineStudy({
  name: 'frequencies',
  title: 'Frequencies',
  help: 'Make a table of the most frequent words, characters or tags in each text.',
  inputs: INPUTS,
  options: tableOptions.extend(manyTexts),
  tasks: [countTerms],
  isExploratory: true,
  async run(documents, options, compute) {
    const corpus = await corpusOf(documents, options, compute, 1);
    const { samples, noun } = corpus;
    const { items, rows, warnings } = profilesOf(corpus, options);
    const order = inOrder(samples);
    const names = items.map(({ name }) => name);
    const isMixed = corpus.matrices.length > 1;
    const headings = items.map(({ name, feature }) => (isMixed ? `${feature}:${name}` : name));
    const table = tableOf('frequencies', 'Frequencies', {
      note: `Each item as a percentage of all that the ${noun} has, with the most frequent first.`,
      columns: matrixColumns(headings),
      rows: order.map((at) => sampleCells(samples[at], rows[at])),
    });
    const sums = columnSums(rows);
    const ranking = tableOf('items', 'Items', {
      columns: [nominal('item', 'Item'), RANK, decimal('mean', 'Mean, %'), integer('texts', `In ${noun}s`)],
      rows: items.map(({ name, feature, texts }, k) => ({
        item: name,
        feature,
        rank: options.startAt + k,
        mean: sums[k] / rows.length,
        texts,
      })),
    });
    const labels = order.map((at) => samples[at].styloName);
    return {
      headline: `${itemsInWords(items.length, options)} in ${counted(samples.length, noun)}.`,
      summary: { texts: samples.length, items: items.length },
      tables: [table, ranking],
      files: [
        {
          format: 'stylo',
          name: 'table_with_frequencies.txt',
          text: styloTable(
            labels,
            headings,
            order.map((at) => rows[at]),
          ),
        },
        { format: 'word-list', name: 'wordlist.txt', text: styloWordList(names) },
      ],
      warnings: [...corpus.warnings, ...warnings],
    };
  },
  account: (options) =>
    accountOf(options, {
      question: ['How often does each text use the most frequent items?'],
      method: [],
      unprinted: ['frequencies'],
    }),
});
