import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { writeAtomically } from './disk.ts';

export interface Preference<Value> {
  read(dataFolder: string): Promise<Value>;
  write(dataFolder: string, value: Value): Promise<void>;
}

/** A convenience that the app remembers between launches. It never fails: a full disk must not keep a case shut. */
export function preference<Value>(file: string, schema: z.ZodType<Value>, usual: Value): Preference<Value> {
  return {
    read: (folder) =>
      readFile(join(folder, file), 'utf8')
        .then((json) => schema.parse(JSON.parse(json)))
        .catch(() => usual),
    write: (folder, value) =>
      mkdir(folder, { recursive: true })
        .then(() => writeAtomically(join(folder, file), JSON.stringify(value)))
        .catch(() => undefined),
  };
}

export const themeName = z.enum(['system', 'light', 'dark']);
export type Theme = z.infer<typeof themeName>;

/** Not in the page's own storage, which the browser host loses with each new port. */
export const chosenTheme = preference('theme.json', themeName, 'system');
