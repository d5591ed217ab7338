import type { Change } from 'diff';
import { z } from 'zod';
import { Problem } from '../core/problem.ts';
import { counted } from '../core/wording.ts';
import { isUncorrected, ocrMarkOf, ocrMetadata } from '../corpus/ocr/mark.ts';
import { ownWords } from '../corpus/reading.ts';
import { storeWords, textsAt, type Target } from './contents.ts';
import type { Revision } from './edits.ts';
import type { StoredText } from './format.ts';

/** The analyst's reading of a scan. `isChecked` is their word that all of it now agrees with the image. */
export const correction = z.object({
  kind: z.literal('correct'),
  id: z.string(),
  /** Without it, the words stay as they are. */
  text: z.string().optional(),
  isChecked: z.boolean(),
});

/** The stretch of the old text from `start` on, and what takes its place. */
interface Replacement {
  start: number;
  old: string;
  now: string;
}

const MOST_LOGGED = 100;
const LONGEST_LOGGED = 80;

function replacementsOf(changes: readonly Change[]): Replacement[] {
  const all: Replacement[] = [];
  let start = 0;
  for (const { added, removed, value } of changes) {
    const last = all.at(-1);
    if (added && last && last.start + last.old.length === start) last.now += value;
    else if (added || removed) all.push({ start, old: removed ? value : '', now: added ? value : '' });
    if (!added) start += value.length;
  }
  return all;
}

/** Where a place of the old text is in the new. One inside a replaced stretch goes to its start, or to its end. */
function moved(place: number, replacements: readonly Replacement[], isEnd: boolean): number {
  let shift = 0;
  for (const { start, old, now } of replacements) {
    if (place <= start) break;
    if (place < start + old.length) return start + shift + (isEnd ? now.length : 0);
    shift += now.length - old.length;
  }
  return place + shift;
}

function logOf(name: string, replacements: readonly Replacement[], isChecked: boolean): string {
  const state = isChecked ? 'checked against its image' : 'not yet checked';
  if (replacements.length === 0) return `Marked the OCR text of "${name}" as ${state}`;
  const quoted = (words: string): string =>
    JSON.stringify(words.length > LONGEST_LOGGED ? `${words.slice(0, LONGEST_LOGGED)}…` : words);
  const told = replacements.slice(0, MOST_LOGGED).map(({ old, now }) => `${quoted(old)} to ${quoted(now)}`);
  const rest = replacements.length > MOST_LOGGED ? ', …' : '';
  return `Corrected the OCR text of "${name}" in ${counted(replacements.length, 'place')} (${state}): ${told.join(', ')}${rest}`;
}

/** Stores the corrected words. The exhibit stays as it is, and each exclusion stays with its passage. */
export async function corrected(
  into: Target,
  text: StoredText,
  { text: typed, isChecked }: z.infer<typeof correction>,
): Promise<Omit<Revision, 'basis'>> {
  if (!ocrMarkOf(text))
    throw new Problem(`"${text.name}" was not read by OCR, so its words stay as its file has them.`);
  const [before] = await textsAt(into.folder, [text.original]);
  const after = typed?.replace(/\r\n?/g, '\n') ?? before;
  if (!/\p{L}/u.test(after))
    throw new Problem(`That would leave "${text.name}" without words. Remove the text instead.`);
  const { diffWordsWithSpace } = await import('diff');
  const replacements = replacementsOf(diffWordsWithSpace(before, after));
  const did = logOf(text.name, replacements, isChecked);
  if (after === before && isChecked !== isUncorrected(text)) return { did, texts: [] };
  const exclusions = text.exclusions
    .map((own) => ({
      ...own,
      start: moved(own.start, replacements, false),
      end: moved(own.end, replacements, true),
    }))
    .filter(({ start, end }) => start < end);
  const { analysed, originals } = await storeWords(into, [ownWords(after, exclusions)], [after]);
  const metadata = { ...text.metadata, ...ocrMetadata(isChecked) };
  return { did, texts: [{ ...text, metadata, exclusions, original: originals[0], analysed: analysed[0] }] };
}
