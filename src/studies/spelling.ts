import { z } from 'zod';
import { counted, listed } from '../core/wording.ts';
import { compareStrings } from '../math/lists.ts';
import { sum } from '../math/statistics.ts';
import { USES, nominal } from './common/columns.ts';
import { respellerOf, spellingOption } from './common/spelling.ts';
import { tableOf } from './result.ts';
import { KNOWN, QUESTIONED, defineStudy } from './study.ts';

const MOST_ROWS = 2000;

export const spellingPreview = defineStudy({
  name: 'spelling',
  title: 'Spelling',
  help: 'Show which words of the texts some spelling rules would change, and in whose texts.',
  inputs: [
    { ...KNOWN, optional: true },
    { ...QUESTIONED, optional: true },
  ],
  options: z.strictObject({ spelling: spellingOption }),
  isLookup: true,
  isExploratory: true,
  readsAsSpelled: true,
  run(documents, { spelling }) {
    const respell = respellerOf(spelling) ?? String;
    const words = new Map<string, { count: number; writers: Set<string> }>();
    for (const { text, role, author } of documents) {
      for (const [word] of text.matchAll(/(?:[\p{L}\p{M}]|&#?\w+;)+|&/gu)) {
        const own = words.get(word) ?? { count: 0, writers: new Set() };
        own.count++;
        own.writers.add(role === 'questioned' ? 'Questioned' : author);
        words.set(word, own);
      }
    }
    const rows = [...words]
      .map(([from, { count, writers }]) => ({
        from,
        to: respell(from),
        count,
        writers: listed([...writers].sort()),
      }))
      .filter(({ from, to }) => from !== to)
      .sort((a, b) => b.count - a.count || compareStrings(a.from, b.from));
    const [changed, all] = [rows, [...words.values()]].map((own) => sum(own.map(({ count }) => count)));
    return Promise.resolve({
      headline: `The rules change ${changed.toLocaleString('en')} of ${counted(all, 'word')}, in ${counted(rows.length, 'form')}.`,
      summary: { words: all, changed, forms: rows.length },
      tables: [
        tableOf('changes', 'What the rules change', {
          note: rows.length > MOST_ROWS ? `The ${MOST_ROWS.toLocaleString('en')} commonest.` : undefined,
          columns: [
            nominal('from', 'As written'),
            nominal('to', 'As analysed'),
            USES,
            nominal('writers', 'In the texts of'),
          ],
          rows: rows.slice(0, MOST_ROWS),
        }),
      ],
    });
  },
});
