import type { Document } from '../../corpus/document.ts';
import { choiceFinder } from '../../features/habits/choices.ts';
import { argMax } from '../../math/statistics.ts';
import { byKeyness, habitContrasts, wordContrasts } from '../../methods/contrast/two-texts.ts';
import { baseOf } from '../../text/language/tags.ts';
import { countWords } from '../../text/scanner.ts';
import type { Span } from '../../text/text.ts';
import type { Change } from '../../validation/hands/changes.ts';
import type { Paragraph } from '../../validation/hands/prose.ts';
import { FILE, WORDS, estimate, integer, nominal, outOf } from '../common/columns.ts';
import { tableOf, type Colouring, type Table } from '../result.ts';

/** What lies between two claimed changes. Paragraphs are counted from 1. */
interface Stretch extends Span {
  readonly from: number;
  readonly to: number;
  readonly prose: string;
}

export interface Read {
  readonly text: Document;
  readonly paragraphs: readonly (Paragraph & Change)[];
  readonly stretches: readonly Stretch[];
}

const OPENING = nominal('opening', 'Starts with');
const STRETCH = integer('stretch', 'Stretch');
/** G² exceeds this by chance once in a hundred. */
const LEAST_KEYNESS = 6.63;
const MOST_DIFFERENCES = 10;

const openingAt = ({ text }: Document, { start, end }: Span): string =>
  end - start <= 60
    ? text.slice(start, end)
    : `${text
        .slice(start, start + 60)
        .replace(/\s+\S*$|\p{Cs}$/u, '')
        .replaceAll('\n', ' ')}…`;

export function stretchesIn(paragraphs: Read['paragraphs']): Stretch[] {
  const firsts = paragraphs.flatMap(({ isClaimed }, at) => (isClaimed || at === 0 ? at : []));
  return firsts.map((first, at) => {
    const own = paragraphs.slice(first, firsts.at(at + 1));
    return {
      from: first + 1,
      to: first + own.length,
      start: own[0].start,
      end: own[own.length - 1].end,
      prose: own.flatMap(({ prose }) => prose || []).join('\n'),
    };
  });
}

export function paragraphsTable(all: readonly Read[], isTooShort: (read: Read) => boolean): Table {
  return tableOf('paragraphs', 'Paragraphs', {
    note: 'A change is claimed only where a whole stretch stands out from the rest, and its place may be out by a paragraph.',
    columns: [
      FILE,
      integer('paragraph', 'Paragraph'),
      estimate('probability', 'Probability', 'That a new hand starts with this paragraph.'),
      nominal('verdict', 'Verdict'),
      estimate(
        'nearby',
        'Within a paragraph',
        'The probability that a new hand starts here, or a paragraph before or after.',
      ),
      nominal('note', 'Note'),
      OPENING,
    ],
    rows: all.flatMap((read) => {
      const { text, paragraphs } = read;
      const note = isTooShort(read) ? 'too little text' : null;
      return paragraphs.slice(1).map((own, at) => ({
        document: text.id,
        start: own.start,
        end: own.end,
        file: text.name,
        paragraph: at + 2,
        probability: own.probability,
        verdict: own.isClaimed ? 'change' : null,
        nearby: own.nearby,
        note: own.kind ?? note,
        opening: openingAt(text, own),
      }));
    }),
  });
}

export function stretchesTable(changed: readonly Read[]): Table {
  return tableOf('stretches', 'Stretches', {
    note: 'Neighbouring stretches seem to be by different hands. Nothing is said of whether a hand comes back.',
    columns: [FILE, STRETCH, integer('from', 'From paragraph'), integer('to', 'To'), WORDS, OPENING],
    rows: changed.flatMap(({ text, stretches }) =>
      stretches.map(({ prose, ...own }, at) => ({
        document: text.id,
        file: text.name,
        stretch: at + 1,
        ...own,
        words: countWords(prose),
        opening: openingAt(text, own),
      })),
    ),
  });
}

export function differencesTable(changed: readonly Read[]): Table {
  return tableOf('differences', 'What differs', {
    note: 'The largest differences between a stretch and its neighbours. The stretch was picked because it differs, so they illustrate the finding and do not confirm it.',
    columns: [
      FILE,
      STRETCH,
      nominal('habit', 'Habit'),
      nominal('variant', 'Variant'),
      nominal('inside', 'In the stretch'),
      nominal('around', 'In its neighbours'),
    ],
    rows: changed.flatMap(({ text, stretches }) => {
      const language = baseOf(text.language);
      const find = choiceFinder({ language, misspellings: new Map(), typed: [] });
      const last = stretches.length - 1;
      // An outer stretch would only repeat its one neighbour's differences.
      const shown =
        last === 1
          ? [1 - argMax(stretches.map(({ prose }) => prose.length))]
          : [...stretches.keys()].slice(1, last);
      return shown.flatMap((at) => {
        const [inside, around] = [
          stretches[at].prose,
          [at - 1, at + 1].map((other) => stretches[other]?.prose ?? '').join('\n'),
        ];
        return [
          ...habitContrasts(find({ text: inside }), find({ text: around })),
          ...wordContrasts([inside, around], language),
        ]
          .filter(({ keyness }) => keyness >= LEAST_KEYNESS)
          .sort(byKeyness)
          .slice(0, MOST_DIFFERENCES)
          .map(({ habit, variant, rates }) => {
            const [own, other] = rates.map(
              ({ count, chances }) => `${outOf(count, chances)}${habit ? '' : ' words'}`,
            );
            return {
              document: text.id,
              file: text.name,
              stretch: at + 1,
              habit: habit ?? 'a function word',
              variant,
              inside: own,
              around: other,
            };
          });
      });
    }),
  });
}

export const colouringOf = ({ text, stretches }: Read): Colouring => ({
  document: text.id,
  text: text.text,
  spans: stretches.map(({ start, end }, at) => [start, end, at % 2 ? -1 : 1]),
});
