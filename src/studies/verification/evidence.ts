import type { Compute } from '../../core/compute.ts';
import type { Document } from '../../corpus/document.ts';
import { isUncorrected } from '../../corpus/ocr/mark.ts';
import { range } from '../../math/lists.ts';
import { mean, sum } from '../../math/statistics.ts';
import { tokenScorer } from '../../models/verification/lambda-g.ts';
import { closesSentence, isMasked, mask, type Marked } from '../../models/verification/masking.ts';
import { OCR_NOTE, isCommonWord } from '../check/ocr.ts';
import { concordanceLine, concordanceTable } from '../concordance.ts';
import type { Colouring, Column, Row, Table } from '../result.ts';
import { markAll } from './marking.ts';
import type { Parties } from './parties.ts';
import { eachPhrase, phrasesOf, soleCounts, type Phrase, type Place } from './phrases.ts';
import { FILE } from './record.ts';
import { stretch } from './sampling.ts';
import type { Weighed } from './weighing.ts';

/** Evidence is drawn from this much of a questioned text. */
export const MOST_EVIDENCE_WORDS = 5000;
const ITEMS = 12;
const LINES = 3;

/** A questioned document, or its opening. */
interface Exhibit {
  readonly document: Document;
  readonly marked: Marked;
  /** Whether it, or a text that it is compared with, is uncorrected OCR. */
  readonly hasOcr: boolean;
}

/** A phrase's place in a questioned text. */
interface Occurrence extends Place {
  readonly isTopical: boolean;
}

async function exhibitsOf(
  { text, panel }: Weighed,
  isAgainstOcr: boolean,
  compute: Compute,
): Promise<Exhibit[]> {
  const parts = stretch(text.texts, 0, MOST_EVIDENCE_WORDS);
  const documents = text.texts.filter(({ words }) => words > 0);
  const marked = await markAll(
    parts.map((part) => [part]),
    panel.marking,
    compute,
  );
  return marked.map((own, at) => ({
    document: documents[at],
    marked: own,
    hasOcr: isAgainstOcr || isUncorrected(documents[at]),
  }));
}

/** LambdaG's score for each token, averaged over the candidate's samples. A sentence's end counts to its last token. */
function colourings({ comparison, samples, panel }: Weighed, exhibits: readonly Exhibit[]): Colouring[] {
  const scorer = tokenScorer(comparison);
  return exhibits.map(({ document, marked, hasOcr }) => {
    const scoresOf = scorer(mask(marked, panel.kept));
    const all = samples.places.map((sample) => scoresOf({ text: 0, sample }));
    let next = 0;
    const take = (): number => (next++, mean(all.map((scores) => scores[next - 1])));
    const spans = range(marked.starts.length).map((index) => {
      const [own, ending] = [take(), closesSentence(marked, index) ? take() : 0];
      const weight = !hasOcr ? own + ending : isCommonWord(marked, index, panel.kept) ? own : 0;
      return [marked.starts[index], marked.ends[index], Number(weight.toFixed(3))] as const;
    });
    return { document: document.id, text: marked.text, spans };
  });
}

function occurrencesIn(
  root: Phrase,
  exhibits: readonly Exhibit[],
  { panel }: Weighed,
): Map<Phrase, Occurrence[]> {
  const found = new Map<Phrase, Occurrence[]>();
  for (const { document, marked, hasOcr } of exhibits) {
    eachPhrase(root, marked.spellings, (phrase, first) => {
      const indexes = range(phrase.length).map((step) => first + step);
      if (indexes.slice(0, -1).some((index) => closesSentence(marked, index))) return;
      if (hasOcr && !indexes.every((index) => isCommonWord(marked, index, panel.kept))) return;
      if (!found.has(phrase)) found.set(phrase, []);
      found.get(phrase)!.push({
        document,
        start: marked.starts[first],
        end: marked.ends[first + phrase.length - 1],
        isTopical: indexes.some((index) => isMasked(marked, index, panel.kept)),
      });
    });
  }
  return found;
}

type Item = readonly [Phrase, readonly Occurrence[]];

/** The best items, none of which overlaps a better one. Those that may be topic get at most half of the places. */
function best(items: Item[], worth: (item: Item) => number): Item[] {
  const chosen: Item[] = [];
  const overlaps = (a: Place, b: Place): boolean =>
    a.document === b.document && a.start < b.end && b.start < a.end;
  for (const item of items.sort((a, b) => worth(b) - worth(a))) {
    const [first] = item[1];
    if (chosen.length === ITEMS) break;
    if (first.isTopical && chosen.filter(([, [own]]) => own.isTopical).length >= ITEMS / 2) continue;
    if (!chosen.some(([, places]) => places.some((place) => overlaps(place, first)))) chosen.push(item);
  }
  return chosen;
}

const whole = (key: string, label: string, help?: string): Column => ({
  key,
  label,
  format: 'integer',
  help,
});
const ITEM: Column = { key: 'item', label: 'Word or phrase' };
const TOPICAL: Column = {
  key: 'topical',
  label: 'May be topic',
  help: 'It has a word that the masking hides, so it may come of the subject and not of the writer.',
};

function tablesOf(rows: Record<'shared' | 'unshared' | 'sole' | 'lines', Row[]>, caveat: string): Table[] {
  const concordance = concordanceTable(rows.lines);
  return [
    {
      id: 'evidence-for',
      title: 'For the same author',
      note: `Words, spellings and phrases that the candidate uses and no reference author does. They illustrate; they add nothing to the ratio.${caveat}`,
      columns: [
        FILE,
        ITEM,
        whole('in_text', 'In the text'),
        whole('known_texts', 'Known texts with it'),
        TOPICAL,
      ],
      rows: rows.shared,
    },
    {
      id: 'evidence-against',
      title: 'Against the same author',
      note: `Words, spellings and phrases that reference authors use and the candidate never does. They illustrate; they take nothing from the ratio.${caveat}`,
      columns: [
        FILE,
        ITEM,
        whole('in_text', 'In the text'),
        whole('reference_authors', 'Reference authors with it'),
        {
          key: 'expected',
          label: 'Expected',
          format: 'number',
          help: 'How often the known texts would have it, at the reference authors’ rate.',
        },
        TOPICAL,
      ],
      rows: rows.unshared,
    },
    {
      id: 'sole-phrases',
      title: 'Phrases shared with one author alone',
      note: 'Any text shares some phrases with any one author. These counts are from equally long samples, without masking.',
      columns: [
        FILE,
        whole('candidate', 'With the candidate'),
        whole('median', 'With the median reference author'),
        whole('most', 'With the nearest reference author'),
      ],
      rows: rows.sole,
    },
    { ...concordance, columns: [ITEM, ...concordance.columns] },
  ];
}

/** What in the texts speaks for and against one candidate. */
export async function evidenceOf(
  answers: readonly Weighed[],
  { reference }: Parties,
  compute: Compute,
): Promise<{ tables: Table[]; colourings: Colouring[] }> {
  const [{ candidate }] = answers;
  const exhibits: Exhibit[][] = [];
  const isAgainstOcr = [candidate, ...reference].some(({ texts }) => texts.some(isUncorrected));
  for (const answer of answers) exhibits.push(await exhibitsOf(answer, isAgainstOcr, compute));
  const root = phrasesOf(
    exhibits.flat().map(({ marked }) => marked),
    candidate,
    reference,
  );
  const proportion = candidate.words / sum(reference.map(({ words }) => words));
  const rows: Parameters<typeof tablesOf>[0] = { shared: [], unshared: [], sole: [], lines: [] };
  answers.forEach((answer, at) => {
    const found = occurrencesIn(root, exhibits[at], answer);
    const about = { file: answer.text.name, question: answer.text.texts[0].id };
    const rowOf = ([{ known, reference }, places]: Item): Row => {
      const [{ document, start, end, isTopical }] = places;
      const item = document.text.slice(start, end).replaceAll('\n', ' ');
      for (const place of [...places.slice(0, LINES), ...known.places, ...reference.places])
        rows.lines.push({ ...about, item, ...concordanceLine(place.document, place) });
      return {
        ...about,
        item,
        in_text: places.length,
        known_texts: known.users,
        reference_authors: reference.users,
        expected: proportion * reference.count,
        topical: isTopical ? 'yes' : 'no',
      };
    };
    const shared = [...found].filter(([{ known, reference }]) => known.count > 0 && reference.count === 0);
    const unshared = [...found].filter(([{ known, reference }]) => known.count === 0 && reference.users > 1);
    rows.shared.push(
      ...best(shared, ([{ known, length }, own]) => known.users * own.length + length / 10).map(rowOf),
    );
    rows.unshared.push(...best(unshared, ([{ reference }, own]) => reference.count * own.length).map(rowOf));
    rows.sole.push({
      ...about,
      ...soleCounts(root, found, [answer.samples.marked[0], ...answer.panel.marked]),
    });
  });
  return {
    tables: tablesOf(rows, exhibits.flat().some(({ hasOcr }) => hasOcr) ? ` ${OCR_NOTE}` : ''),
    colourings: answers.flatMap((answer, at) => colourings(answer, exhibits[at])),
  };
}
