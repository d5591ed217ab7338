import type { Cell } from '../../core/cell.ts';
import type { Compute } from '../../core/compute.ts';
import { isUncorrected } from '../../corpus/ocr/mark.ts';
import { singly, range } from '../../math/lists.ts';
import { mean, sum } from '../../math/statistics.ts';
import { tokenScorer } from '../../methods/verification/lambda-g.ts';
import { mask } from '../../methods/verification/masking.ts';
import {
  isCommonWord,
  best,
  occurrencesIn,
  phrasesOf,
  soleCounts,
  type Item,
  type Opening,
} from '../../methods/verification/phrases.ts';
import { prepareAll } from '../../methods/verification/preparation.ts';
import { stretch } from '../../representation/writers.ts';
import { closesSentence } from '../../text/maskable.ts';
import { OCR_NOTE } from '../../validation/checks/ocr.ts';
import type { CaseTexts } from '../../validation/verification/questions.ts';
import type { Weighed } from '../../validation/verification/weighing.ts';
import { FILE, decimal, integer, nominal } from '../common/columns.ts';
import { concordanceLine, concordanceTable, type Line } from '../common/concordance-lines.ts';
import { tableOf, type Colouring, type Table } from '../result.ts';

/** Evidence is drawn from this much of a questioned text. */
export const MOST_EVIDENCE_WORDS = 5000;
const LINES = 3;

async function openingsOf(
  { text, cohort }: Weighed,
  isAgainstOcr: boolean,
  compute: Compute,
): Promise<Opening[]> {
  const excerpts = stretch(text.texts, 0, MOST_EVIDENCE_WORDS);
  const documents = text.texts.filter(({ words }) => words > 0);
  const maskable = await prepareAll(singly(excerpts), cohort.rule, compute);
  return maskable.map((own, at) => ({
    document: documents[at],
    maskable: own,
    hasOcr: isAgainstOcr || isUncorrected(documents[at]),
  }));
}

/** LambdaG's score for each token, averaged over the candidate's samples. A sentence's end counts to its last token. */
function colourings({ comparison, samples, cohort }: Weighed, openings: readonly Opening[]): Colouring[] {
  const scorer = tokenScorer(comparison);
  return openings.map(({ document, maskable, hasOcr }) => {
    const scoresOf = scorer(mask(maskable, cohort.kept));
    const all = samples.places.map((sample) => scoresOf({ text: 0, sample }));
    let next = 0;
    const take = (): number => (next++, mean(all.map((scores) => scores[next - 1])));
    const spans = range(maskable.starts.length).map((index) => {
      const [own, ending] = [take(), closesSentence(maskable, index) ? take() : 0];
      const weight = !hasOcr ? own + ending : isCommonWord(maskable, index, cohort.kept) ? own : 0;
      return [maskable.starts[index], maskable.ends[index], Number(weight.toFixed(3))] as const;
    });
    return { document: document.id, text: maskable.text, spans };
  });
}

const ITEM = nominal('item', 'Word or phrase');
const TOPICAL = nominal(
  'topical',
  'May be topic',
  'It has a word that the masking hides, so it may come of the subject and not of the writer.',
);

type ItemRow = Record<
  'file' | 'item' | 'in_text' | 'known_texts' | 'reference_authors' | 'expected' | 'topical',
  Cell
>;
type SoleRow = Record<'file' | 'candidate' | 'median' | 'most', Cell>;

function tablesOf(
  rows: { shared: ItemRow[]; unshared: ItemRow[]; sole: SoleRow[]; lines: Line[] },
  caveat: string,
): Table[] {
  const concordance = concordanceTable(rows.lines);
  return [
    tableOf('evidence-for', 'For the same author', {
      note: `Words, spellings and phrases that the candidate uses and no reference author does. They illustrate; they add nothing to the ratio.${caveat}`,
      columns: [
        FILE,
        ITEM,
        integer('in_text', 'In the text'),
        integer('known_texts', 'Known texts with it'),
        TOPICAL,
      ],
      rows: rows.shared,
    }),
    tableOf('evidence-against', 'Against the same author', {
      note: `Words, spellings and phrases that reference authors use and the candidate never does. They illustrate; they take nothing from the ratio.${caveat}`,
      columns: [
        FILE,
        ITEM,
        integer('in_text', 'In the text'),
        integer('reference_authors', 'Reference authors with it'),
        decimal(
          'expected',
          'Expected',
          'How often the known texts would have it, at the reference authors’ rate.',
        ),
        TOPICAL,
      ],
      rows: rows.unshared,
    }),
    tableOf('sole-phrases', 'Phrases shared with one author alone', {
      note: 'Any text shares some phrases with any one author. These counts are from equally long samples, without masking.',
      columns: [
        FILE,
        integer('candidate', 'With the candidate'),
        integer('median', 'With the median reference author'),
        integer('most', 'With the nearest reference author'),
      ],
      rows: rows.sole,
    }),
    { ...concordance, columns: [ITEM, ...concordance.columns] },
  ];
}

/** What in the texts speaks for and against one candidate. */
export async function evidenceOf(
  answers: readonly Weighed[],
  { reference }: CaseTexts,
  compute: Compute,
): Promise<{ tables: Table[]; colourings: Colouring[] }> {
  const [{ candidate }] = answers;
  const openings: Opening[][] = [];
  const isAgainstOcr = [candidate, ...reference].some(({ texts }) => texts.some(isUncorrected));
  for (const answer of answers) openings.push(await openingsOf(answer, isAgainstOcr, compute));
  const root = phrasesOf(
    openings.flat().map(({ maskable }) => maskable),
    candidate,
    reference,
  );
  const proportion = candidate.words / sum(reference.map(({ words }) => words));
  const rows: Parameters<typeof tablesOf>[0] = { shared: [], unshared: [], sole: [], lines: [] };
  answers.forEach((answer, at) => {
    const found = occurrencesIn(root, openings[at], answer.cohort.kept);
    const about = { file: answer.text.name, question: answer.text.texts[0].id };
    const rowOf = ([{ known, reference }, places]: Item): ItemRow => {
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
      ...soleCounts(root, found, [answer.samples.maskable[0], ...answer.cohort.maskable]),
    });
  });
  return {
    tables: tablesOf(rows, openings.flat().some(({ hasOcr }) => hasOcr) ? ` ${OCR_NOTE}` : ''),
    colourings: answers.flatMap((answer, at) => colourings(answer, openings[at])),
  };
}
