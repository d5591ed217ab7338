import { proseOf, type Document } from '../../src/corpus/document.ts';
import { countFeatures } from '../../src/features/count.ts';
import type { Counts } from '../../src/features/counts.ts';
import { rowProducts } from '../../src/math/dense.ts';
import { groupBy, range } from '../../src/math/lists.ts';
import {
  addScaled,
  mirrorLower,
  pickRows,
  rowOf,
  transposed,
  zeros,
  type Matrix,
} from '../../src/math/matrix.ts';
import { seeded, type Random } from '../../src/math/random.ts';
import { argMax, sum } from '../../src/math/statistics.ts';
import { auto } from '../../src/methods/attribution/auto.ts';
import { RIDGE, fitRidge, ridgeFor, uncentred } from '../../src/methods/attribution/ridge.ts';
import { modelOptions, settingsOf } from '../../src/methods/attribution/settings.ts';
import { CUTTING, type Cutting } from '../../src/representation/cutting.ts';
import { itemsOf, type Items } from '../../src/representation/items.ts';
import { dotProducts } from '../../src/representation/vectors.ts';
import { vectorise } from '../../src/representation/view.ts';
import { POPULATIONS, novelists, opening, population, some, type Population } from '../populations.ts';
import type { Suite } from '../suite.ts';

// Moves one constant of the default method at a time, and counts the questioned texts that this puts right and wrong.
// It writes nothing: a step is worth taking only if it gains on most corpora, and that is for a person to judge.

/** Cases of each kind from each corpus. */
const DRAWS = Number(process.env.DRAWS ?? 20);
const SETTINGS = settingsOf(modelOptions.parse({}));
const STEPS = [1 / 2, 2];
const SHORT_WORDS = 120;

/** A candidate's known texts: so many, and cut to so many words if that is given. */
type Holding = readonly [texts: number, words?: number];
const each = (count: number, ...holding: Holding): Holding[] => range(count).map(() => holding);

const USUAL = each(15, 7);
/** Cutting does nothing in a usual case. Each of these lies near an edge that one of its constants draws. */
const AWKWARD: readonly (readonly Holding[])[] = [
  each(5, 1),
  each(5, 1, 60),
  each(5, 2),
  each(5, 3),
  [[1], ...each(4, 4)],
  [[4, 100], ...each(4, 4, 250)],
  [...each(2, 4, 100), ...each(3, 4, 250)],
  [...each(2, 4, 100), ...each(3, 4, 135)],
  [...each(2, 4, 100), ...each(3, 4, 175)],
];
const NEIGHBOURS: Readonly<Record<keyof Cutting, readonly number[]>> = {
  shortestSample: STEPS.map((step) => Math.round(CUTTING.shortestSample * step)),
  fewTexts: [CUTTING.fewTexts - 1, CUTTING.fewTexts + 1],
  fewSamples: [CUTTING.fewSamples - 1, CUTTING.fewSamples + 1],
  loneSamples: [CUTTING.loneSamples - 1, CUTTING.loneSamples + 1],
  lengthGap: STEPS.map((step) => 1 + (CUTTING.lengthGap - 1) * step),
  leastShortShare: STEPS.map((step) => CUTTING.leastShortShare * step),
};

interface Drawn {
  readonly known: readonly Document[];
  readonly asked: readonly Counts[];
  readonly truth: readonly number[];
}

/** For each questioned text of a case, whether it came out right: as shipped, and after each named step. */
interface Outcome {
  readonly shipped: readonly boolean[];
  readonly steps: readonly (readonly [name: string, right: readonly boolean[]])[];
}

function draw({ writers }: Population, holdings: readonly Holding[], random: Random): Drawn {
  const people = some(writers, holdings.length, random);
  const known = people.flatMap(({ name: author, known: own }, at) => {
    const [texts, words] = holdings[at];
    return some(own, texts, random).map((text): Document => {
      const prose = proseOf(words ? opening(text, words) : text);
      return { ...prose, id: prose.hash, name: prose.hash, role: 'known', author, metadata: {} };
    });
  });
  const asked = people.map(({ later }) =>
    some(later, 3, random).flatMap((text) => [text, opening(text, SHORT_WORDS)]),
  );
  return {
    known,
    asked: countFeatures(
      asked.flat().map((text) => proseOf(text)),
      SETTINGS.features,
    ),
    truth: asked.flatMap((own, at) => own.map(() => at)),
  };
}

interface Judge {
  readonly views: readonly string[];
  readonly rightWith: (times?: Readonly<Record<string, number>>, ridge?: typeof RIDGE) => boolean[];
}

/** Finds each view's kernel once, so that another weight or ridge costs only a sum and a solve. */
function judgeOf({ items, authors }: Items, { asked, truth }: Drawn): Judge {
  const rows = items.length;
  const training = {
    settings: SETTINGS,
    classCount: authors.length,
    classes: Int32Array.from(items, ({ author }) => author),
    groups: Int32Array.from(items, ({ group }) => group),
  };
  const layers = countFeatures(items, SETTINGS.features).flatMap(
    (counts) => auto.prepare(counts, training).layers,
  );
  const views = layers.map(({ space: { view } }) => `${view.feature} (${view.values})`);
  const columns = sum(layers.map(({ space }) => space.view.scale.length));
  const kernels = layers.map(({ space, factor }) =>
    dotProducts([{ space, factor, texts: vectorise(space.view, asked) }], [0, rows]),
  );
  const rightWith: Judge['rightWith'] = (times = {}, ridge = RIDGE) => {
    const all = zeros(rows + truth.length, rows);
    kernels.forEach(({ values }, at) => addScaled(all.values, values, times[views[at]] ?? 1));
    const part = (from: number, count: number): Matrix =>
      pickRows(
        all,
        range(count).map((row) => from + row),
      );
    const { coefficients, bias } = uncentred(
      fitRidge(mirrorLower(part(0, rows)), training, ridgeFor(rows, columns, ridge)),
    );
    const scores = rowProducts(part(rows, truth.length), transposed(coefficients));
    return truth.map((own, text) => argMax(bias.map((start, at) => start + rowOf(scores, text)[at])) === own);
  };
  return { views, rightWith };
}

function weighing(drawn: Drawn): Outcome {
  const { views, rightWith } = judgeOf(itemsOf(drawn.known, auto), drawn);
  const steps = STEPS.flatMap((step) => [
    ...views.map((view) => [`weight of ${view} × ${step}`, rightWith({ [view]: step })] as const),
    ...Object.entries(RIDGE).map(
      ([end, value]) => [`ridge ${end} × ${step}`, rightWith({}, { ...RIDGE, [end]: value * step })] as const,
    ),
  ]);
  return { shipped: rightWith(), steps };
}

function cutting(drawn: Drawn): Outcome {
  // Most steps cut a case just as another did.
  const found = new Map<string, boolean[]>();
  function rightWith(own: Cutting): boolean[] {
    const items = itemsOf(drawn.known, { ...auto, cutting: own });
    const key = items.items.map(({ document }) => document).join();
    return found.get(key) ?? found.set(key, judgeOf(items, drawn).rightWith()).get(key)!;
  }
  const steps = Object.entries(NEIGHBOURS).flatMap(([name, values]) =>
    values.map(
      (value) =>
        [
          `cutting ${name} ${CUTTING[name as keyof Cutting]} → ${value}`,
          rightWith({ ...CUTTING, [name]: value }),
        ] as const,
    ),
  );
  return { shipped: rightWith(CUTTING), steps };
}

/** The texts that a step puts right, and those that it puts wrong. */
function changesOf(outcomes: readonly Outcome[], step: string): [gained: number, lost: number] {
  const changes = outcomes.flatMap(({ shipped, steps }) =>
    (steps.find(([name]) => name === step)?.[1] ?? []).map(
      (isRight, text) => Number(isRight) - Number(shipped[text]),
    ),
  );
  return [changes.filter((change) => change > 0).length, changes.filter((change) => change < 0).length];
}

export const fitRecipe: Suite = {
  name: 'fit-recipe',
  async *run() {
    const corpora = [...groupBy([...POPULATIONS.map(population), novelists()], ({ corpus }) => corpus)];
    for (const [kinds, outcomeOf] of [
      [[USUAL], weighing],
      [AWKWARD, cutting],
    ] as const) {
      const outcomes = corpora.map(([, populations]) => {
        const random = seeded(1);
        return range(DRAWS).flatMap((at) =>
          kinds.map((holdings) => outcomeOf(draw(populations[at % populations.length], holdings, random))),
        );
      });
      const byCorpus = (cell: (own: Outcome[]) => string): string =>
        [
          ...corpora.map(([name], at) => `${name} ${cell(outcomes[at])}`),
          `all ${cell(outcomes.flat())}`,
        ].join(', ');
      yield {
        what: 'right as shipped',
        measured: byCorpus((own) => {
          const right = own.flatMap(({ shipped }) => shipped);
          return `${right.filter(Boolean).length}/${right.length}`;
        }),
      };
      for (const step of [
        ...new Set(outcomes.flat().flatMap(({ steps }) => steps.map(([name]) => name))),
      ].sort())
        yield { what: step, measured: byCorpus((own) => `+${changesOf(own, step).join(' −')}`) };
    }
  },
};
