import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { LANGUAGES } from '../../lang/languages.ts';
import { sum } from '../../math/statistics.ts';
import { candidatesOf, type Candidate, type Clue } from '../../methods/summaries/clues.ts';
import { ALL_CLUES, extract, logOdds, type Weights } from '../../methods/summaries/extractor.ts';
import { UNDETERMINED, baseOf } from '../../text/language/tags.ts';
import { FILE, decimal, integer, nominal } from '../common/columns.ts';
import { fileOption } from '../file-option.ts';
import { readModelFile } from '../model-file.ts';
import { tableOf } from '../result.ts';
import { defineStudy } from '../study.ts';
import { SUMMARISER } from './summariser-file.ts';
import { KUPIEC, EXTRACTION } from './summary-pairs.ts';
import shipped from '../../methods/summaries/weights.json' with { type: 'json' };

const USUAL_SENTENCES = 5;
/** A run keeps a copy of each text that it shows. */
const MOST_SHOWN = 10;
const PLACES: Readonly<Record<string, string>> = {
  opening: 'near the start',
  middle: 'in the middle of the text',
  closing: 'near the end',
  first: ', opening a paragraph',
  last: ', closing a paragraph',
  inner: '',
};

function groundOf(clue: Clue, { values, grounds }: Candidate): string {
  const words = listed(
    (grounds[clue] ?? []).map((word) => `“${word}”`),
    4,
  );
  return {
    cue: { none: 'no cue phrase', heading: `under the heading ${words}`, phrase: `the cue ${words}` }[
      values.cue
    ] as string,
    place: values.place
      .split(' ')
      .map((part) => PLACES[part])
      .join(''),
    theme:
      values.theme === 'low'
        ? 'few frequent words'
        : `the frequent ${grounds.theme?.length === 1 ? 'word' : 'words'} ${words}`,
    capitals: values.capitals === 'none' ? 'no recurring name' : `names ${words}`,
    length: values.length === 'long' ? 'over five words' : 'short',
  }[clue];
}

/** What speaks for a sentence, the weightiest first. */
function reasonFor(candidate: Candidate, { clues }: Weights): string {
  const weightOf = (clue: Clue): number => clues[clue][candidate.values[clue]];
  const reason = ALL_CLUES.filter((clue) => weightOf(clue) > 0)
    .sort((a, b) => weightOf(b) - weightOf(a))
    .map((clue) => groundOf(clue, candidate))
    .join('; ');
  return reason ? reason[0].toUpperCase() + reason.slice(1) : 'Nothing better was left';
}

export const summary = defineStudy({
  name: 'summarise',
  title: 'Summary',
  help: 'Pick the sentences that best sum up each text, with the reason for each.',
  inputs: [
    { flag: 'questioned', role: 'questioned', help: 'files, or folders of them', isArgument: true },
    { flag: 'known', role: 'known', help: 'more texts to summarise', optional: true, isAnonymous: true },
    { flag: 'reference', role: 'reference', help: 'more texts to summarise', optional: true },
  ],
  options: z
    .strictObject({
      text: z.string().optional().meta({ title: 'Text', description: 'Only the text of this name or id.' }),
      sentences: z
        .int()
        .min(1)
        .optional()
        .meta({
          title: 'Sentences',
          description: `The length of a summary; ${USUAL_SENTENCES} unless a share is given.`,
        }),
      percent: z
        .number()
        .positive()
        .max(100)
        .optional()
        .meta({ title: 'Or per cent', description: 'The length as a share of the text’s sentences.' }),
      weights: fileOption.optional().meta({
        title: 'Trained summariser',
        description: 'Weights trained on your own pairs, in place of the built-in ones.',
      }),
    })
    .refine(
      ({ sentences, percent }) => sentences === undefined || percent === undefined,
      'give a number of sentences or a percentage, not both',
    ),
  isExploratory: true,
  account: ({ weights }) => ({
    question: ['Which sentences best sum up the text?'],
    method: [
      EXTRACTION,
      weights
        ? `The weights are those of the file “${weights.name}”.`
        : 'The weights were trained on scientific papers from ScisummNet, whose sentences were labelled automatically, by their overlap with the abstracts.',
    ],
    references: [KUPIEC],
    limitations: [
      'A summary is an aid to skimming. It leaves out most of the text, and a sentence may mislead without its context.',
    ],
    colours: { positive: 'a place in the summary', negative: 'leaving it out' },
  }),
  async run(documents, { text: wanted, sentences = USUAL_SENTENCES, percent, weights: file }) {
    const weights = file ? readModelFile(SUMMARISER, file) : shipped;
    const byId = documents.filter(({ id }) => id === wanted);
    const texts =
      byId.length > 0 ? byId : documents.filter(({ name }) => wanted === undefined || name === wanted);
    if (texts.length === 0)
      throw new Problem(
        wanted
          ? `There is no text "${wanted}". Give its name or id.`
          : 'There is no text to summarise. Add one.',
      );
    const summaries = texts.map((text) => {
      const candidates = candidatesOf(text);
      const count = percent === undefined ? sentences : Math.ceil((percent * candidates.length) / 100);
      const rows = extract(weights, candidates, count).map((at) => {
        const { start, end } = candidates[at];
        return {
          document: text.id,
          file: text.name,
          number: at + 1,
          start,
          end,
          sentence: text.text.slice(start, end).replaceAll('\n', ' '),
          reason: reasonFor(candidates[at], weights),
          score: logOdds(weights, candidates[at]),
        };
      });
      return { text, rows, total: candidates.length };
    });
    const rows = summaries.flatMap((own) => own.rows);
    const total = sum(summaries.map((own) => own.total));
    const foreign = texts
      .filter(({ language }) => language !== UNDETERMINED && !LANGUAGES[baseOf(language)]?.cues)
      .map(({ name }) => name);
    return {
      headline: `Picked ${rows.length.toLocaleString('en')} of ${counted(total, 'sentence')} in ${texts.length === 1 ? texts[0].name : counted(texts.length, 'text')}.`,
      summary: { texts: texts.length, sentences: rows.length, of: total },
      tables: [
        tableOf('summary', 'Summary', {
          columns: [
            FILE,
            integer('number', 'No.'),
            nominal('sentence', 'Sentence'),
            nominal('reason', 'Reason'),
            decimal('score', 'Score', 'The natural log of the odds that it belongs in a summary.'),
          ],
          rows,
        }),
      ],
      colourings: summaries.slice(0, MOST_SHOWN).map(({ text, rows }) => ({
        document: text.id,
        text: text.text,
        spans: rows.map(({ start, end }) => [start, end, 1] as const),
      })),
      warnings: foreign.length
        ? [`The cue phrases are English, so only the other four features apply to ${listed(foreign)}.`]
        : [],
    };
  },
});
