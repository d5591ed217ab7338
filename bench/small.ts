import { join } from 'node:path';
import { percent } from '../src/core/wording.ts';
import { documentOf, read, run, type Document } from '../src/library.ts';
import { groupBy } from '../src/math/lists.ts';
import { seeded, shuffled, type Random } from '../src/math/random.ts';
import { mean } from '../src/math/statistics.ts';
import { sliceWords, wordStarts } from '../src/text/samples.ts';
import { panFolders, panTruth, truthOf } from './accuracy.ts';
import { namesCandidate } from '../src/validation/verdict.ts';
import { corpus } from './places.ts';
import type { Suite } from './suite.ts';

/** What a candidate brings to a case: so many known texts, cut short if `words` is given. */
interface Holding {
  readonly texts: number;
  readonly words?: number;
}

/** The three candidates of each kind of case. */
export const SITUATIONS = {
  'one text each': [{ texts: 1 }, { texts: 1 }, { texts: 1 }],
  'two texts each': [{ texts: 2 }, { texts: 2 }, { texts: 2 }],
  'four texts each': [{ texts: 4 }, { texts: 4 }, { texts: 4 }],
  'one text against three and seven': [{ texts: 1 }, { texts: 3 }, { texts: 7 }],
  'texts of 100 words against whole ones': [{ texts: 6, words: 100 }, { texts: 6 }, { texts: 6 }],
} satisfies Record<string, readonly Holding[]>;

interface Writer {
  readonly known: readonly Document[];
  readonly questioned: readonly Document[];
}

const DRAWS = 30;
const MOST_QUESTIONED = 6;

async function writersIn(
  knownPath: string,
  questionedPath: string,
  truth: ReadonlyMap<string, string>,
): Promise<Writer[]> {
  const known = groupBy((await read(knownPath, 'known')).documents, ({ author }) => author);
  const asked = groupBy((await read(questionedPath, 'questioned')).documents, ({ name }) => truth.get(name));
  return [...known].map(([author, own]) => ({ known: own, questioned: asked.get(author) ?? [] }));
}

export const writersOf = (name: string): Promise<Writer[]> =>
  writersIn(corpus(name, 'known'), corpus(name, 'questioned'), truthOf(name));

function shortened(document: Document, words?: number): Document {
  if (words === undefined) return document;
  return documentOf({ ...document, text: sliceWords(document.text, wordStarts(document.text), 0, words) });
}

interface Answer {
  /** The true author's place among the candidates. */
  readonly candidate: number;
  readonly isRight: boolean;
  readonly probability: number;
  readonly verdict: string;
}

async function drawnCase(
  writers: readonly Writer[],
  holdings: readonly Holding[],
  random: Random,
): Promise<Answer[]> {
  const able = writers.filter(({ known }) => holdings.every(({ texts }) => texts <= known.length));
  const chosen = shuffled(able, random).slice(0, holdings.length);
  const known = holdings.flatMap(({ texts, words }, at) =>
    shuffled(chosen[at].known, random)
      .slice(0, texts)
      .map((text) => shortened(text, words)),
  );
  const asked = chosen.map(({ questioned }) => shuffled(questioned, random).slice(0, MOST_QUESTIONED));
  const { tables } = await run('attribute', [...known, ...asked.flat()], { threads: 1, closedSet: true });
  return tables[0].rows.map(({ document, nearest, nearest_probability, verdict }) => {
    const candidate = asked.findIndex((own) => own.some(({ id }) => id === document));
    const isRight = nearest === chosen[candidate].known[0].author;
    return { candidate, isRight, probability: Number(nearest_probability), verdict: String(verdict) };
  });
}

/** The answers in cases that are drawn from each group of writers in turn. */
export async function drawnCases(
  groups: readonly (readonly Writer[])[],
  holdings: readonly Holding[],
  draws: number,
): Promise<Answer[]> {
  const random = seeded(1);
  const answers = [];
  for (let draw = 0; draw < draws; draw++)
    answers.push(...(await drawnCase(groups[draw % groups.length], holdings, random)));
  return answers;
}

export const small: Suite = {
  name: 'small',
  async *run() {
    const problems = panFolders('pan18').map((folder) =>
      writersIn(folder, join(folder, 'unknown'), panTruth(folder)),
    );
    const corpora = [[await writersOf('c50')], [await writersOf('sms')], await Promise.all(problems)];
    for (const [what, holdings] of Object.entries(SITUATIONS)) {
      const answers: Answer[] = [];
      for (const groups of corpora) answers.push(...(await drawnCases(groups, holdings, DRAWS)));
      const right = (counts: (answer: Answer) => boolean): string => {
        const own = answers.filter(counts);
        return `${percent(mean(own.map(({ isRight }) => Number(isRight))))} of ${own.length}`;
      };
      const measured = [
        `right ${right(() => true)}`,
        `mean probability ${percent(mean(answers.map(({ probability }) => probability)))}`,
        `the first candidate's texts ${right(({ candidate }) => candidate === 0)}`,
        `at 0.95 or more ${right(({ verdict, probability }) => namesCandidate(verdict) && probability >= 0.95)}`,
      ];
      yield { what, measured: measured.join('; ') };
    }
  },
};
