import { statement, type Signature, type Statement } from '../../case/statement.ts';
import { listed } from '../../core/wording.ts';
import { paragraphs, type Block } from '../document.ts';
import { momentText } from './tables.ts';

const LINE = '_'.repeat(44);
const titleOf = (key: keyof Statement): string => String(statement.shape[key].meta()?.title);

/** What the analyst typed, a paragraph for each that a blank line parts. */
export const typedBlocks = (text = ''): Block[] =>
  paragraphs('body', ...text.split(/\n\s*\n/).map((own) => own.trim()));

export const signedText = ({ name, at }: Signature): string =>
  `${name}, by typing their name in Publius on ${momentText(at)}`;

export function declarationBlocks(
  { declaration }: Statement,
  analyst: string,
  signature?: Signature,
): Block[] {
  const typed = typedBlocks(declaration);
  const pairs = signature
    ? ([
        ['Signed', signedText(signature)],
        ['By hand, if required', `\n${LINE}`],
      ] as const)
    : ([
        ['Name', analyst || LINE],
        ['Signature', `\n${LINE}`],
        ['Date', `\n${LINE}`],
      ] as const);
  return typed.length ? [...typed, { kind: 'facts', pairs }] : [];
}

/** Says what a court would miss. */
export function omissionsIn(given: Statement, hasReference: boolean): string[] {
  const needed = [
    'analyst',
    'qualifications',
    'instructions',
    ...(hasReference ? (['population'] as const) : []),
    'opinion',
    'declaration',
  ] as const;
  const missing = needed.filter((key) => !given[key]?.trim()).map((key) => titleOf(key).toLowerCase());
  return missing.length
    ? [`The signed report lacks the ${listed(missing, Infinity)}, which a court will expect.`]
    : [];
}

export const statementRows = (given: Statement): Record<'fact' | 'value', string>[] =>
  (Object.keys(statement.shape) as (keyof Statement)[]).flatMap((key) =>
    key !== 'analyst' && given[key] ? { fact: titleOf(key), value: given[key] } : [],
  );
