import { counted, listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { isUncorrected, ocrMarkOf } from '../../corpus/ocr/mark.ts';
import { groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { about } from './amounts.ts';
import type { Finding } from './finding.ts';

/** From this share of its words, OCR in another candidate's texts or in the reference bears on an answer. */
const TELLING = 0.05;
const MOSTLY = 0.5;

/** Features that count only listed words, or lengths, so that no misread letter or mark can be one of their items. */
const SURVIVING = [
  'lexical.function-words',
  'stylistic.adverbs',
  'stylistic.modals',
  'stylistic.word-length',
];

export const OCR_NOTE =
  'Spelling and punctuation are not shown, since a text was read by OCR and has not been corrected.';

export const survivesOcr = (feature: string): boolean => SURVIVING.includes(feature);

export function uncorrectedScans(documents: readonly Document[]): Finding[] {
  const scans = documents.filter(isUncorrected);
  const finding = `${counted(scans.length, 'text was', 'texts were')} read by OCR and not corrected, so spelling and punctuation are not trusted`;
  return about('ocr', scans, finding);
}

/** A line for any result, on the texts that OCR read and that no finding names. */
export function ocrMarks(documents: readonly Document[], findings: readonly Finding[]): string[] {
  const isTold = findings.some(({ kind }) => kind === 'ocr');
  const scans = documents.filter((text) => ocrMarkOf(text) && !(isTold && isUncorrected(text)));
  return Array.from(
    groupBy(scans, ocrMarkOf),
    ([mark, own]) => `Read by ${mark}: ${listed(own.map(({ name }) => name))}.`,
  );
}

/** How uncorrected OCR bears on a text's answer for a candidate, by the names of the caps. */
export function ocrBearing(
  documents: readonly Document[],
): (text: Document, nearest: string) => ('scanned' | 'ocr' | 'comparedOcr')[] {
  const wordsIn = (texts: readonly Document[]): number => sum(texts.map(({ words }) => words));
  // The reference is one side, under no candidate's name.
  const sides = groupBy(
    documents.filter(({ role, text }) => role !== 'questioned' && text !== ''),
    ({ role, author }) => (role === 'known' ? author : undefined),
  );
  const shares = new Map(
    Array.from(sides, ([side, own]) => [
      side,
      wordsIn(own.filter(isUncorrected)) / Math.max(1, wordsIn(own)),
    ]),
  );
  const isTelling = [...shares.values()].some((share) => share >= TELLING);
  const isUneven = [...shares.values()].some((share) => share < MOSTLY);
  return (text, nearest) => {
    const share = shares.get(nearest) ?? 0;
    if (isUncorrected(text)) return [share >= MOSTLY && isUneven ? 'scanned' : 'ocr'];
    return share > 0 || isTelling ? ['comparedOcr'] : [];
  };
}
