import { z } from 'zod';
import { defineTask, serial, type Compute } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { isEncoding } from '../corpus/encodings.ts';
import type { Prose } from '../corpus/document.ts';
import { NAME, nameFinder } from '../corpus/exclusions/names.ts';
import { QUOTATION, quotationExclusions } from '../corpus/exclusions/quotations.ts';
import { excluded } from '../corpus/exclusions/reasons.ts';
import { readSources } from '../corpus/read.ts';
import { ownWords, type Exclusion, type Extract as Read, type Reading } from '../corpus/reading.ts';
import { runsOfSize } from '../math/lists.ts';
import { readStored, storeWords, textsAt, type Target } from './contents.ts';
import { corrected, correction } from './correction.ts';
import { withScratch } from './disk.ts';
import { described, revise, textsNamed, type Revision } from './edits.ts';
import { exclusion, type Case, type StoredText } from './format.ts';
import { withoutQuotations } from './intake.ts';
import { spanMover } from './offsets.ts';
import type { OpenCase } from './open-case.ts';
import type { Runner } from './runner.ts';
import { newestCase } from './store.ts';

/** The changes to which words of a text are analysed. */
export const reworking = z.discriminatedUnion('kind', [
  /** Switches the exclusion with this place and reason. Without a reason, it is the analyst's own. */
  z.object({ kind: z.literal('exclude'), id: z.string(), exclusion: exclusion.partial({ reason: true }) }),
  z.object({ kind: z.literal('encoding'), id: z.string(), encoding: z.string() }),
  z.object({ kind: z.literal('quotations'), exclude: z.boolean() }),
  z.object({ kind: z.literal('mask-names'), ids: z.array(z.string()).optional() }),
  correction,
]);
export type Reworking = z.infer<typeof reworking>;

type Rule =
  | { readonly kind: 'exclude'; readonly exclusion: Exclusion }
  | Extract<Reworking, { kind: 'quotations' }>
  | { readonly kind: 'mask-names'; readonly authors: readonly string[] };
type Marked = Pick<Read, 'original' | 'exclusions' | 'setOff'>;

export const SELECTED = 'selected by the analyst';
const BATCH_LENGTH = 400_000;
/** One text of up to this many bytes is done at once, and need not wait for a running job. */
const QUICK_BYTES = 200_000;

const keyOf = ({ start, end, reason }: Exclusion): string => `${start} ${end} ${reason}`;

function withExclusions(held: readonly Exclusion[], added: readonly Exclusion[]): Exclusion[] {
  return [...new Map([...held, ...added].map((each) => [keyOf(each), each])).values()];
}

function markerFor(rule: Rule): (text: Marked) => Exclusion[] {
  if (rule.kind === 'exclude') {
    return ({ original, exclusions }) => {
      if (rule.exclusion.start >= rule.exclusion.end || rule.exclusion.end > original.length)
        throw new Problem('That passage is not in the text. Select it again.');
      return withExclusions(exclusions, [rule.exclusion]);
    };
  }
  if (rule.kind === 'quotations') {
    return ({ original, exclusions }) =>
      withExclusions(
        exclusions.filter(({ reason }) => reason !== QUOTATION),
        rule.exclude ? quotationExclusions(original) : [],
      );
  }
  const find = nameFinder(rule.authors);
  return ({ original, exclusions }) =>
    withExclusions(
      exclusions,
      find(original).map(({ start, end }) => excluded(start, end, NAME)),
    );
}

/** Gives nothing for a text that the rule leaves as it is. */
export const applyRule = defineTask('case.exclude', ({ rule, texts }: { rule: Rule; texts: Marked[] }) => {
  const mark = markerFor(rule);
  return texts.map((text): { exclusions: Exclusion[]; prose: Prose } | undefined => {
    const exclusions = mark(text);
    const isSame = JSON.stringify(exclusions) === JSON.stringify(text.exclusions);
    return isSame ? undefined : { exclusions, prose: ownWords(text.original, exclusions, text.setOff) };
  });
});

async function ruled(
  into: Target,
  texts: readonly StoredText[],
  rule: Rule,
  compute: Compute,
): Promise<StoredText[]> {
  const originals = await textsAt(
    into.folder,
    texts.map(({ original }) => original),
  );
  const marked = texts.map(({ exclusions, setOff }, at) => ({ original: originals[at], exclusions, setOff }));
  const batches = runsOfSize(marked, ({ original }) => original.length, BATCH_LENGTH);
  const outcomes = await compute.map(
    applyRule,
    batches.map((texts) => ({ rule, texts })),
    'Marking passages',
  );
  const changed = outcomes
    .flat()
    .flatMap((outcome, at) => (outcome ? [{ ...outcome, text: texts[at] }] : []));
  const { analysed } = await storeWords(
    into,
    changed.map(({ prose }) => prose),
  );
  return changed.map(({ text, exclusions }, at) => ({ ...text, exclusions, analysed: analysed[at] }));
}

/** A text that was read again, with the analyst's own exclusions and switches in their new places. */
function withDecisions(read: Read, text: StoredText, before: string, encoding: string): Read {
  const decided = text.exclusions.filter(
    ({ reason, active }) => !active || [SELECTED, NAME].includes(reason),
  );
  if (decided.length === 0) return read;
  const move = spanMover(before, read.original);
  if (!move && decided.some(({ active }) => active))
    throw new Problem(
      `The passages that you excluded from "${text.name}" cannot be found in it as ${encoding}. Switch them off first, or keep the encoding.`,
    );
  const moved = move ? decided.map((each) => ({ ...each, ...move(each) })) : [];
  const isDecided = ({ start, end, reason }: Exclusion): boolean =>
    moved.some((each) => each.reason === reason && each.start < end && start < each.end);
  const exclusions = withExclusions(
    read.exclusions.filter((each) => !isDecided(each)),
    moved,
  );
  return { ...read, exclusions, prose: ownWords(read.original, exclusions, read.setOff) };
}

/** Reads a file again, for every text that came from it. */
async function reread(into: Target, held: Case, from: StoredText, encoding: string): Promise<StoredText[]> {
  const { sha256, path, options, format } = from.exhibit;
  // Mail names its own encodings, and may name them wrongly.
  if (!from.exhibit.encoding && !['eml', 'mbox', 'msg', 'pst'].includes(format))
    throw new Problem(`"${path}" is a ${format} file, which has no encoding to choose.`);
  if (!isEncoding(encoding))
    throw new Problem(`There is no encoding "${encoding}". Try utf-8 or windows-1252.`);
  const bytes = await readStored(into.folder, 'exhibits', sha256);
  const read = async (encoding?: string): Promise<Reading> => {
    const { readings, skipped } = await readSources(
      [{ path, bytes, options: { heading: '', ...options, encoding } }],
      serial,
    );
    if (readings.length) return readings[0];
    throw new Problem(
      `"${path}" cannot be read as ${encoding}: ${skipped[0].cause}. Choose another encoding.`,
    );
  };
  const [before, after] = [await read(options?.encoding as string | undefined), await read(encoding)];
  const texts = held.documents.filter(
    ({ exhibit, added }) => exhibit.sha256 === sha256 && exhibit.path === path && added === from.added,
  );
  const stored = await textsAt(
    into.folder,
    texts.map(({ original }) => original),
  );
  // The reader may have changed since the import, and a text must never take another's words.
  if (
    before.extracts.length !== after.extracts.length ||
    texts.some(({ part }, at) => before.extracts.at(part)?.original !== stored[at])
  )
    throw new Problem(
      `As ${encoding}, "${path}" divides into other texts. Remove it and add it again in that encoding.`,
    );
  const extracts = texts.map((text, at) => {
    const extract = after.extracts[text.part];
    if (extract.original === stored[at]) return extract;
    return withDecisions(
      held.excludeQuotations ? withoutQuotations(extract) : extract,
      text,
      stored[at],
      encoding,
    );
  });
  const { analysed, originals } = await storeWords(
    into,
    extracts.map(({ prose }) => prose),
    extracts.map(({ original }) => original),
  );
  return texts.map((text, at) => {
    const { sender = text.author, metadata, exclusions, setOff, original } = extracts[at];
    const old = before.extracts[text.part];
    const exhibit = { ...text.exhibit, encoding: after.encoding, options: { ...options, encoding } };
    const fromElsewhere = Object.entries(text.metadata).filter(([key, value]) => old.metadata[key] !== value);
    return {
      ...text,
      author: text.author === old.sender ? sender : text.author,
      metadata: { ...metadata, ...Object.fromEntries(fromElsewhere) },
      exhibit,
      ...(original !== stored[at] && {
        original: originals[at],
        exclusions: [...exclusions],
        ...(setOff && { setOff }),
        analysed: analysed[at],
      }),
    };
  });
}

async function revisionOf(
  into: Target,
  content: Case,
  request: Reworking,
  compute: Compute,
): Promise<Revision> {
  const basis = content.sha256;
  if (request.kind === 'quotations') {
    const texts = await ruled(into, content.documents, request, compute);
    const did = `${request.exclude ? 'Excluded' : 'Restored'} direct quotations`;
    return { basis, texts, did, excludeQuotations: request.exclude };
  }
  if (request.kind === 'mask-names') {
    const authors = [
      ...new Set(content.documents.flatMap(({ role, author }) => (role === 'known' && author) || [])),
    ];
    const chosen = request.ids ? textsNamed(content, request.ids) : content.documents;
    const texts = await ruled(into, chosen, { kind: request.kind, authors }, compute);
    return { basis, texts, did: `Masked the candidates' names in ${described(texts)}` };
  }
  const [text] = textsNamed(content, [request.id]);
  if (request.kind === 'correct') return { basis, ...(await corrected(into, text, request)) };
  if (request.kind === 'encoding') {
    const texts = await reread(into, content, text, request.encoding);
    return { basis, texts, did: `Read "${text.exhibit.path}" as ${request.encoding}` };
  }
  const { active, start, end, reason = SELECTED } = request.exclusion;
  const rule = { kind: request.kind, exclusion: { start, end, reason, active } };
  const did = `${active ? 'Excluded' : 'Restored'} characters ${start + 1} to ${end} of "${text.name}" (${reason})`;
  return { basis, texts: await ruled(into, [text], rule, compute), did };
}

export const reworkTexts = defineTask(
  'case.rework',
  async ({ into, request }: { into: Target; request: Reworking }, compute) =>
    revisionOf(into, await newestCase(into.folder), request, compute),
);

/** Says what it did, if anything. */
export async function rework(open: OpenCase, request: Reworking, run: Runner): Promise<string | undefined> {
  for (;;) {
    const content = await open.read();
    const { folder } = open;
    const isQuick =
      request.kind === 'exclude' && textsNamed(content, [request.id])[0].original[2] <= QUICK_BYTES;
    const revision = await withScratch(folder, (scratch) =>
      isQuick
        ? revisionOf({ folder, scratch }, content, request, serial)
        : run(reworkTexts, { into: { folder, scratch }, request }),
    );
    let isStale = false;
    const did = await open.edit(revise(revision, () => (isStale = true)));
    if (!isStale) return did;
  }
}
