import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { percent } from '../src/core/wording.ts';
import { groupBy, range } from '../src/math/lists.ts';
import { mean, quantile } from '../src/math/statistics.ts';
import { normalise } from '../src/text/normalise.ts';
import { cutEvenly, sliceWords, wordStarts } from '../src/text/samples.ts';
import { countWords } from '../src/text/scanner.ts';
import { everydayShelf } from './passages.ts';
import { corpus, scratch } from './places.ts';
import { publius, rowsOf } from './process.ts';
import type { Figure, Suite } from './suite.ts';

interface Source {
  readonly author: string;
  readonly text: string;
}

/** Texts to learn from, and other texts by the same authors to splice in pairs. */
interface Round {
  readonly known: readonly Source[];
  readonly pairs: readonly (readonly [Source, Source])[];
}

/** The words of each part. Parts are taken from the two texts of a pair in turn. */
const SHAPES: Readonly<Record<string, readonly number[]>> = {
  'one hand, up to 5,000 words': [5000],
  '1,000 + 1,000 words': [1000, 1000],
  '600 words within 1,400': [700, 600, 700],
  '600 words within 2,400': [1300, 600, 1100],
};
const NOVEL_WORDS = 30_000;

const read = (...path: string[]): string => normalise(readFileSync(corpus(...path), 'utf8'));

function excerpt(text: string, from: number, words: number): string {
  return sliceWords(text, wordStarts(text), from, from + words);
}

/** Each half of Madison's papers is held out in turn, with as many of Hamilton's. */
function federalistRounds(): Round[] {
  const [hamilton, madison] = ['Hamilton', 'Madison'].map((author) =>
    readdirSync(corpus('federalist', 'known', author))
      .sort()
      .map((name) => ({ author, text: read('federalist', 'known', author, name) })),
  );
  const long = hamilton.filter(({ text }) => wordStarts(text).length >= 1500);
  return [0, 1].map((half) => {
    const pairs = madison.flatMap((paper, at) => (at % 2 === half ? [[long[3 * at], paper] as const] : []));
    return {
      known: [...hamilton, ...madison].filter((paper) => !pairs.flat().includes(paper)),
      pairs: pairs.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]),
    };
  });
}

/** Each author is learned from one novel, and spliced from the other. */
function novelRounds(): Round[] {
  const byAuthor = [...groupBy(readdirSync(corpus('novels')).sort(), (name) => name.split('_')[0])]
    .filter(([, names]) => names.length === 2)
    .map(([author, names]) =>
      names.map((name) => ({ author, text: excerpt(read('novels', name), 5000, NOVEL_WORDS) })),
    );
  return [0, 1].map((half) => {
    const held = byAuthor.map((own) => own[1 - half]);
    return {
      known: byAuthor.map((own) => own[half]),
      pairs: [1, 2].flatMap((turn) =>
        held.map(
          (own, at) =>
            [
              { ...own, text: excerpt(own.text, 5000 * turn, 5000) },
              held[(at + turn) % held.length],
            ] as const,
        ),
      ),
    };
  });
}

/** Four writers at a time are learned from their earlier messages, and spliced from their last 2,400 words. */
function everydayRounds(): Round[] {
  return ['chat', 'mail', 'qa'].flatMap((name) => {
    const writers = everydayShelf(name, Infinity)
      .writers.map((own) => own.join('\n'))
      .map((text) => ({ text, words: countWords(text) }))
      .sort((a, b) => b.words - a.words)
      .map(({ text, words }, at) => ({
        author: `${name} ${at}`,
        known: excerpt(text, 0, words - 2400),
        text: excerpt(text, words - 2400, 2400),
      }));
    return [0, 4].map((first) => {
      const own = writers.slice(first, first + 4);
      return {
        known: own.flatMap(({ author, known }) => cutEvenly(known, 4).map((text) => ({ author, text }))),
        pairs: own.map((host, at) => [host, own[(at + 1) % own.length]] as const),
      };
    });
  });
}

interface Trial {
  readonly shape: string;
  /** Whether the stretches have just the true authors, in order. */
  readonly isExact: boolean;
  /** Whether a stretch of the second author starts within 250 words of where they do. */
  readonly isFound: boolean;
  /** Whether two authors have a moderate or strong stretch, as the headline asks. */
  readonly isClaimed: boolean;
  readonly shareRight: number;
  readonly offsets: readonly number[];
}

async function rolled({ known, pairs }: Round, shape: string): Promise<Trial[]> {
  const folder = scratch('rolling');
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  known.forEach(({ author, text }, at) => write(`known/${author}/${at}.txt`, text));
  const sizes = SHAPES[shape];
  pairs.forEach((pair, at) => {
    const parts = sizes.map((words, part) => excerpt(pair[part % 2].text, sizes[part - 2] ?? 0, words));
    write(`spliced/${at}.txt`, parts.join('\n\n'));
  });
  const folders = ['--known', join(folder, 'known'), '--questioned', join(folder, 'spliced')];
  const rows = rowsOf((await publius('rolling', ...folders, '--closed-set', '--format', 'csv')).output);
  return pairs.map((pair, at) => {
    const found = rows.filter(({ file }) => file === `${at}.txt`);
    const truth = sizes
      .flatMap((words, part) => range(words).map(() => pair[part % 2].author))
      .slice(0, Number(found.at(-1)?.to));
    const ends = range(truth.length).filter((word) => word > 0 && truth[word] !== truth[word - 1]);
    const isExact =
      found.map(({ nearest }) => nearest).join() === sizes.map((_, part) => pair[part % 2].author).join();
    const firm = found.filter(({ probability }) => Number(probability) >= 0.8);
    return {
      shape,
      isExact,
      isFound: found.some(
        ({ nearest, from }) => nearest === pair[1].author && Math.abs(Number(from) - sizes[0]) <= 250,
      ),
      isClaimed: new Set(firm.map(({ author }) => author)).size > 1,
      shareRight: mean(
        truth.map((author, word) => Number(found.find(({ to }) => word < Number(to))?.nearest === author)),
      ),
      offsets: isExact ? ends.map((end, part) => Math.abs(Number(found[part].to) - end)) : [],
    };
  });
}

async function* splices(name: string, rounds: readonly Round[]): AsyncIterable<Figure> {
  const trials = [];
  for (const round of rounds)
    for (const shape of Object.keys(SHAPES)) trials.push(...(await rolled(round, shape)));
  for (const [shape, own] of groupBy(trials, (trial) => trial.shape)) {
    const offsets = own.flatMap((trial) => trial.offsets);
    const parts = [
      `${own.filter(({ isExact }) => isExact).length} of ${own.length} exact`,
      `${own.filter(({ isFound }) => isFound).length} found`,
      `${own.filter(({ isClaimed }) => isClaimed).length} claimed to change`,
      `${percent(mean(own.map(({ shareRight }) => shareRight)), 0)} of words right`,
      ...(offsets.length > 0 ? [`median offset ${Math.round(quantile(offsets, 0.5))} words`] : []),
    ];
    yield { what: `rolling, ${name}, ${shape}`, measured: parts.join('; ') };
  }
}

export const rolling: Suite = {
  name: 'rolling',
  async *run() {
    yield* splices('federalist', federalistRounds());
    yield* splices('novels', novelRounds());
    yield* splices('everyday', everydayRounds());
  },
};
