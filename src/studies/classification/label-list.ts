import { z } from 'zod';
import { counted, listed } from '../../core/wording.ts';
import { cellOf, columnsOf, labelReader } from '../../corpus/labels.ts';
import { groupBy } from '../../math/lists.ts';
import { TEXTS, integer, nominal } from '../common/columns.ts';
import { LABELLED } from '../common/options.ts';
import { tableOf } from '../result.ts';
import { defineStudy } from '../study.ts';

const MOST_LISTED = 200;

export const labelList = defineStudy({
  name: 'labels',
  title: 'Labels',
  help: 'List the columns of metadata that can serve as the class, with their commonest labels.',
  inputs: [{ ...LABELLED, isAnonymous: true }],
  options: z.strictObject({}),
  isLookup: true,
  isExploratory: true,
  async run(documents) {
    const columns = columnsOf(documents);
    const rows = [undefined, ...columns].flatMap((column) => {
      const cells = documents.map((text) => cellOf(text, column));
      const sets = cells.map(column ? labelReader(cells) : (cell): string[] => (cell ? [cell] : []));
      const uses = sets.flatMap((labels) => labels.map((label) => ({ label, hasOthers: labels.length > 1 })));
      return [...groupBy(uses, ({ label }) => label)]
        .sort(([, a], [, b]) => b.length - a.length)
        .slice(0, MOST_LISTED)
        .map(([label, own]) => ({
          column: column ?? 'author',
          label,
          texts: own.length,
          with_others: own.filter(({ hasOthers }) => hasOthers).length,
        }));
    });
    return {
      headline: `Beside their authors, the known texts have ${counted(columns.length, 'column')}${columns.length ? `: ${listed(columns, 12)}` : ''}.`,
      summary: { columns: columns.length },
      tables: [
        tableOf('labels', 'Labels', {
          columns: [
            nominal('column', 'Column'),
            nominal('label', 'Label'),
            TEXTS,
            integer('with_others', 'With other labels'),
          ],
          rows,
        }),
      ],
    };
  },
});
