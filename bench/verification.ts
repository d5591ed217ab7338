import { cpSync, mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { percent } from '../src/core/wording.ts';
import { mean } from '../src/math/statistics.ts';
import { type Sides, shareOf, auc, cllr } from '../src/validation/verification/measures.ts';
import { truthOf } from './accuracy.ts';
import { corpus, scratch } from './places.ts';
import { cost, publius, race, rowsOf } from './process.ts';
import type { Figure, Suite } from './suite.ts';

const PAN_SETS = ['du_essays', 'du_reviews', 'en_essays', 'en_novels'];
const TEXTS_PER_AUTHOR = 10;
const ROUNDS = 3;

type Row = Record<string, string>;

/** The truth is joined only after the command has answered. An inconclusive row counts as a ratio of 1. */
function sidesOf(rows: readonly Row[], column: string, isSame: (row: Row) => boolean): Sides {
  const side = (wanted: boolean): number[] =>
    rows.filter((row) => isSame(row) === wanted).map((row) => Number(row[column]));
  return { same: side(true), different: side(false) };
}

async function* panFigures(): AsyncIterable<Figure> {
  const areas = [];
  const products = [];
  for (const set of PAN_SETS) {
    const folder = corpus('pan14-verification', set);
    const { output } = await publius('verify', '--pan', folder, '--format', 'csv');
    const same = new Set(readFileSync(join(folder, 'truth.txt'), 'utf8').match(/\w+(?= Y)/g));
    const sides = sidesOf(rowsOf(output), 'score', ({ problem }) => same.has(problem));
    const [area, product] = [auc(sides), auc(sides) * cAt1(sides)];
    areas.push(area);
    products.push(product);
    yield { what: `${set}, AUC and AUC x c@1`, measured: `${area.toFixed(3)}, ${product.toFixed(3)}` };
  }
  yield { what: 'pan14, mean AUC', measured: mean(areas).toFixed(3), target: 'at least 0.82' };
  yield { what: 'pan14, mean AUC x c@1', measured: mean(products).toFixed(3) };
}

/** Of each five authors in the order of their names, one is a candidate, one an outsider and three are reference. */
function dividedCorpus(name: string): { folder: string; flags: string[] } {
  const folder = scratch(`verification-${name}`);
  const truth = [...truthOf(name)];
  mkdirSync(join(folder, 'questioned'));
  readdirSync(corpus(name, 'known'))
    .sort()
    .forEach((author, at) => {
      const place = at % 5;
      if (place !== 1)
        cpSync(corpus(name, 'known', author), join(folder, place ? 'reference' : 'known', author), {
          recursive: true,
        });
      const own = place > 1 ? [] : truth.filter(([, writer]) => writer === author);
      const step = Math.ceil(own.length / TEXTS_PER_AUTHOR);
      for (const [file] of own.filter((_, number) => number % step === 0))
        cpSync(corpus(name, 'questioned', file), join(folder, 'questioned', file));
    });
  return {
    folder,
    flags: ['known', 'questioned', 'reference'].flatMap((role) => [`--${role}`, join(folder, role)]),
  };
}

async function* ratioFigures(name: string): AsyncIterable<Figure> {
  const rows = rowsOf((await publius('verify', ...dividedCorpus(name).flags, '--format', 'csv')).output);
  const truth = truthOf(name);
  const sides = sidesOf(rows, 'log10_lr', ({ file, author }) => truth.get(file) === author);
  yield { what: `${name}, Cllr`, measured: cllr(sides).toFixed(3), target: 'at most 0.5' };
  yield {
    what: `${name}, different-author trials above 100`,
    measured: `${percent(
      shareOf(sides.different, (log) => log > 2),
      2,
    )} of ${sides.different.length}`,
    target: 'under 1%',
  };
  yield {
    what: `${name}, inconclusive`,
    measured: `${rows.filter(({ log10_lr: log }) => log === '').length} of ${rows.length}`,
  };
}

/** One candidate and 20 reference authors, with one questioned text and with a hundred. */
async function* speedFigures(): AsyncIterable<Figure> {
  const [folder, work] = [dividedCorpus('c50').folder, scratch('verification-speed')];
  function first(role: string, count: number): string[] {
    const own = join(work, `${count} ${role}`);
    for (const name of readdirSync(join(folder, role)).sort().slice(0, count))
      cpSync(join(folder, role, name), join(own, name), { recursive: true, dereference: true });
    return [`--${role}`, own];
  }
  const rest = [...first('known', 1), ...first('reference', 20), '--format', 'csv'];
  const [text, texts] = [first('questioned', 1), first('questioned', 100)];
  for (const [threads, flags] of [
    ['every thread', []],
    ['one thread', ['--threads', '1']],
  ] as const) {
    const [one, hundred] = await race(
      ROUNDS,
      () => publius('verify', ...text, ...rest, ...flags),
      () => publius('verify', ...texts, ...rest, ...flags),
    );
    yield {
      what: `c50, verifying 100 texts with 20 reference authors, on ${threads}`,
      measured: `${(hundred.seconds / one.seconds).toFixed(2)} times one text: ${cost(hundred)} against ${cost(one)}`,
      target: 'at most 3',
    };
  }
}

export const verification: Suite = {
  name: 'verification',
  async *run() {
    yield* panFigures();
    for (const name of ['c50', 'sms']) yield* ratioFigures(name);
  },
};

export const verificationSpeed: Suite = {
  name: 'verification-speed',
  async *run() {
    yield* speedFigures();
  },
};

/** PAN's c@1 for scores from 0 to 1: a score of 0.5 is no answer, and earns the accuracy (Peñas and Rodrigo 2011). */
export function cAt1({ same, different }: Sides): number {
  const all = [...same, ...different];
  const right = same.filter((score) => score > 0.5).length + different.filter((score) => score < 0.5).length;
  return (right / all.length) * (1 + shareOf(all, (score) => score === 0.5));
}
