import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import {
  AlphaAction,
  MagickColors,
  MagickFormat,
  MagickGeometry,
  MagickImage,
  MagickImageCollection,
  MagickReadSettings,
  initializeImageMagick,
  type IMagickImage,
} from '@imagemagick/magick-wasm';
import { Problem } from '../../core/problem.ts';
import { LIMITS } from '../limits.ts';
import { bufferOf } from '../zip.ts';

// As WebAssembly, ImageMagick can reach neither the disk nor the network, and no picture can crash the process.
await initializeImageMagick(
  await readFile(createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm')),
);

interface PageImage {
  readonly image: IMagickImage;
  /** How many the file has. */
  readonly pages: number;
}

/** The long side of A4 at 300 dpi, which suits Tesseract. */
const PAGE_PIXELS = 3508;
/** A larger picture is scaled down, and still has 300 dpi for a page with margins around it. */
const MOST_PIXELS = 13_000_000;
const MOST_PDF_SCALE = 400 / 72;

/** Only a TIFF has pages. The other frames of a GIF or a photograph are not read. */
export async function pictureCount(bytes: Uint8Array): Promise<number> {
  return MagickImageCollection.use((frames) => {
    frames.ping(bytes);
    if (frames.some(({ width, height }) => width * height > LIMITS.pixels))
      throw new Problem(
        `it has more than ${LIMITS.pixels / 1e6} million pixels, the limit for a page. Scale it down`,
      );
    return frames[0].format.startsWith(MagickFormat.Tiff) ? frames.length : 1;
  });
}

async function picturePage(bytes: Uint8Array, page: number): Promise<PageImage> {
  const pages = await pictureCount(bytes);
  const image = MagickImage.create(bytes, new MagickReadSettings({ frameIndex: page - 1, frameCount: 1 }));
  // A fax has half as many dots down as across.
  const { x, y } = image.density;
  const stretch = x > 0 && y > 0 && x > 1.5 * y ? Math.min(x / y, 4) : 1;
  const [width, height] = [image.width, image.height * stretch];
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  if (scale < 1 || stretch > 1) image.resize(exactly(width * scale, height * scale));
  image.autoOrient();
  return { image, pages };
}

async function pdfPage(bytes: Uint8Array, number: number): Promise<PageImage> {
  const [{ withPdf }, { createCanvas }] = await Promise.all([
    import('../formats/pdf-file.ts'),
    import('@napi-rs/canvas'),
  ]);
  return withPdf(bytes, async (pdf) => {
    const page = await pdf.getPage(number);
    const points = page.getViewport({ scale: 1 });
    const scale = Math.min(MOST_PDF_SCALE, PAGE_PIXELS / Math.max(points.width, points.height));
    const viewport = page.getViewport({ scale });
    const [width, height] = [Math.ceil(viewport.width), Math.ceil(viewport.height)];
    const canvas = createCanvas(width, height);
    await page.render({ canvas: canvas as never, viewport }).promise;
    const settings = new MagickReadSettings({ format: MagickFormat.Rgba, width, height, depth: 8 });
    return { image: MagickImage.create(canvas.data(), settings), pages: pdf.numPages };
  });
}

/** A size that need not keep the image's proportions. */
export function exactly(width: number, height: number): MagickGeometry {
  return new MagickGeometry(`${Math.ceil(width)}x${Math.ceil(height)}!`);
}

/** Lends one page of a picture or a PDF, counted from 1, on white. */
export async function withPage<T>(
  bytes: Uint8Array,
  page: number,
  work: (image: IMagickImage, pages: number) => T,
): Promise<T> {
  const isPdf = bufferOf(bytes).subarray(0, 1024).includes('%PDF-');
  const { image, pages } = await (isPdf ? pdfPage : picturePage)(bytes, page);
  try {
    image.backgroundColor = MagickColors.White;
    image.alpha(AlphaAction.Remove);
    return work(image, pages);
  } finally {
    image.dispose();
  }
}
