import { decimal, nominal } from '../../src/studies/common/columns.ts';
import { tableOf } from '../../src/studies/result.ts';

// A test for the compiler: `npm run check` fails if a line that is marked as an error is accepted.

const columns = [nominal('word', 'Word'), decimal('rate', 'Rate')];
const rows = [{ word: 'upon', rate: 3.2, name: 'not shown' }];

tableOf('right', '', { columns, rows, charts: [{ kind: 'bars', label: 'name', values: ['rate'] }] });
// @ts-expect-error The row lacks a cell.
tableOf('lacking', '', { columns, rows: [{ word: 'upon' }] });
// @ts-expect-error The key is misspelt.
tableOf('misspelt', '', { columns, rows: [{ word: 'upon', rates: 3.2 }] });
// @ts-expect-error The chart measures what is no column.
tableOf('bars', '', { columns, rows, charts: [{ kind: 'bars', label: 'word', values: ['count'] }] });
// @ts-expect-error The chart is named by what no row has.
tableOf('named', '', { columns, rows, charts: [{ kind: 'bars', label: 'item', values: ['rate'] }] });
