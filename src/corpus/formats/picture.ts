import { Problem } from '../../core/problem.ts';
import { pictureCount } from '../ocr/images.ts';
import { ILLEGIBLE, Scan, scanContent } from '../ocr/scan.ts';
import type { ReadOptions } from '../reading.ts';
import type { Content } from './content.ts';
import { NO_TEXT, pageNotes, runningText } from './pages.ts';

/** A scan or a photograph of typed text. */
export async function readPicture(bytes: Uint8Array, { recognised }: ReadOptions): Promise<Content> {
  if (!recognised) throw new Scan(Array.from({ length: await pictureCount(bytes) }, (_, at) => at + 1));
  const blank = [...recognised].flatMap(([number, lines]) => (lines.length === 0 ? number : []));
  if (blank.length === recognised.size) throw new Problem(ILLEGIBLE);
  return scanContent('picture', runningText([...recognised.values()]), pageNotes(blank, NO_TEXT));
}
