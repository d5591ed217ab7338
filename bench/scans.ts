import { createRequire } from 'node:module';
import { GlobalFonts, createCanvas, type Canvas } from '@napi-rs/canvas';

GlobalFonts.registerFromPath(
  createRequire(import.meta.url).resolve('pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf'),
  'Sans',
);

/** How a page is printed and then scanned. */
export interface Scanning {
  readonly font?: string;
  readonly dpi?: number;
  /** Of the page, in inches. */
  readonly height?: number;
  readonly degrees?: number;
  /** Blurred, grainy and half in shadow. */
  readonly isPhotograph?: boolean;
}

/** Paragraphs in 11-point type on a page 8.3 inches wide. */
export function scanOf(text: string, scanning: Scanning = {}): Canvas {
  const { font = 'Sans', dpi = 300, height: inches = 11.7, degrees = 0, isPhotograph } = scanning;
  const [width, height, size] = [Math.round(8.3 * dpi), Math.round(inches * dpi), (11 * dpi) / 72];
  const canvas = degrees % 180 === 90 ? createCanvas(height, width) : createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.save();
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.rotate((degrees * Math.PI) / 180);
  pen.translate(-width / 2, -height / 2);
  Object.assign(pen, {
    fillStyle: '#111',
    font: `${size}px "${font}"`,
    filter: isPhotograph ? 'blur(1px)' : 'none',
  });
  let top = 0.6 * dpi;
  for (const paragraph of text.split('\n')) {
    const lines = [''];
    for (const word of paragraph.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`.trim();
      if (pen.measureText(longer).width > width - 2 * dpi) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    for (const line of [...lines, '']) pen.fillText(line, dpi, (top += 1.3 * size));
  }
  pen.restore();
  if (!isPhotograph) return canvas;
  const pixels = pen.getImageData(0, 0, canvas.width, canvas.height);
  for (let at = 0, grain = 1; at < pixels.data.length; at += 4) {
    grain = (grain * 48271) % 2147483647;
    const light = 0.9 - (0.55 * ((at / 4) % canvas.width)) / canvas.width;
    pixels.data.fill(light * pixels.data[at] + (grain % 21) - 10, at, at + 3);
  }
  pen.putImageData(pixels, 0, 0);
  return canvas;
}
