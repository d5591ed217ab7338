import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import {
  Channels,
  CompositeOperator,
  FilterType,
  Kernel,
  MorphologyMethod,
  MorphologySettings,
  Percentage,
  Quantum,
  type IMagickImage,
} from '@imagemagick/magick-wasm';
import { createOCREngine, type TextItem } from 'tesseract-wasm';
import { quantile, sum } from '../../math/statistics.ts';
import type { Line } from '../formats/pages.ts';
import { exactly } from './images.ts';

const MODEL = '@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz';
const require = createRequire(import.meta.url);
// The package's own loader for Node would take a worker thread's messages for its own.
const wasmBinary = await readFile(join(require.resolve('tesseract-wasm'), '../tesseract-core.wasm'));
// The engine keeps the `console.warn` that it finds, and has no other way to hush its remarks, such as "Empty page!!".
const { warn } = console;
console.warn = () => undefined;
const engine = await createOCREngine({ wasmBinary }).finally(() => (console.warn = warn));
engine.loadModel(gunzipSync(await readFile(require.resolve(MODEL))));
engine.setVariable('user_defined_dpi', '300');
// In type without serifs it takes the word "I" for a bar, which prose hardly has.
engine.setVariable('tessedit_char_blacklist', '|');

/** Tesseract's mean confidence. From the first, no other way up is tried; under the second, the page is illegible. */
const [SURE, LEGIBLE] = [0.75, 0.6];
/** So few letters are seen in any photograph. */
const LEAST_LETTERS = 12;
/** The paper's shade is taken from a copy of this width, in which the letters are closed over. */
const SHADE_PIXELS = 150;
/** The slant is measured on a copy of this size, and put right from this many degrees. */
const [SKEW_PIXELS, LEAST_SKEW] = [800, 0.5];
/** A narrower picture, such as one of a screen, is doubled. */
const SMALL_PIXELS = 1300;
/** Lines are measured in points of a page of this height, as those of a PDF are. */
const PAGE_POINTS = 842;

/** The lines that were seen, and the height of the page as it then lay. */
interface Sighting {
  readonly lines: readonly TextItem[];
  readonly height: number;
}

const lengthOf = (lines: readonly TextItem[]): number => sum(lines.map(({ text }) => text.trim().length));
const confidenceOf = (lines: readonly TextItem[]): number =>
  sum(lines.map(({ text, confidence }) => confidence * text.trim().length)) / Math.max(1, lengthOf(lines));

/** Divides the page by the shade of its paper, which takes out a photograph's shadows. */
function evenLight(image: IMagickImage): void {
  image.clone((shade) => {
    shade.resize(SHADE_PIXELS, SHADE_PIXELS, FilterType.Box);
    shade.morphology(new MorphologySettings(MorphologyMethod.Dilate, Kernel.Square, '2'));
    shade.resize(exactly(image.width, image.height), FilterType.Triangle);
    image.composite(shade, CompositeOperator.DivideSrc);
  });
}

/** Tesseract loses whole lines of a page that lies a few degrees askew. */
function straighten(image: IMagickImage): void {
  const degrees = image.clone((small) => {
    small.resize(SKEW_PIXELS, SKEW_PIXELS, FilterType.Box);
    return small.deskew(new Percentage(75));
  });
  if (Math.abs(degrees) >= LEAST_SKEW) image.rotate(degrees);
}

function load(image: IMagickImage): void {
  const { width, height } = image;
  const data = image.getPixels((pixels) =>
    Uint8ClampedArray.from(pixels.toByteArray(0, 0, width, height, 'RGBA') ?? []),
  );
  engine.loadImage({ data, width, height } as never);
}

/** Tesseract also reads lines that run down the page, but then their order is lost. */
function linesIn(image: IMagickImage): TextItem[] {
  straighten(image);
  load(image);
  return engine
    .getTextBoxes('line')
    .filter(({ text }) => text.trim() !== '')
    .map((line) => {
      const { left, right, top, bottom } = line.rect;
      return bottom - top > 3 * (right - left) ? { ...line, confidence: 0 } : line;
    });
}

/** Tries the likeliest way up first, and the others while it is unsure. */
function bestReading(image: IMagickImage): Sighting {
  evenLight(image);
  load(image);
  const likeliest = (360 - engine.getOrientation().rotation) % 360;
  let best: Sighting = { lines: [], height: image.height };
  for (const degrees of new Set([likeliest, 0, 90, 180, 270])) {
    const seen = image.clone((turned) => {
      turned.rotate(degrees);
      return { lines: linesIn(turned), height: turned.height };
    });
    if (confidenceOf(seen.lines) > confidenceOf(best.lines)) best = seen;
    if (confidenceOf(best.lines) >= SURE) break;
  }
  return best;
}

const isLegible = ({ lines }: Sighting): boolean =>
  confidenceOf(lines) >= LEGIBLE && lengthOf(lines) >= LEAST_LETTERS;

/** The lines of typed text on a page, whichever way up it lies. None if it is illegible. Changes the image. */
export function recognise(image: IMagickImage): Line[] {
  image.grayscale();
  if (Math.max(image.width, image.height) < SMALL_PIXELS) image.resize(2 * image.width, 2 * image.height);
  let best = image.clone(bestReading);
  // A dark picture may have light letters, as a telephone's screen does.
  if (!isLegible(best) && image.statistics().composite().mean < Quantum.max / 2) {
    image.negate(Channels.RGB);
    best = bestReading(image);
  }
  if (!isLegible(best)) return [];
  const points = PAGE_POINTS / best.height;
  const height =
    points *
    quantile(
      best.lines.map(({ rect }) => rect.bottom - rect.top),
      0.5,
    );
  return best.lines.map(({ text, rect }) => ({
    text: text.trim(),
    top: (points * (rect.top + rect.bottom)) / 2,
    height,
  }));
}
