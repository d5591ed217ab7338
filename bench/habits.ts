import { readFileSync } from 'node:fs';
import { serial } from '../src/core/compute.ts';
import { percent } from '../src/core/wording.ts';
import { proseOf, type Prose } from '../src/corpus/document.ts';
import { groupBy, range, runsOfSize } from '../src/math/lists.ts';
import { seeded, shuffled } from '../src/math/random.ts';
import { mean, sum } from '../src/math/statistics.ts';
import { indicationsOf, surveyOf } from '../src/methods/contrast/habit-survey.ts';
import { consistencyOf, rankedVariants, rateOf, LEAST_CHANCES } from '../src/methods/contrast/habits.ts';
import { habitCountsOf, inventoryOf } from '../src/representation/habit-counts.ts';
import { corpus } from './places.ts';
import { linesOf } from './populations.ts';
import { rowsOf } from './process.ts';
import type { Figure, Suite } from './suite.ts';

type Message = Readonly<Record<string, string>>;

const KNOWN_SHARE = 2 / 3;
const TEXT_WORDS = 250;
const CASES = 300;

const shareOf = (trials: readonly boolean[]): string =>
  `${percent(mean(trials.map(Number)))} of ${trials.length.toLocaleString('en')}`;

/** Habits are found in each writer's earlier messages, and tested on their later ones. */
async function* figuresOf(name: string, messages: readonly Message[]): AsyncIterable<Figure> {
  const writers = [...groupBy(messages, ({ author }) => author).values()].map((own) => {
    const texts = own.map(({ text }) => proseOf(text));
    const cut = Math.round(KNOWN_SHARE * texts.length);
    return { known: texts.slice(0, cut), later: texts.slice(cut) };
  });
  const earlier = writers.map(({ known }) => known);
  const inventory = await inventoryOf(earlier, [], [], serial);
  const count = (groups: readonly (readonly Prose[])[]): ReturnType<typeof habitCountsOf> =>
    habitCountsOf(groups, inventory, serial);
  const [known, later] = [await count(earlier), await count(writers.map((own) => own.later))];
  const texts = await count(
    writers.map((own) => runsOfSize(own.later, ({ words }) => words, TEXT_WORDS).at(-2) ?? own.later),
  );
  const habits = surveyOf(known, { reference: [], questioned: [] }, new Map());
  const laterShare = (writer: number, habit: string, variant: string): number => {
    const { count: chosen, chances } = rateOf(later[writer].counts.get(habit), variant);
    return chances >= LEAST_CHANCES ? chosen / chances : NaN;
  };

  const usual = habits.flatMap(({ name: habit, counts, distinctions }) =>
    counts.flatMap((own, writer) =>
      distinctions.length > 0 && ['always', 'mostly'].includes(consistencyOf(own))
        ? laterShare(writer, habit, rankedVariants(own!)[0])
        : [],
    ),
  );
  yield {
    what: `${name}: a consistent choice is still the usual one`,
    measured: shareOf(usual.filter(Number.isFinite).map((share) => share > 0.5)),
  };
  const leads = habits.flatMap(({ name: habit, distinctions }) =>
    distinctions.flatMap(({ variant, candidate, from }) =>
      from.map((other) => laterShare(candidate, habit, variant) - laterShare(other, habit, variant)),
    ),
  );
  yield {
    what: `${name}: a variant that told two writers apart is still commoner with the same one`,
    measured: shareOf(leads.filter(Number.isFinite).map((lead) => lead > 0)),
  };

  const random = seeded(1);
  const cases = range(CASES).map(() => {
    const [author, rival, outsider, ...rest] = shuffled(range(writers.length), random);
    const reference = rest.slice(0, 20).map((own) => known[own]);
    const questioned = [texts[author], texts[outsider]];
    const surveyed = surveyOf([known[author], known[rival]], { reference, questioned }, new Map());
    const sides = (text: number, candidate: number): number[] => {
      const all = indicationsOf(surveyed, questioned[text], candidate);
      return ['for', 'against'].map((wanted) => all.filter(({ side }) => side === wanted).length);
    };
    return {
      'its author': sides(0, 0),
      'the other candidate': sides(0, 1),
      'a candidate, if it is an outsider’s': sides(1, 0),
    };
  });
  for (const who of Object.keys(cases[0]) as (keyof (typeof cases)[0])[]) {
    const [pro, contra] = [0, 1].map((side) => sum(cases.map((own) => own[who][side])) / CASES);
    yield {
      what: `${name}: habits of a later text, for and against ${who}`,
      measured: `${pro.toFixed(1)} for, ${contra.toFixed(1)} against; more for than against in ${shareOf(cases.map((own) => own[who][0] > own[who][1]))}`,
    };
  }
}

export const habits: Suite = {
  name: 'habits',
  async *run() {
    yield* figuresOf('sms', rowsOf(readFileSync(corpus('sms', 'messages.csv'), 'utf8')));
    yield* figuresOf('chat', linesOf<Message>('everyday', 'chat.jsonl'));
  },
};
