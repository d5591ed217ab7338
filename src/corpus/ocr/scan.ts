import { Problem } from '../../core/problem.ts';
import type { Content } from '../formats/content.ts';
import { ocrMetadata } from './mark.ts';

export const ILLEGIBLE =
  'it is a picture in which OCR finds no legible typed text in Latin letters. Scan it again at 300 dpi, or type it out';

/** A reader's call for OCR of some pages, counted from 1. It is then asked again, and told what they say. */
export class Scan extends Problem {
  constructor(readonly pages: readonly number[]) {
    super('it is a scan that needs OCR');
  }
}

/** Text that OCR read, in whole or in part, here or in the scanner. */
export function scanContent(format: string, original: string, notes: readonly string[]): Content {
  return {
    format,
    notes: ['Read by OCR, which can mistake letters and punctuation.', ...notes],
    pieces: [{ original, metadata: ocrMetadata(false) }],
  };
}
