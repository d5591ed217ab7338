import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import iconv from 'iconv-lite';
import { Tokenize } from 'rtf-stream-parser';
import { ToPlainText } from 'rtf-stream-parser/dist/src/ToPlainText.js';
import type { FeatureHandler } from 'rtf-stream-parser/dist/src/features/types.js';
import type { ProcessTokensGlobalState } from 'rtf-stream-parser/dist/src/ProcessTokens.types.js';
import { bufferOf } from '../zip.ts';
import type { Content } from './content.ts';

interface Group {
  allDestinations?: Readonly<Record<string, boolean>>;
  isUnseen?: boolean;
}

/** Every other destination holds styles, pictures, notes, running heads and the like. */
const BODY = ['rtf', 'field', 'fldrslt', 'fonttbl'];
const SIGNS = {
  par: '\n\n',
  '\n': '\n\n',
  '\r': '\n\n',
  cell: '\n\n',
  sect: '\n\n',
  page: '\n\n',
  line: '\n',
  _: '-',
  emspace: ' ',
  enspace: ' ',
};

const groupOf = (reader: ProcessTokensGlobalState): Group => reader._state as Group;
const unseen = (reader: ProcessTokensGlobalState, { param }: { param?: number }): void => {
  groupOf(reader).isUnseen = param !== 0;
};

/** The library gives the text of every destination, and of deleted and hidden runs. This keeps it to the page's. */
const bodyOnly: FeatureHandler<ProcessTokensGlobalState> = {
  outputDataFilter(reader) {
    const { allDestinations = {}, isUnseen } = groupOf(reader);
    // Destinations are inherited through prototypes.
    for (const destination in allDestinations) if (!BODY.includes(destination)) return true;
    return isUnseen || undefined;
  },
  controlHandlers: {
    deleted: unseen,
    v: unseen,
    plain: (reader) => unseen(reader, { param: 0 }),
    ...Object.fromEntries(
      Object.entries(SIGNS).map(([word, sign]) => [
        word,
        (reader: ProcessTokensGlobalState): true => (reader._pushOutput(sign), true),
      ]),
    ),
  },
};

export async function readRtf(bytes: Uint8Array): Promise<Content> {
  const reader = new ToPlainText({
    decode: iconv.decode,
    replaceSymbolFontChars: true,
    warn: () => undefined,
  });
  reader._featureHandlers.unshift(bodyOnly);
  const original = await pipeline([bufferOf(bytes)], new Tokenize(), reader, text);
  return { format: 'rtf', pieces: [{ original }] };
}
