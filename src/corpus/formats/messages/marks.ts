import { matches } from '../../exclusions/reasons.ts';
import type { Exclusion } from '../../reading.ts';
import { WHY } from './reasons.ts';

const ESCAPED: Readonly<Record<string, string>> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };
/** `>>>` quotes all that follows it. */
const QUOTE = /^>>>\s[^]*|^> .*/gm;
const CODE = /```[^]+?```/g;

/** Slack and X escape these three characters and no others. */
export const unescaped = (text: string): string => text.replace(/&(?:amp|lt|gt);/g, (name) => ESCAPED[name]);

/** What Slack and Discord show as a quotation or as a block of code. */
export function blockExclusions(text: string): Exclusion[] {
  return [...matches(text, QUOTE, WHY.quote), ...matches(text, CODE, WHY.code)];
}
