import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { diffChars } from 'diff';
import { range } from '../src/math/lists.ts';
import { sum } from '../src/math/statistics.ts';
import { corpus, scratch } from './places.ts';
import { publius } from './process.ts';
import { scanOf, type Scanning } from './scans.ts';
import type { Suite } from './suite.ts';

const PAGES = 2;
const PAGE_WORDS = 350;
const SERIF = 'Liberation Serif';
const KINDS: Readonly<Record<string, Scanning>> = {
  'Serif, 300 dpi': { font: SERIF },
  'Sans serif, 300 dpi': {},
  'Typewriter, 200 dpi': { font: 'Liberation Mono', dpi: 200 },
  'Serif, 100 dpi': { font: SERIF, dpi: 100 },
  'Serif, 200 dpi, on its side': { font: SERIF, dpi: 200, degrees: 90 },
  'Serif, 200 dpi, as a photograph: 3° askew, blurred, grainy, shaded': {
    font: SERIF,
    dpi: 200,
    degrees: 3,
    isPhotograph: true,
  },
};

const flat = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Characters that were dropped, added or replaced. */
function errorsIn(read: string, printed: string): number {
  const changes = diffChars(printed, read);
  return sum(
    changes.map(({ added, removed, count }, at) =>
      removed
        ? count
        : added
          ? Math.max(0, count - (changes[at - 1]?.removed ? changes[at - 1].count : 0))
          : 0,
    ),
  );
}

export const ocr: Suite = {
  name: 'ocr',
  async *run() {
    const novel = readFileSync(corpus('novels', 'Dickens_Hard.txt'), 'utf8');
    const words = flat(novel.replaceAll('_', '')).split(' ').slice(5000);
    const pages = range(PAGES).map((at) => words.slice(at * PAGE_WORDS, (at + 1) * PAGE_WORDS).join(' '));
    const printed = pages.join(' ');
    for (const [what, scanning] of Object.entries(KINDS)) {
      const folder = scratch('ocr');
      pages.forEach((page, at) =>
        writeFileSync(join(folder, `${at}.jpg`), scanOf(page, scanning).toBuffer('image/jpeg', 85)),
      );
      const read = flat((await publius('text', folder)).output);
      const percent = (100 * errorsIn(read, printed)) / printed.length;
      yield { what, measured: `${percent.toFixed(2)}% of ${printed.length} characters wrong` };
    }
  },
};
