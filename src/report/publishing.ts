import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { kebab, spelled } from '../core/wording.ts';
import type { Account } from '../studies/account.ts';
import type { Chart, Result } from '../studies/result.ts';
import { settingText, settingTitle, studyOf } from './content/names.ts';
import { accountOf } from './content/reported-run.ts';

// What a paper says of a run: a figure's caption, the methods, and the command that repeats it.

export interface Published {
  readonly study: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly result: Result;
}

export const widthOption = z.number().min(40).max(400).default(140).meta({
  title: 'Width, mm',
  description: 'The width of a PDF figure in millimetres, such as 85 for one column of two.',
});

/** They bear on no figure's content. */
const UNSAID = ['mostTexts', 'choices', 'names', 'shape', 'text', 'texts'];

export function captionOf(run: Published, { title }: Chart): string {
  const { idle = [] } = accountOf(run, []);
  const settings = Object.entries(run.options)
    .filter(([name, value]) => Boolean(value) && ![...idle, ...UNSAID].includes(name))
    .map(([name, value]) => [settingTitle(run.study, name), settingText(name, value, [])])
    .filter(([, text]) => text)
    .map(([name, text]) => `${name}: ${text}`);
  return `${title}. ${run.result.headline} ${[...settings, `Publius ${manifest.version}`].join('; ')}.`;
}

/** As a POSIX shell takes it. Double quotes, which Windows takes too, are used where they are safe. */
const quoted = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word)
    ? word
    : /[$`\\"!]/.test(word)
      ? `'${word.replaceAll("'", `'\\''`)}'`
      : `"${word}"`;

export const commandOf = (words: readonly string[]): string => ['publius', ...words].map(quoted).join(' ');

/** The flags for those options that are not at their defaults. A file goes by its name. */
export function flagsOf({ study, options }: Omit<Published, 'result'>): string[] {
  const { properties = {} } = z.toJSONSchema(studyOf(study)?.options ?? z.object({}), { io: 'input' });
  return Object.entries(options).flatMap(([name, value]) => {
    const [schema, flag] = [properties[name], `--${kebab(name)}`];
    if (
      typeof schema !== 'object' ||
      schema.readOnly ||
      JSON.stringify(value) === JSON.stringify(schema.default)
    )
      return [];
    if (name === 'closedSet') return value ? flag : '--open-set';
    if (typeof value === 'boolean') return value ? flag : schema.default ? `--no-${kebab(name)}` : [];
    if (name === 'set')
      return Object.entries(value as object).flatMap(([key, own]) => [flag, `${key}=${spelled(own)}`]);
    if (!Array.isArray(value)) return [flag, spelled(value)];
    return (schema.items as { format?: string }).format === 'whole'
      ? value.flatMap((own) => [flag, spelled(own)])
      : [flag, value.join()];
  });
}

export interface Methods extends Pick<Account, 'references'> {
  readonly paragraph: string;
  readonly command: string;
}

export function methodsOf(run: Published, command: string, program = manifest.version): Methods {
  const { method, validation, assumptions = [], references } = accountOf(run, []);
  const opening = `The analysis was made with Publius ${program} (${studyOf(run.study)?.title ?? run.study}).`;
  return {
    paragraph: [opening, ...method, ...(validation?.text ?? []), ...assumptions].join(' '),
    references: references.toSorted(),
    command,
  };
}

export const methodsText = ({ paragraph, references, command }: Methods): string =>
  `${[paragraph, ...(references.length ? [['References', ...references].join('\n')] : []), `To repeat it:\n${command}`].join('\n\n')}\n`;
