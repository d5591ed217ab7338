import { counted } from '../../core/wording.ts';
import { columnSums } from '../../representation/scaling.ts';
import { countTerms } from '../../representation/term-matrix.ts';
import { RANK, decimal, integer, nominal } from '../common/columns.ts';
import { tableOf } from '../result.ts';
import { defineStudy } from '../study.ts';
import { accountOf } from './account.ts';
import { materialOf } from './material.ts';
import { INPUTS, tableOptions } from './options.ts';
import { itemsInWords, profilesOf } from './profiles.ts';
import { styloTable, styloWordList } from './stylo-files.ts';
import { inOrder, matrixColumns, subjectCells } from './subjects.ts';

export const frequencies = defineStudy({
  name: 'frequencies',
  title: 'Frequencies',
  help: 'Make a table of the most frequent words, characters or tags in each text.',
  inputs: INPUTS,
  options: tableOptions,
  tasks: [countTerms],
  isExploratory: true,
  async run(documents, options, compute) {
    const material = await materialOf(documents, options, compute, 1);
    const { subjects, noun } = material;
    const { items, rows, warnings } = profilesOf(material, options);
    const order = inOrder(subjects);
    const names = items.map(({ name }) => name);
    const isMixed = material.matrices.length > 1;
    const headings = items.map(({ name, feature }) => (isMixed ? `${feature}:${name}` : name));
    const table = tableOf('frequencies', 'Frequencies', {
      note: `Each item as a percentage of all that the ${noun} has, with the most frequent first.`,
      columns: matrixColumns(headings),
      rows: order.map((at) => subjectCells(subjects[at], rows[at])),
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
    const labels = order.map((at) => subjects[at].styloName);
    return {
      headline: `${itemsInWords(items.length, options)} in ${counted(subjects.length, noun)}.`,
      summary: { texts: subjects.length, items: items.length },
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
      warnings: [...material.warnings, ...warnings],
    };
  },
  account: (options) =>
    accountOf(options, {
      question: ['How often does each text use the most frequent items?'],
      method: [],
      unprinted: ['frequencies'],
    }),
});
