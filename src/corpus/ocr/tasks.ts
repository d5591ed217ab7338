import { defineTask } from '../../core/compute.ts';
import { causeOf } from '../causes.ts';
import { bytesOf } from '../disk.ts';
import type { Line } from '../formats/pages.ts';
import type { ReadRequest } from '../requests.ts';

/** One page of a scan, for the window. */
export interface PageView {
  readonly pages: number;
  /** A `data:` address. */
  readonly image: string;
}

/** Gives the page's lines, or why it cannot be read. */
export const recognisePage = defineTask(
  'ocr.page',
  async ({ file, page }: { file: ReadRequest; page: number }): Promise<Line[] | string> => {
    const [{ withPage }, { recognise }] = await Promise.all([
      import('./images.ts'),
      import('./recognise.ts'),
    ]);
    try {
      return await withPage('bytes' in file ? file.bytes : bytesOf(file), page, recognise);
    } catch (error) {
      return causeOf(error);
    }
  },
);

/** `turns` are quarter turns to the right. */
export const pageView = defineTask(
  'ocr.view',
  async ({ bytes, page, turns }: { bytes: Uint8Array; page: number; turns: number }): Promise<PageView> => {
    const { withPage } = await import('./images.ts');
    return withPage(bytes, page, (image, pages) => {
      image.rotate(90 * turns);
      const jpeg = image.write('JPEG', (data) => Buffer.from(data).toString('base64'));
      return { pages, image: `data:image/jpeg;base64,${jpeg}` };
    });
  },
);
