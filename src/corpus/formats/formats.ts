import { extensionOf } from '../paths.ts';
import type { Reader } from './content.ts';
import { readPlain } from './plain.ts';

/** Each reader is loaded when it is first needed, so that plain text never pays for the others. */
const FORMATS: readonly { readonly extensions: readonly string[]; load(): Promise<Reader> }[] = [
  { extensions: ['csv', 'tsv', 'tab'], load: async () => (await import('./csv.ts')).readCsv },
  { extensions: ['json', 'jsonl', 'ndjson'], load: async () => (await import('./json.ts')).readJson },
];

export async function readerFor(path: string): Promise<Reader> {
  const extension = extensionOf(path);
  return FORMATS.find(({ extensions }) => extensions.includes(extension))?.load() ?? readPlain;
}
