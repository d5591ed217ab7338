import { counted, tallied } from '../core/wording.ts';
import type { Extract, Omission, Reading, Skipped } from '../corpus/reading.ts';
import type { Outcomes } from '../corpus/requests.ts';
import { compareStrings } from '../math/lists.ts';
import type { Column, Result } from '../studies/result.ts';

type Outcome = 'read' | 'excluded' | 'unreadable';
type Counts = Readonly<Record<Outcome, number>>;

/** What became of a file, and of the texts and messages in it. */
type FileRow = Counts & {
  readonly file: string;
  readonly outcome: Outcome;
  readonly format: string;
  readonly found: number;
  readonly why: string;
};

const OUTCOMES: readonly Outcome[] = ['unreadable', 'excluded', 'read'];
const BY_ANALYST = 'left out by the analyst';

const FILE_COLUMNS: readonly Column[] = [
  { key: 'file', label: 'File' },
  { key: 'outcome', label: 'Outcome' },
  { key: 'format', label: 'Format' },
  { key: 'found', label: 'Found', format: 'integer', help: 'Its texts, messages, rows and attachments.' },
  { key: 'read', label: 'Read', format: 'integer' },
  { key: 'excluded', label: 'Excluded', format: 'integer' },
  { key: 'unreadable', label: 'Unreadable', format: 'integer' },
  { key: 'why', label: 'Why' },
];
const MESSAGE_COLUMNS: readonly Column[] = [
  { key: 'file', label: 'File' },
  { key: 'place', label: 'Place' },
  { key: 'outcome', label: 'Outcome' },
  { key: 'why', label: 'Why' },
  { key: 'begins', label: 'Begins' },
];

const outcomeOf = ({ isUnreadable }: Omission): Outcome => (isUnreadable ? 'unreadable' : 'excluded');

function countsOf(outcomes: readonly Outcome[]): Counts {
  const count = (outcome: Outcome): number => outcomes.filter((each) => each === outcome).length;
  return { read: count('read'), excluded: count('excluded'), unreadable: count('unreadable') };
}

/** What must be known of the texts that were read: not all their words are the writer's, or the writer is not known. */
function cautionsOf(texts: readonly Extract[]): string[] {
  const reasons = texts.flatMap(({ exclusions }) => exclusions.map(({ reason }) => reason));
  const count = (test: (text: Extract) => unknown, what: string): string[] =>
    texts.some(test) ? [`${counted(texts.filter(test).length, 'text')} ${what}`] : [];
  return [
    ...(reasons.length > 0 ? [`passages excluded: ${tallied(reasons)}`] : []),
    ...count(({ prose }) => prose.text === '', "with none of the writer's own words"),
    ...count(({ isUnconfirmed }) => isUnconfirmed, 'of unconfirmed author'),
  ];
}

function readRow({ path, format, extracts, listing, omitted = [] }: Reading): FileRow {
  const ofFile = omitted.filter(({ part }) => part === '');
  const inside = omitted.filter(({ part }) => part !== '');
  const counts = countsOf([...extracts.map((): Outcome => 'read'), ...inside.map(outcomeOf)]);
  const why = [
    listing ? `it describes ${counted(listing.length, 'file')}` : '',
    ...ofFile.map(({ reason }) => reason),
    tallied(inside.map(({ reason }) => reason)),
    ...cautionsOf(extracts),
  ];
  const isLost = omitted.length > 0 && omitted.every(({ isUnreadable }) => isUnreadable);
  return {
    file: path,
    outcome: listing || extracts.length > 0 ? 'read' : isLost ? 'unreadable' : 'excluded',
    format,
    found: extracts.length + inside.length,
    ...counts,
    why: why.filter(Boolean).join('; '),
  };
}

function skippedRow({ path, cause, isPassedOver }: Skipped): FileRow {
  const outcome = isPassedOver ? 'excluded' : 'unreadable';
  return { file: path, outcome, format: '', found: 0, ...countsOf([]), why: cause };
}

function without(reading: Reading, declined: ReadonlySet<Extract>): Reading {
  const { extracts, omitted = [] } = reading;
  const gone = extracts
    .filter((text) => declined.has(text))
    .map(({ part }) => ({ part, reason: BY_ANALYST }));
  return {
    ...reading,
    extracts: extracts.filter((text) => !declined.has(text)),
    omitted: [...omitted, ...gone],
  };
}

function sentenceOf({ read, excluded, unreadable }: Counts, noun: string, plural?: string): string {
  const [some, others, rest] = [read, excluded, unreadable].map((count) => count.toLocaleString('en'));
  return `${counted(read + excluded + unreadable, noun, plural)}: ${some} read, ${others} excluded, ${rest} unreadable.`;
}

/** Accounts for every file of an import, and every message in them. `declined` are the texts that the analyst left out. */
export function reconcile(
  { readings, skipped }: Outcomes,
  declined: ReadonlySet<Extract> = new Set(),
): Result {
  const taken = readings.map((reading) => without(reading, declined));
  const rows = [...taken.map(readRow), ...skipped.map(skippedRow)].sort(
    (a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome) || compareStrings(a.file, b.file),
  );
  const leftOut = taken.flatMap(({ path, omitted = [] }) =>
    omitted
      .filter(({ part }) => part !== '')
      .sort((a, b) => Number(b.isUnreadable ?? 0) - Number(a.isUnreadable ?? 0))
      .map((omission) => {
        const { part, reason, excerpt = '' } = omission;
        return { file: path, place: part, outcome: outcomeOf(omission), why: reason, begins: excerpt };
      }),
  );
  const files = countsOf(rows.map(({ outcome }) => outcome));
  const read = rows.reduce((sum, row) => sum + row.read, 0);
  const texts = { ...countsOf(leftOut.map(({ outcome }) => outcome)), read };
  const inside = sentenceOf(texts, 'text or message', 'texts and messages');
  return {
    headline: sentenceOf(files, 'file') + (read + leftOut.length > 0 ? ` In them, ${inside}` : ''),
    summary: {
      filesRead: files.read,
      filesExcluded: files.excluded,
      filesUnreadable: files.unreadable,
      textsRead: texts.read,
      textsExcluded: texts.excluded,
      textsUnreadable: texts.unreadable,
    },
    tables: [
      { id: 'files', title: 'Files', columns: FILE_COLUMNS, rows },
      { id: 'left-out', title: 'Messages left out', columns: MESSAGE_COLUMNS, rows: leftOut },
    ],
    charts: [],
    warnings: [],
  };
}
