import type { z } from 'zod';
import { counted, listed } from './wording.ts';

/** What to give in place of a value that was refused, where its schema has no words of its own. */
export function whatToGive(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_value':
      return `give one of: ${issue.values.join(', ')}`;
    case 'invalid_type':
      if (issue.expected === 'int') return 'give a whole number';
      if (issue.expected === 'number') return 'give a plain number, such as 1000 or 0.5';
      return issue.input === undefined ? 'give a value' : 'give a value of another kind';
    case 'too_small':
      if (issue.origin === 'string') return 'type something';
      if (issue.origin === 'array') return `choose at least ${issue.minimum}`;
      return `give ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
    case 'too_big':
      if (issue.origin === 'string') return `type at most ${counted(Number(issue.maximum), 'character')}`;
      if (issue.origin === 'array') return `choose at most ${issue.maximum}`;
      return `give ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`;
    case 'unrecognized_keys':
      return `there is no setting ${listed(issue.keys.map((key) => `“${key}”`))}`;
    default:
      return 'give another value';
  }
}

/** For `safeParse`. */
export const PLAINLY = { error: whatToGive };

/** A fault as a sentence, with the title of its setting if it has one. */
export function faultText(message: string, title?: string): string {
  const sentence = `${message.charAt(0).toUpperCase()}${message.slice(1)}${/[.?]$/.test(message) ? '' : '.'}`;
  return title ? `The setting “${title}” cannot be used. ${sentence}` : sentence;
}
