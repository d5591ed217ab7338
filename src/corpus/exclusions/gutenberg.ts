import type { Exclusion } from '../reading.ts';
import { REASONS, excluded } from './reasons.ts';

const START = /^\*{3} ?START OF TH(?:E|IS) PROJECT\s+GUTENBERG[^*]{0,400}\*{3}|^\*END\* ?THE SMALL PRINT.*/im;
const END = /^(?:\*{3} ?)?END OF (?:TH(?:E|IS) )?PROJECT\s+GUTENBERG/im;
/** The volunteers' credit, which follows the start marker. */
const CREDIT =
  /^\s*(?:Produced by|E-?text prepared by|This e-?(?:text|book) was (?:produced|prepared)|Transcribed from)(?:.+(?:\r\n?|\n)){1,6}?(?=[ \t]*[\r\n])/i;

export function gutenbergExclusions(text: string): Exclusion[] {
  if (!/GUTENBERG|Gutenberg/.test(text)) return [];
  const [start, end] = [START.exec(text), END.exec(text)];
  const marked = start ? start.index + start[0].length : 0;
  const body = marked + (CREDIT.exec(text.slice(marked))?.[0].length ?? 0);
  return [
    ...(start ? [excluded(0, body, REASONS.gutenberg)] : []),
    ...(end ? [excluded(end.index, text.length, REASONS.gutenberg)] : []),
  ];
}
