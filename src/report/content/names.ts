import type { z } from 'zod';
import type { StoredText } from '../../case/format.ts';
import { spelled } from '../../core/wording.ts';
import { FAMILIES, FEATURES } from '../../features/families.ts';
import { METHODS } from '../../methods/attribution/methods.ts';
import { VERIFIERS } from '../../methods/verification/verifiers.ts';
import type { Table } from '../../studies/result.ts';
import { STUDIES } from '../../studies/studies.ts';
import type { Study } from '../../studies/study.ts';

// A report gives everything the name that the window shows, and never the id that a run stores.

const LABELS = new Map(
  [...VERIFIERS, ...METHODS, ...FAMILIES, ...FEATURES].map(({ id, label }) => [id, label]),
);
/** The options and the columns that hold such ids, perhaps several with + between them. */
const HOLDING_IDS = ['method', 'methods', 'feature', 'features', 'sets'];
const HOLDING_TEXTS = ['text', 'texts'];

export const studyOf = (name: string): Study | undefined => STUDIES.find((study) => study.name === name);
export const titleOf = (study: string): string => studyOf(study)?.title ?? study;
export const nameOfRun = ({ id, study }: { id: number; study: string }): string =>
  `Run ${id}: ${titleOf(study)}`;

const titleIn = (options: z.ZodObject | undefined, name: string): string | undefined =>
  (options?.shape[name] as z.ZodType | undefined)?.meta()?.title;

const labelled = (ids: string): string =>
  ids
    .split('+')
    .map((id) => LABELS.get(id) ?? id)
    .join(' + ');

export const settingTitle = (study: string, name: string): string =>
  titleIn(studyOf(study)?.options, name) ?? name;

function featureOptionsText(values: object): string {
  const each = Object.entries(values).map(([key, value]) => {
    const feature = FEATURES.find(({ id }) => key.startsWith(`${id}.`));
    const title = feature && titleIn(feature.options, key.slice(feature.id.length + 1));
    return `${title ? `${feature.label}, ${title.toLowerCase()}` : key}: ${spelled(value)}`;
  });
  return each.join('; ');
}

/** An option's value in words. Nothing where it is not set. */
export function settingText(
  name: string,
  value: unknown,
  texts: readonly Pick<StoredText, 'id' | 'name'>[],
): string {
  const values = [value ?? []].flat() as unknown[];
  if (name === 'set') return featureOptionsText(value ?? {});
  if (HOLDING_IDS.includes(name)) return spelled(values.map((own) => labelled(spelled(own))));
  if (HOLDING_TEXTS.includes(name))
    return spelled(values.map((own) => texts.find(({ id }) => id === own)?.name ?? own));
  return spelled(value);
}

export function withLabels(table: Table): Table {
  const keys = table.columns.map(({ key }) => key).filter((key) => HOLDING_IDS.includes(key));
  const rows = table.rows.map((row) => ({
    ...row,
    ...Object.fromEntries(
      keys.flatMap((key) => (typeof row[key] === 'string' ? [[key, labelled(row[key])]] : [])),
    ),
  }));
  return keys.length > 0 ? { ...table, rows } : table;
}
