import { Problem } from './problem.ts';

type Values = Readonly<Record<string, unknown>>;

/** A saved study: its options, and the flags that name its texts. */
export interface StudyFile {
  readonly options: Values;
  readonly texts: Values;
}

export function studyFileOf(study: string, options: unknown, texts: Values): string {
  return `${JSON.stringify({ study, options, texts }, undefined, 2)}\n`;
}

const isValues = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parsed(content: string): unknown {
  try {
    // Trimming also takes off the byte order mark that some editors add.
    return JSON.parse(content.trim());
  } catch {
    return undefined;
  }
}

/** The options are left for the study to check. */
export function readStudyFile(content: string, name: string, study: string): StudyFile {
  const file = parsed(content);
  const { study: own, options, texts = {} } = isValues(file) ? file : ({} as Values);
  if (typeof own !== 'string' || !isValues(options) || !isValues(texts)) {
    throw new Problem(
      `"${name}" is not a study file: it should be JSON in UTF-8, with "study" and "options". Save it again.`,
    );
  }
  if (own !== study) throw new Problem(`"${name}" holds the study "${own}", not "${study}". Open it there.`);
  return { options, texts };
}
