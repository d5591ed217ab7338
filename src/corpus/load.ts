import type { Compute } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { counted, listed, tallied } from '../core/wording.ts';
import { groupBy } from '../math/lists.ts';
import type { Document, Prose, Role } from './document.ts';
import { quotationExclusions } from './exclusions/quotations.ts';
import { proposeLayout, type LayoutOptions, type Proposal } from './layout.ts';
import type { Entry } from './layouts/entry.ts';
import { readSources } from './read.ts';
import { ownWords, unread, type Exclusion, type Extract, type Reading, type Source } from './reading.ts';
import { repeatsAmong } from './repeats.ts';
import type { Outcomes } from './requests.ts';

export interface Loaded {
  readonly documents: Document[];
  readonly warnings: string[];
}

export interface DocumentOptions extends LayoutOptions {
  readonly excludeQuotations?: boolean;
  /** Takes back all that was excluded unasked. */
  readonly keepBorrowed?: boolean;
  /** True where the texts of other roles are loaded too, so that none is left out. */
  readonly isShared?: boolean;
  /** True where known texts need no author, as when they have other labels. */
  readonly isAnonymous?: boolean;
  /** That of every text, in place of the identified one. */
  readonly language?: string;
}

/** Layouts that are a guess worth a line. */
const GUESSED = ['names', 'dashed-names', 'long-names', 'files', 'one-author'];

function leftOut(entries: readonly Entry[], cause: string): string[] {
  if (entries.length === 0) return [];
  return [
    `Left out ${counted(entries.length, 'text')} ${cause}: ${listed(entries.map(({ name }) => name))}.`,
  ];
}

function authorNotes({ layout, choices }: Proposal, entries: readonly Entry[], origin: string): string[] {
  const names = [...new Set(entries.map(({ author }) => author))];
  // A lone folder of folders may be one author's, or hold the authors.
  const isWrapped =
    layout === 'folders' && names.length === 1 && choices.some(({ id }) => id === 'inner-folders');
  if (!(GUESSED.includes(layout) || isWrapped) || entries.length < 2) return [];
  const authors = listed(names);
  const flag = entries[0].reading.columns ? '--author-column' : '--layout';
  return [`"${origin}" was read as "${choices[0].label}": ${authors}. If that is wrong, give ${flag}.`];
}

function exclusionNotes(entries: readonly Entry[], origin: string): string[] {
  const reasons = entries.flatMap(({ extract }) => [
    ...new Set(extract.exclusions.map(({ reason }) => reason)),
  ]);
  const tally = [...groupBy(reasons, (reason) => reason)].map(
    ([reason, uses]) => `${reason} (${counted(uses.length, 'text')})`,
  );
  return tally.length === 0
    ? []
    : [`Excluded from "${origin}" as not the writer's own words: ${tally.join(', ')}.`];
}

export function exclusionsOf({ original, exclusions }: Extract, options: DocumentOptions): Exclusion[] {
  return [
    ...(options.keepBorrowed ? [] : exclusions),
    ...(options.excludeQuotations ? quotationExclusions(original) : []),
  ];
}

export function analysed(extract: Extract, options: DocumentOptions): Prose {
  const prose =
    options.keepBorrowed || options.excludeQuotations
      ? ownWords(extract.original, exclusionsOf(extract, options), extract.setOff)
      : extract.prose;
  return options.language === undefined ? prose : { ...prose, language: options.language };
}

function omissionNotes({ omitted = [] }: Reading): string[] {
  const reasons = omitted.map(({ reason }) => reason);
  return reasons.length === 0 ? [] : [`Left out: ${tallied(reasons)}.`];
}

/** The files that were left out, and what was assumed in reading the others. */
export function readingNotes({ readings, skipped }: Outcomes): string[] {
  const notes = readings.flatMap((reading) =>
    [...(reading.notes ?? []), ...omissionNotes(reading)].map((note) => ({ path: reading.path, note })),
  );
  return [
    ...unread(skipped).map(({ path, cause }) => `${path} was left out: ${cause}.`),
    ...[...groupBy(notes, ({ note }) => note)].map(
      ([note, files]) => `${listed(files.map(({ path }) => path))}: ${note}`,
    ),
  ];
}

/** The documents of one role among what was read. `origin` names the files in a message. */
export function documentsOf(
  outcomes: Outcomes,
  role: Role,
  origin: string,
  options: DocumentOptions = {},
): Loaded {
  const proposal = proposeLayout(outcomes.readings, role, options);
  const entries = proposal.entries
    .filter((entry) => entry.role === role)
    .map((entry) => ({ prose: analysed(entry.extract, options), ...entry }));
  const isEmpty = ({ prose }: { prose: Prose }): boolean => prose.text === '';
  const lacksAuthor = ({ author }: Entry): boolean =>
    role === 'known' && author === '' && !options.isAnonymous;
  const usable = entries.filter((entry) => !isEmpty(entry) && !lacksAuthor(entry));
  const repeats = repeatsAmong(usable, ({ reading, author, prose }) => ({
    file: reading.path,
    isWhole: reading.extracts.length === 1,
    role,
    author,
    hash: prose.hash,
  }));
  const kept = usable.filter((entry) => !repeats.has(entry));
  const warnings = [
    ...readingNotes(outcomes),
    ...proposal.notes,
    ...(role === 'known' && options.layout === undefined && !options.isAnonymous
      ? authorNotes(proposal, kept, origin)
      : []),
    ...(role === 'known' && !options.isShared
      ? leftOut(
          proposal.entries.filter((entry) => entry.role !== role),
          `of "${origin}" marked as not known`,
        )
      : []),
    ...(options.keepBorrowed ? [] : exclusionNotes(kept, origin)),
    ...leftOut(entries.filter(isEmpty), "with none of the writer's own words"),
    ...leftOut(entries.filter(lacksAuthor), 'with no author'),
    ...leftOut([...repeats], 'that another file has too, with the same writer and time'),
  ];
  if (kept.length === 0) {
    const what = proposal.entries.length > 0 ? `${role} text` : 'text';
    throw new Problem(
      [`"${origin}" holds no ${what}. Give a text file, or a folder of them.`, ...warnings].join('\n'),
    );
  }
  const seen = new Map<string, number>();
  const documents = kept.map(({ prose, name, author, metadata }) => {
    const copy = (seen.get(name) ?? 0) + 1;
    seen.set(name, copy);
    // The spread comes last, since V8 is many times slower to add fields to a copy.
    return { id: `${role}${copy > 1 ? copy : ''}:${name}`, name, role, author, metadata, ...prose };
  });
  return { documents, warnings };
}

/** Files straight to documents, without a case. */
export async function loadDocuments(
  sources: readonly Source[],
  role: Role,
  origin: string,
  compute: Compute,
  options?: DocumentOptions,
): Promise<Loaded> {
  return documentsOf(await readSources(sources, compute), role, origin, options);
}
