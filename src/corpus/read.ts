import { advised } from '../core/advice.ts';
import { defineTask, type Compute } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { counted } from '../core/wording.ts';
import { runsOfSize } from '../math/lists.ts';
import { causeOf } from './causes.ts';
import { bytesOf } from './disk.ts';
import { borrowedWords } from './exclusions/borrowed.ts';
import { ColumnProblem } from './formats/columns.ts';
import { omissionOf, type Content, type Piece } from './formats/content.ts';
import { readerFor } from './formats/formats.ts';
import { withMailCells } from './formats/mail-cells.ts';
import { LIMITS, TOO_MANY_TEXTS, oversize } from './limits.ts';
import { Scan } from './ocr/scan.ts';
import { withScansRead } from './ocr/second-reading.ts';
import { isPassedOver } from './paths.ts';
import { ownWords, passedOver, type Extract, type Reading } from './reading.ts';
import type { ReadRequest, Outcomes } from './requests.ts';
import { withAttachmentsUnconfirmed, withSendersNamed } from './senders.ts';
import { proposeHeading, splitAt } from './split.ts';
import { withStrayErrors } from './stray-errors.ts';
import { exportRefusal } from './unknown-exports.ts';

interface Batch {
  readonly requests: readonly ReadRequest[];
  /** Whether the user gave nothing but this file, which may then be a whole collection. */
  readonly isAlone: boolean;
}

/** As `heading`, this splits a file at the pattern that is proposed for it. */
const PROPOSED = 'auto';
/** Unicode is known by its form, and Windows-1252 is the likeliest of the rest. */
const SURE_ENCODING = /^(?:utf|windows-1252)/;
const LEAST_TELLING_CHARACTERS = 20;
const BATCH_BYTES = 400_000;
/** Among other files, a shorter one is not searched for headings. */
const LEAST_LONG_TEXT = 20_000;

/** Splits where asked to. Unasked, only a lone file is split, and only if its parts name different authors. */
function split(content: Content, asked: string | undefined, isAlone: boolean): Content {
  const [whole, ...others] = content.pieces as (Piece | undefined)[];
  if (!whole || others.length > 0 || whole.part) return content;
  if (!isAlone && !asked && whole.original.length < LEAST_LONG_TEXT) return content;
  const proposedHeading = proposeHeading(whole.original);
  const kept = { ...content, ...(proposedHeading && { proposedHeading }) };
  const heading = asked === PROPOSED || (asked === undefined && isAlone) ? proposedHeading : asked;
  const pieces = heading ? splitAt(whole, heading) : [whole];
  if (asked && isAlone && pieces[0] === whole)
    return {
      ...kept,
      notes: [...(content.notes ?? []), 'No line matches the heading, so the file was kept whole.'],
    };
  if (pieces[0] === whole || (!asked && pieces.every(({ sender }) => sender === whole.sender))) return kept;
  const note = `Split into ${counted(pieces.length, 'text')} at headings such as "${pieces[0].part}", with the authors of their bylines.`;
  return { ...kept, heading, pieces, notes: [...(content.notes ?? []), ...(asked ? [] : [note])] };
}

function extractOf(piece: Piece): Extract {
  const { part = '', original, exclusions = [], setOff, metadata = {}, sender, role } = piece;
  return {
    part,
    original,
    exclusions,
    ...(setOff && { setOff }),
    ...(sender !== undefined && { sender }),
    ...(role && { role }),
    ...(piece.isMail && { isMail: true }),
    ...(piece.isUnconfirmed && { isUnconfirmed: true }),
    metadata,
    prose: ownWords(original, exclusions, setOff),
  };
}

function encodingNotes(pieces: readonly Piece[], detected = 'utf-8'): string[] {
  if (pieces.some(({ original }) => original.includes('\ufffd')))
    return ['Some characters are unreadable (\ufffd). Check its encoding.'];
  if (SURE_ENCODING.test(detected)) return [];
  const telling = pieces.flatMap(({ original }) => original.match(/\P{ASCII}/gu) ?? []);
  if (telling.length === 0 || telling.length >= LEAST_TELLING_CHARACTERS) return [];
  const shown = [...new Set(telling)].join(' ');
  return [
    `Its encoding was guessed from few characters (${shown}) to be ${detected}. If they are wrong, choose another, such as windows-1252.`,
  ];
}

/** A message or a row with nothing in it is no text, but it is accounted for. */
function withoutBlanks(content: Content): Content {
  const isBlank = ({ part, original }: Piece): boolean => Boolean(part) && original.trim() === '';
  const blanks = content.pieces
    .filter(isBlank)
    .map(({ part = '', metadata }) => omissionOf(part, 'no text', metadata?.subject ?? ''));
  if (blanks.length === 0) return content;
  const pieces = content.pieces.filter((piece) => !isBlank(piece));
  return { ...content, pieces, omitted: [...(content.omitted ?? []), ...blanks] };
}

async function readSource(request: ReadRequest, isAlone: boolean): Promise<Reading> {
  const [path, options] = [request.path, { ...request.options, readerFor }];
  const bytes = 'bytes' in request ? request.bytes : bytesOf(request);
  const refusal = bytes.length === 0 ? 'it is empty' : oversize(bytes.length);
  if (refusal) throw new Problem(refusal);
  const read = await readerFor({ path, bytes });
  const found = withoutBlanks(await withMailCells(await read(bytes, options), options));
  const isAccountedFor = found.listing !== undefined || Boolean(found.omitted?.length);
  if (!isAccountedFor && !found.pieces.some(({ original }) => /\p{L}/u.test(original)))
    throw new Problem('it has no words');
  if (found.pieces.length > LIMITS.texts) throw new Problem(TOO_MANY_TEXTS);
  const unknown = exportRefusal(found, bytes);
  if (unknown && options.heading !== '')
    throw new Problem(`${unknown}. If one person wrote all of it, ${advised('whole')}`);
  const cleaned = found.pieces.map((piece) => ({
    ...piece,
    exclusions: borrowedWords(piece.original, piece.isMail, piece.exclusions),
  }));
  const { pieces, notes = [], ...content } = split({ ...found, pieces: cleaned }, options.heading, isAlone);
  const doubts = unknown ? [`It was kept whole as one text, though ${unknown.split('. ')[0]}.`] : [];
  const allNotes = [
    ...notes,
    ...doubts,
    ...encodingNotes(pieces, options.encoding ? undefined : found.encoding),
  ];
  return {
    path,
    ...content,
    ...(allNotes.length > 0 && { notes: allNotes }),
    extracts: pieces.map(extractOf),
  };
}

/** The files whose libraries work through streams. For no others is the whole thread's handling of errors taken over. */
const STREAMED = /\.(doc|msg|pst|ost)$/i;

export const readBatch = defineTask('read', async ({ requests, isAlone }: Batch): Promise<Outcomes> => {
  const outcomes: Outcomes = { readings: [], skipped: [] };
  for (const request of requests) {
    try {
      const read = (): ReturnType<typeof readSource> => readSource(request, isAlone);
      outcomes.readings.push(await (STREAMED.test(request.path) ? withStrayErrors(read) : read()));
    } catch (error) {
      const columns = error instanceof ColumnProblem && { columns: error.columns };
      const scanned = error instanceof Scan && { scanned: error.pages };
      outcomes.skipped.push({ path: request.path, cause: causeOf(error), ...columns, ...scanned });
    }
  }
  return outcomes;
});

async function readEach(
  requests: readonly ReadRequest[],
  isAlone: boolean,
  compute: Compute,
): Promise<Outcomes> {
  const runs = runsOfSize(
    requests,
    (request) => ('bytes' in request ? request.bytes.length : request.size),
    BATCH_BYTES,
  );
  const outcomes = await compute.map(
    readBatch,
    runs.map((run) => ({ requests: run, isAlone })),
    'Reading files',
  );
  return {
    readings: outcomes.flatMap(({ readings }) => readings),
    skipped: outcomes.flatMap(({ skipped }) => skipped),
  };
}

/** Reads files. One that cannot be read is named, and the rest go on. Archives must have been unpacked. */
export async function readSources(requests: readonly ReadRequest[], compute: Compute): Promise<Outcomes> {
  const wanted = requests.filter(({ path }) => !isPassedOver(path));
  const junk = requests.filter(({ path }) => isPassedOver(path)).map(({ path }) => passedOver(path));
  const read = await withScansRead(wanted, (some) => readEach(some, wanted.length === 1, compute), compute);
  return {
    readings: withSendersNamed(withAttachmentsUnconfirmed(read.readings)),
    skipped: [...junk, ...read.skipped],
  };
}
