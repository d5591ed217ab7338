import type { Span } from '../text/text.ts';
import { proseOf, type Metadata, type Prose, type Role } from './document.ts';
import type { Line } from './formats/pages.ts';
import { indentsOf, movedIndents, type Indents } from './indents.ts';

/** A file as the user gave it. */
export interface Source {
  /** Relative, with forward slashes. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Which columns of a table hold what, by header. An empty `author` means that none names the author. */
export interface ColumnChoice {
  readonly text?: string;
  readonly author?: string;
}

/** The user's corrections to how a file is read. Plain data: a case stores it beside the exhibit. */
export interface ReadOptions {
  /** A name that iconv-lite knows, in place of the detected one. */
  readonly encoding?: string;
  readonly columns?: ColumnChoice;
  /** A regular expression: each line that matches starts a new text. Empty keeps the file whole. */
  readonly heading?: string;
  /** What OCR saw on each page that the reader asked for. No correction, and never stored. */
  readonly recognised?: ReadonlyMap<number, readonly Line[]>;
}

/** A stretch of the original that is not the author's own. */
export interface Exclusion extends Span {
  /** In plain words, such as "quoted reply". */
  readonly reason: string;
  /** False once the user has taken the stretch back. */
  readonly active: boolean;
}

/** One text of a file. */
export interface Extract {
  /** Which text of the file this is; empty where the file holds only one. */
  readonly part: string;
  /** All that the file says here, untouched. */
  readonly original: string;
  readonly exclusions: readonly Exclusion[];
  /** What the markup sets off as block quotations. They stay in the text. */
  readonly setOff?: readonly Span[];
  /** The author, where the file itself names one. */
  readonly sender?: string;
  readonly isMail?: boolean;
  /** True where nothing shows who wrote it, as of an attachment. No layout then gives it an author. */
  readonly isUnconfirmed?: boolean;
  /** Where the file itself gives one. */
  readonly role?: Role;
  readonly metadata: Metadata;
  /** {@link ownWords} of the original and its exclusions. */
  readonly prose: Prose;
}

/** A row of a table that describes other files: a metadata table, a JGAAP corpus or a list of right answers. */
export interface Listed {
  readonly file: string;
  /** Absent where the table has no such column, and empty where the cell is. */
  readonly author?: string;
  readonly role?: Role;
  readonly metadata: Metadata;
}

/** A message, row or attachment of a file that gives no text. Each is counted in the reconciliation. */
export interface Omission {
  /** Its place in the file, as `part` is that of a text; empty for the whole file. */
  readonly part: string;
  /** In a few plain words that fit all of its kind, such as "retweet". Omissions are tallied by it. */
  readonly reason: string;
  /** True where it could not be read, and absent where it was left out on purpose. */
  readonly isUnreadable?: boolean;
  /** What the user may know it by: its first words, its subject or its name. */
  readonly excerpt?: string;
}

/** What one file holds. */
export interface Reading {
  readonly path: string;
  readonly format: string;
  readonly encoding?: string;
  /** The headers of a table. */
  readonly columns?: readonly string[];
  /** The columns that were used. */
  readonly chosenColumns?: ColumnChoice;
  /** The pattern at which the file was split. */
  readonly heading?: string;
  /** A pattern at which it could be split. */
  readonly proposedHeading?: string;
  /** Where the file describes other files. It then has no extracts. */
  readonly listing?: readonly Listed[];
  /** What was assumed or passed over, in sentences for the user. */
  readonly notes?: readonly string[];
  /** True where even a lone sender may be anybody, and not the person whose folder it is in. */
  readonly isChat?: boolean;
  /** Where it names the senders of an export's other files, by their ids. */
  readonly people?: ReadonlyMap<string, string>;
  /** With the extracts, these are all that the file holds. */
  readonly omitted?: readonly Omission[];
  readonly extracts: readonly Extract[];
}

/** A file that was left out. */
export interface Skipped {
  readonly path: string;
  readonly cause: string;
  /** True of a system's own files, which only the reconciliation names. */
  readonly isPassedOver?: boolean;
  /** The headers of a table, where choosing among them would help. */
  readonly columns?: readonly string[];
  /** The pages of a scan, until OCR has read them. */
  readonly scanned?: readonly number[];
}

export const passedOver = (path: string): Skipped => ({
  path,
  cause: "it is hidden, or is a system's or a collection's own file",
  isPassedOver: true,
});

/** The files that the user is warned of. */
export const unread = (skipped: readonly Skipped[]): Skipped[] =>
  skipped.filter(({ isPassedOver }) => !isPassedOver);

const CLOSING = /^[,.;:!?)](?![-()DPp])/;

/** The parts of spans that lie in a stretch, counted from its start. */
export const spansWithin = <T extends Span>(spans: readonly T[], from: number, to: number): T[] =>
  spans
    .filter(({ start, end }) => Math.max(start, from) < Math.min(end, to))
    .map((span) => ({
      ...span,
      start: Math.max(span.start, from) - from,
      end: Math.min(span.end, to) - from,
    }));

/** Where the indents of an original lie in the `text` that its exclusions leave. */
export const keptIndents = (
  indents: Indents,
  original: string,
  exclusions: readonly Exclusion[],
  text: string,
): Indents | undefined =>
  movedIndents(
    indents,
    (from, to) => keptText(original.slice(from, to), spansWithin(exclusions, from, to)),
    text,
  );

/** The text that is left for analysis. Exclusions may overlap. */
export function ownWords(
  original: string,
  exclusions: readonly Exclusion[],
  setOff?: readonly Span[],
): Prose {
  const prose = proseOf(keptText(original, exclusions));
  const indents = keptIndents(indentsOf(original, setOff), original, exclusions, prose.text);
  return indents ? { ...prose, indents } : prose;
}

export function keptText(original: string, exclusions: readonly Exclusion[]): string {
  const kept: string[] = [];
  let from = 0;
  for (const { start, end } of exclusions.filter(({ active }) => active).sort((a, b) => a.start - b.start)) {
    kept.push(original.slice(from, Math.max(from, start)));
    from = Math.max(from, end);
  }
  kept.push(original.slice(from));
  // A cut must not leave a space before a comma, which would count as a habit of the writer's.
  return kept
    .map((part, at) =>
      CLOSING.test(kept.at(at + 1) ?? '') ? part.trimEnd() : at + 1 < kept.length ? `${part} ` : part,
    )
    .join('');
}
