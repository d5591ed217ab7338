import { counted } from '../../src/core/wording.ts';
import type { Table } from '../../src/studies/result.ts';
import { api } from '../api/client.ts';
import { save } from '../parts/save.ts';
import { toast } from '../shell/toast.svelte.ts';
import { tabSeparated } from './rows.ts';

export async function saveCsv({ title, columns, rows }: Table): Promise<void> {
  const response = await api.csv.$post({ json: { columns: [...columns], rows: [...rows] } });
  save(await response.blob(), title, 'csv');
}

export async function saveLatex({ id, title, note, columns, rows }: Table): Promise<void> {
  const response = await api.latex.$post({
    json: { id, title, note, columns: [...columns], rows: [...rows] },
  });
  save(await response.blob(), title, 'tex');
}

export async function copyTable(table: Table): Promise<void> {
  await navigator.clipboard.writeText(tabSeparated(table));
  toast.say(`Copied ${counted(table.rows.length, 'row')}.`);
}
