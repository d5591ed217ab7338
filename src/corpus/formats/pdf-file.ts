import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getDocument, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { Problem } from '../../core/problem.ts';
import { ENCRYPTED } from '../causes.ts';
import { LIMITS } from '../limits.ts';

const PDF_JS = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));

/** Opens a PDF for as long as the work takes. Character maps, fonts and decoders come from the package's folder. */
export async function withPdf<T>(bytes: Uint8Array, work: (pdf: PDFDocumentProxy) => Promise<T>): Promise<T> {
  const loading = getDocument({
    // The library takes its input's memory for its own, so it gets a copy.
    data: new Uint8Array(bytes),
    cMapUrl: `${PDF_JS}/cmaps/`,
    standardFontDataUrl: `${PDF_JS}/standard_fonts/`,
    wasmUrl: `${PDF_JS}/wasm/`,
    maxImageSize: LIMITS.pixels,
    isEvalSupported: false,
    verbosity: 0,
  });
  try {
    return await work(await loading.promise);
  } catch (error) {
    throw error instanceof Error && error.name === 'PasswordException' ? new Problem(ENCRYPTED) : error;
  } finally {
    await loading.destroy();
  }
}
