import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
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
    : /[$`"!]|\\(?:\\|$)/.test(word)
      ? `'${word.replaceAll("'", `'\\''`)}'`
      : `"${word}"`;

export const commandOf = (words: readonly string[]): string => ['publius', ...words].map(quoted).join(' ');

/** A study's flags would take the case's texts and rules as they are now, so a stored run goes by its number. */
export const repeatCommand = (folder: string, run: number): string =>
  commandOf(['case', 'repeat', folder, String(run)]);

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
