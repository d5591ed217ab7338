import { countSequences } from '../../features/counter.ts';
import { range } from '../../math/lists.ts';
import { columnCounts, columnTotals } from '../../math/sparse.ts';
import { KEPT, NUMBER } from '../../text/mask.ts';
import { classAt, closesSentence, straightened, type Maskable } from '../../text/maskable.ts';
import { END, UNKNOWN } from '../ngram/kneser-ney.ts';

/** All that a method sees of a text. */
export interface Masked {
  /** Lower-cased, with {@link END} after each sentence. */
  readonly tokens: Int32Array;
  /** With their case and spacing. A masked word is one character. */
  readonly characters: Int32Array;
  /** Punctuation and spacing, with each run of letters as one character that tells only its case. */
  readonly shapes: Int32Array;
}

const PRIVATE_USE = 0xe000;
/** A word that fewer authors use may be the subject of one exchange. */
const LEAST_USERS = 3;

/** The spellings that the most authors use. What everyone writes is no one's topic, so these are not masked. */
export function widespread(authors: readonly Maskable[], most: number): Set<number> {
  const sequences = authors.map(({ spellings }) => spellings);
  const { table } = countSequences(sequences, 1);
  const [users, counts] = [columnCounts(table), columnTotals(table)];
  // Columns are numbered as their terms first appear.
  const spellings = [...new Set(sequences.flatMap((own) => [...new Set(own)]))];
  const ranked = range(table.columns)
    .filter((column) => users[column] >= LEAST_USERS)
    .sort((a, b) => users[b] - users[a] || counts[b] - counts[a] || spellings[a] - spellings[b]);
  return new Set(ranked.slice(0, most).map((column) => spellings[column]));
}

const LETTERS = /(\p{Lu}(?![\p{L}\p{M}]))|(\p{Lu}[\p{L}\p{M}]*)|[\p{L}\p{M}]+/gu;

function shapesOf(text: string): Int32Array {
  const shape = text
    .replace(LETTERS, (_, initial, capitalised) => (initial ? 'I' : capitalised ? 'X' : 'x'))
    .replace(/\d/g, '0')
    .replaceAll('\n', ' ');
  return new Int32Array(shape.length).map((_, at) => straightened(shape.charCodeAt(at)));
}

export function mask(maskable: Maskable, kept: ReadonlySet<number>): Masked {
  const { text, starts, ends, spellings } = maskable;
  const tokens = new Int32Array(2 * starts.length);
  const characters = new Int32Array(text.length);
  let [tokenCount, length] = [0, 0];
  for (let index = 0; index < starts.length; index++) {
    const own = classAt(maskable, index, kept);
    tokens[tokenCount++] = UNKNOWN + (own === KEPT ? spellings[index] : own);
    if (closesSentence(maskable, index)) tokens[tokenCount++] = END;
    if (index > 0 && ends[index - 1] < starts[index]) characters[length++] = 0x20;
    if (own > NUMBER) characters[length++] = PRIVATE_USE + own;
    else {
      for (let at = starts[index]; at < ends[index]; at++) {
        const unit = straightened(text.charCodeAt(at));
        // How a number is punctuated is style; its digits are not.
        characters[length++] = own === NUMBER && !'.,:'.includes(text[at]) ? 0x30 : unit;
      }
    }
  }
  return {
    tokens: tokens.slice(0, tokenCount),
    characters: characters.slice(0, length),
    shapes: shapesOf(text),
  };
}
