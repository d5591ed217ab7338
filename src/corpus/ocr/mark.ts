import type { Metadata } from '../document.ts';

/** A text's metadata says that OCR read it, so the mark goes wherever the text does: into cases, runs and reports. */
const READ_BY = 'read by';
const [UNCORRECTED, CORRECTED] = ['OCR, uncorrected', 'OCR, corrected'];

type Marked = { readonly metadata: Metadata };

export const ocrMetadata = (isCorrected: boolean): Metadata => ({
  [READ_BY]: isCorrected ? CORRECTED : UNCORRECTED,
});

/** The mark in words, if the text has one. */
export function ocrMarkOf({ metadata }: Marked): string | undefined {
  return [UNCORRECTED, CORRECTED].find((mark) => mark === metadata[READ_BY]);
}

/** True until the analyst has said that the whole text agrees with its image. */
export const isUncorrected = (text: Marked): boolean => ocrMarkOf(text) === UNCORRECTED;
