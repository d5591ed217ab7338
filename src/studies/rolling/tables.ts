import { counted, listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { groupBy, range } from '../../math/lists.ts';
import { argMax, sum } from '../../math/statistics.ts';
import { middleOf, type Extent } from '../../methods/attribution/stretches.ts';
import type { Answer } from '../../validation/attribution/answers.ts';
import {
  ASSUMPTION,
  NEAREST,
  NEAREST_PROBABILITY,
  NOTE,
  PROBABILITY,
  VERDICT,
  cellsOf,
} from '../common/answer-tables.ts';
import { sentenceOf as sentenceOfAnswer } from '../common/answer-wording.ts';
import type { Assumption } from '../common/assumption.ts';
import { AUTHOR, FILE, estimate, integer, nominal } from '../common/columns.ts';
import { tableOf, type Colouring, type Row, type RowOf, type Table } from '../result.ts';

/** A window or a stretch, as a text of its own. `start` and `end` are its places in the whole. */
export interface Passage extends Extent {
  readonly text: Document;
  readonly start: number;
  readonly end: number;
}

interface Window extends Passage {
  readonly nearest: string;
  /** Each candidate's probability as against the others alone. */
  readonly shares: Float64Array;
}

export type Stretch = Passage & Answer;

export interface Rolled {
  readonly text: Document;
  readonly windows: readonly Window[];
  readonly stretches: readonly Stretch[];
}

const MOST_CURVES = 6;
const MOST_MARKS = 5;
const OPENING_WORDS = 7;
const PLACE = [FILE, integer('from', 'From word'), integer('to', 'To word')];
const SHARE = estimate(
  'share',
  'Share among the candidates',
  'Compares the candidates with each other alone, and is not the probability that one of them is the author.',
);

/** A stretch was picked for looking different, so a bare lead does not show a change of hand. */
const isFirm = ({ probability }: Stretch): boolean => Number(probability) >= 0.8;

function placeOf({ id, name }: Document, { from, to, start, end }: Passage): Row & RowOf<typeof PLACE> {
  return { document: id, file: name, from: from + 1, to, start, end };
}

export function stretchesTable(all: readonly Rolled[], assumption: Assumption): Table {
  const openingOf = (text: string): string =>
    `${text
      .split(/\s/, OPENING_WORDS)
      .join(' ')
      .slice(0, 80)
      .replace(/\p{Cs}$/u, '')}…`;
  return tableOf('stretches', 'Stretches of one hand', {
    note: 'A boundary may be out by half a window. Each stretch is attributed as a text of its own.',
    columns: [
      ...PLACE,
      AUTHOR,
      PROBABILITY,
      VERDICT,
      nominal('opening', 'Begins'),
      NEAREST,
      NEAREST_PROBABILITY,
      ASSUMPTION,
      NOTE,
    ],
    rows: all.flatMap(({ text, stretches }) =>
      stretches.map((own) => ({
        ...placeOf(text, own),
        ...cellsOf(own, assumption),
        opening: openingOf(text.text.slice(own.start, own.end)),
      })),
    ),
  });
}

export function windowsTable(all: readonly Rolled[]): Table {
  const rows = all.flatMap(({ text, windows }) =>
    windows.map((own) => ({ ...placeOf(text, own), nearest: own.nearest, share: Math.max(...own.shares) })),
  );
  return tableOf('windows', 'Each window', { columns: [...PLACE, NEAREST, SHARE], rows });
}

/** The shares along one text, of the candidates who come highest anywhere in it. */
export function curveOf(
  { text, windows, stretches }: Rolled,
  number: number,
  authors: readonly string[],
): Table {
  const peaks = authors.map((_, own) => Math.max(...windows.map(({ shares }) => shares[own])));
  const drawn = range(authors.length)
    .sort((a, b) => peaks[b] - peaks[a])
    .slice(0, MOST_CURVES)
    .sort((a, b) => a - b);
  const [id, title] = [`curve-${number + 1}`, `Along ${text.name}`];
  const changes = stretches.slice(1).map(({ from, nearest }) => ({ x: from, label: `nearest: ${nearest}` }));
  const marks = changes.length <= MOST_MARKS ? changes : [];
  return tableOf(id, title, {
    note: `Each point stands at the middle of a window of ${counted(windows[0].to, 'word')}.`,
    columns: [integer('position', 'Word'), nominal('author', 'Candidate'), SHARE],
    rows: drawn.flatMap((own) =>
      windows.map((window) => ({
        document: text.id,
        position: middleOf(window),
        author: authors[own],
        share: window.shares[own],
        start: window.start,
        end: window.end,
      })),
    ),
    charts: [{ kind: 'lines', x: 'position', y: 'share', series: 'author', marks }],
  });
}

/** For the author of most of the text, or against. A stretch that is not firm has no colour. */
export function colouringOf({ text, stretches }: Rolled): Colouring {
  const firm = stretches.filter(isFirm);
  const hands = [...groupBy(firm, ({ author }) => author).values()];
  const chief = hands.at(argMax(hands.map((own) => sum(own.map(({ from, to }) => to - from)))))?.[0].author;
  return {
    document: text.id,
    text: text.text,
    spans: firm.map(({ start, end, author, nearestProbability }) => [
      start,
      end,
      author === chief ? nearestProbability : -nearestProbability,
    ]),
  };
}

const handsIn = ({ stretches }: Rolled): string[] => [
  ...new Set(stretches.filter(isFirm).map(({ nearest }) => nearest)),
];

function sentenceOf(rolled: Rolled): string {
  const { text, stretches } = rolled;
  const hands = handsIn(rolled);
  if (stretches.every(({ verdict }) => verdict === 'too little text'))
    return `For ${text.name}, there is too little text to say.`;
  if (stretches.length === 1) return `No change of hand was found. ${sentenceOfAnswer(stretches[0])}`;
  const places = stretches.slice(1).map(({ from }) => from.toLocaleString('en'));
  const where = `near ${places.length === 1 ? 'word' : 'words'} ${listed(places)}`;
  if (hands.length > 1)
    return `${text.name} has stretches like ${listed(hands)}. The hand seems to change ${where}.`;
  const found =
    hands.length === 0
      ? `No stretch of ${text.name} is firmly like one candidate.`
      : `Part of ${text.name} is like ${hands[0]}. The rest is not firmly like anyone.`;
  return `${found} The nearest candidate changes ${where}.`;
}

export function headlineOf(all: readonly Rolled[]): string {
  if (all.length === 1) return sentenceOf(all[0]);
  const mixed = all.filter((rolled) => handsIn(rolled).length > 1).map(({ text }) => text.name);
  return mixed.length > 0
    ? `The hand seems to change in ${mixed.length} of ${all.length} texts: ${listed(mixed)}.`
    : `No firm change of hand was found in any of the ${all.length} texts.`;
}
