import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Option, type Command } from 'commander';
import { z } from 'zod';
import { PLAINLY } from '../core/invalid.ts';
import { Problem } from '../core/problem.ts';
import { fileTooLarge, kebab } from '../core/wording.ts';
import type { GivenFile } from '../studies/file-option.ts';

type Schema = z.core.JSONSchema.JSONSchema;

/** What a user typed, as the number or truth value that it spells, if any. */
function scalar(typed: string): string | number | boolean {
  if (typed === 'true' || typed === 'false') return typed === 'true';
  return typed.trim() === '' || Number.isNaN(Number(typed)) ? typed : Number(typed);
}

export function fileAt(path: string): GivenFile {
  const status = statSync(path, { throwIfNoEntry: false });
  if (!status?.isFile()) throw new Problem(`There is no file "${path}". Check its path.`);
  const fault = fileTooLarge(path, status.size);
  if (fault) throw new Problem(fault);
  return { name: basename(path), base64: readFileSync(path, 'base64') };
}

export function nameOrFile<Name extends string>(typed: string, names: readonly Name[]): Name | GivenFile {
  const name = names.find((own) => own === typed.toLowerCase());
  if (!name && !existsSync(typed))
    throw new Problem(`There is no file "${typed}". Give a file, or one of: ${names.join(', ')}.`);
  return name ?? fileAt(typed);
}

function parser(schema: Schema): (typed: string, earlier?: unknown) => unknown {
  if (schema.format === 'file') return fileAt;
  if (schema.format === 'name-or-file')
    return (typed) => nameOrFile(typed, schema.anyOf![0].enum!.map(String));
  if (schema.type === 'string') return (typed) => (schema.enum ? typed.toLowerCase() : typed);
  if (schema.type === 'array') {
    const items = typeof schema.items === 'object' && !Array.isArray(schema.items) ? schema.items : {};
    const item = parser(items);
    return (typed, earlier = []) => [
      ...(earlier as unknown[]),
      ...(items.format === 'whole' ? [typed] : typed.split(',')).map((part) => item(part.trim())),
    ];
  }
  if (schema.type !== 'object') return scalar;
  return (typed, earlier) => {
    const [key, ...value] = typed.split('=');
    return { ...(earlier as object), [key]: scalar(value.join('=')) };
  };
}

const PLACEHOLDERS: Readonly<Record<string, string>> = {
  file: 'file',
  path: 'file',
  'name-or-file': 'name|file',
  array: 'list',
  object: 'key=value',
  integer: 'n',
  number: 'x',
};

/** Gives a command one flag for each option of a schema. Defaults are left to the schema. */
export function addFlags(command: Command, options: z.ZodObject): void {
  const { properties = {} } = z.toJSONSchema(options, { io: 'input' });
  for (const [name, schema] of Object.entries(properties as Record<string, Schema>)) {
    if (schema.readOnly) continue;
    const choices = schema.enum && `One of: ${schema.enum.join(', ')}.`;
    const isPlain = ['string', 'number'].includes(typeof schema.default);
    const usual = isPlain && `Default: ${JSON.stringify(schema.default)}.`;
    const help = [schema.description ?? schema.title, choices, usual].filter(Boolean).join(' ');
    if (schema.type === 'boolean') command.option(`--${schema.default ? 'no-' : ''}${kebab(name)}`, help);
    else {
      const placeholder = PLACEHOLDERS[String(schema.format ?? schema.type)] ?? 'value';
      command.addOption(new Option(`--${kebab(name)} <${placeholder}>`, help).argParser(parser(schema)));
    }
  }
}

/** The flags that belong to a schema, checked. Wrong usage ends the command. */
export function checkedFlags<Options>(command: Command, options: z.ZodObject & z.ZodType<Options>): Options {
  const given = Object.entries(command.opts()).filter(([name]) => name in options.shape);
  const parsed = options.safeParse(Object.fromEntries(given), PLAINLY);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) =>
    path.length
      ? `--${kebab(String(path[0]))}: ${path[0] === 'set' && path[1] ? `${String(path[1])}: ` : ''}${message}`
      : message,
  );
  return command.error(`error: ${faults.join('\n')}`);
}
