import { counted, listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { groupBy, range } from '../../math/lists.ts';
import { argMax, sum } from '../../math/statistics.ts';
import type { Judgement } from '../../models/verdict.ts';
import { FILE, PROBABILITY } from '../attribution/answer-tables.ts';
import type { Colouring, Column, Plot, Row, Table } from '../result.ts';
import { middleOf, type Extent } from './stretches.ts';

/** A window or a stretch. `start` and `end` are its places in the text. */
export interface Judged extends Extent, Pick<Judgement, 'probabilities' | 'verdict'> {
  readonly probability: number;
  readonly author: string;
  readonly start: number;
  readonly end: number;
}

export interface Rolled {
  readonly text: Document;
  readonly windows: readonly Judged[];
  readonly stretches: readonly Judged[];
}

const MOST_CURVES = 6;
const MOST_MARKS = 5;
const OPENING_WORDS = 7;
const COLUMNS: readonly Column[] = [
  FILE,
  { key: 'from', label: 'From word', format: 'integer' },
  { key: 'to', label: 'To word', format: 'integer' },
  { key: 'author', label: 'Most like' },
  PROBABILITY,
  { key: 'verdict', label: 'Verdict' },
];

/** A stretch was picked for looking different, so weak evidence for it is not enough. */
const isFirm = ({ verdict }: Judged): boolean => verdict === 'strong' || verdict === 'moderate';

function rowOf({ id, name }: Document, { from, to, author, probability, verdict, start, end }: Judged): Row {
  return { document: id, file: name, from: from + 1, to, author, probability, verdict, start, end };
}

export function stretchesTable(all: readonly Rolled[]): Table {
  const openingOf = (text: string): string =>
    `${text
      .split(/\s/, OPENING_WORDS)
      .join(' ')
      .slice(0, 80)
      .replace(/\p{Cs}$/u, '')}…`;
  return {
    id: 'stretches',
    title: 'Stretches of one hand',
    note: 'A boundary may be out by half a window. A stretch has the probability of its average window.',
    columns: [...COLUMNS, { key: 'opening', label: 'Begins' }],
    rows: all.flatMap(({ text, stretches }) =>
      stretches.map((own) => ({
        ...rowOf(text, own),
        opening: openingOf(text.text.slice(own.start, own.end)),
      })),
    ),
  };
}

export function windowsTable(all: readonly Rolled[]): Table {
  const rows = all.flatMap(({ text, windows }) => windows.map((own) => rowOf(text, own)));
  return { id: 'windows', title: 'Each window', columns: COLUMNS, rows };
}

/** The probabilities along one text, of the candidates who come highest anywhere in it. */
export function curveOf(
  { text, windows, stretches }: Rolled,
  number: number,
  authors: readonly string[],
): { table: Table; chart: Plot } {
  const peaks = authors.map((_, own) => Math.max(...windows.map(({ probabilities }) => probabilities[own])));
  const drawn = range(authors.length)
    .sort((a, b) => peaks[b] - peaks[a])
    .slice(0, MOST_CURVES)
    .sort((a, b) => a - b);
  const [id, title] = [`curve-${number + 1}`, `Along ${text.name}`];
  const changes = stretches.slice(1).map(({ from, author }) => ({ x: from, label: `to ${author}` }));
  return {
    table: {
      id,
      title,
      note: `Each point stands at the middle of a window of ${counted(windows[0].to, 'word')}.`,
      columns: [
        { key: 'position', label: 'Word', format: 'integer' },
        { key: 'author', label: 'Candidate' },
        PROBABILITY,
      ],
      rows: drawn.flatMap((own) =>
        windows.map((window) => ({
          document: text.id,
          position: middleOf(window),
          author: authors[own],
          probability: window.probabilities[own],
          start: window.start,
          end: window.end,
        })),
      ),
    },
    chart: {
      kind: 'lines',
      id,
      title,
      table: id,
      x: 'position',
      y: 'probability',
      series: 'author',
      marks: changes.length <= MOST_MARKS ? changes : [],
    },
  };
}

/** For the author of most of the text, or against. A stretch that is not firm has no colour. */
export function colouringOf({ text, stretches }: Rolled): Colouring {
  const firm = stretches.filter(isFirm);
  const hands = [...groupBy(firm, ({ author }) => author).values()];
  const chief = hands.at(argMax(hands.map((own) => sum(own.map(({ from, to }) => to - from)))))?.[0].author;
  return {
    document: text.id,
    text: text.text,
    spans: firm.map(({ start, end, author, probability }) => [
      start,
      end,
      author === chief ? probability : -probability,
    ]),
  };
}

const handsIn = ({ stretches }: Rolled): string[] => [
  ...new Set(stretches.filter(isFirm).map(({ author }) => author)),
];

function sentenceOf(rolled: Rolled): string {
  const { text, stretches } = rolled;
  const hands = handsIn(rolled);
  if (stretches.every(({ verdict }) => verdict === 'too little text'))
    return `For ${text.name}, there is too little text to say.`;
  if (hands.length === 0) return `No stretch of ${text.name} is firmly like one candidate.`;
  if (stretches.length === 1)
    return `No change of hand was found in ${text.name}, which is most like ${hands[0]}.`;
  if (hands.length === 1)
    return `Part of ${text.name} is like ${hands[0]}. The rest is not firmly like anyone.`;
  const places = stretches.slice(1).map(({ from }) => from.toLocaleString('en'));
  return `${text.name} has stretches like ${listed(hands)}. The hand seems to change near ${places.length === 1 ? 'word' : 'words'} ${listed(places)}.`;
}

export function headlineOf(all: readonly Rolled[]): string {
  if (all.length === 1) return sentenceOf(all[0]);
  const mixed = all.filter((rolled) => handsIn(rolled).length > 1).map(({ text }) => text.name);
  return mixed.length > 0
    ? `The hand seems to change in ${mixed.length} of ${all.length} texts: ${listed(mixed)}.`
    : `No firm change of hand was found in any of the ${all.length} texts.`;
}
