import { percent } from '../../src/core/wording.ts';
import { groupBy, range } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { mean, sum } from '../../src/math/statistics.ts';
import { pileInputs } from '../../src/methods/similarity/pairs.ts';
import type { Similarities } from '../../src/methods/similarity/similarities.ts';
import { bCubed } from '../../src/methods/unsupervised/b-cubed.ts';
import { FEW_TEXTS, linksIn, sizeInputs, type Links } from '../../src/validation/hands/links.ts';
import { logistic, type LinkModel } from '../../src/validation/hands/model.ts';
import { auc, cllr, shareOf, type Sides } from '../../src/validation/verification/measures.ts';
import type { Pile } from '../piles.ts';
import { some } from '../populations.ts';
import type { Figure } from '../suite.ts';
import { fitNetwork, type Example } from './network.ts';

export type MeasuredPile = Pick<Pile, 'shelf' | 'corpus' | 'shape' | 'authors'> & {
  readonly similarities: Similarities;
};

const PAIRS_A_PILE = 30;
/** PAN's piles are the only ones that nobody made up, so they count for more. */
const PAN = { pairs: 190, weight: 3 };

/** The log loss of one logit for each answer. */
export const lossFor =
  (...answers: boolean[]): Example['loss'] =>
  (outputs) =>
    sum(
      answers.map((isSo, at) => {
        const chance = logistic(outputs[at]);
        outputs[at] = chance - Number(isSo);
        return -Math.log((isSo ? chance : 1 - chance) + 1e-12);
      }),
    );

export const sameIn = (authors: readonly unknown[]): Float64Array[] =>
  authors.map((own) => Float64Array.from(authors, (other) => Number(own === other)));

/** Piles of a set shape teach only whether all are strangers, since they would bend the prior of a pair. */
export function fitLinks(all: readonly MeasuredPile[]): LinkModel {
  const random = seeded(3);
  const piles = all.map(({ similarities, authors, shape }) => {
    const inputs = pileInputs(similarities, authors.length);
    const pairs = authors.flatMap((_, a) => range(a).map((b) => [a, b]));
    const { pairs: most, weight } = shape === 'pan17' ? PAN : { pairs: PAIRS_A_PILE, weight: 1 };
    const examples = some(pairs, ['any', 'pan17'].includes(shape) ? most : 0, random).map(([a, b]) => ({
      inputs: inputs.pair(a, b),
      weight,
      loss: lossFor(authors[a] === authors[b]),
    }));
    return {
      pile: inputs.pile,
      examples,
      texts: authors.length,
      areStrangers: new Set(authors).size === authors.length,
    };
  });
  return {
    pair: fitNetwork(
      piles.flatMap(({ examples, areStrangers, texts }) =>
        areStrangers && texts > FEW_TEXTS ? [] : examples,
      ),
      { outputs: 1, hidden: 4, penalty: 2e-3 },
    ),
    strangers: fitNetwork(
      piles.map(({ pile, areStrangers }) => ({ inputs: pile, weight: 1, loss: lossFor(areStrangers) })),
      { outputs: 1, hidden: 3, penalty: 1e-3 },
    ),
    prior: fitNetwork(
      piles.flatMap(({ examples, texts }) => examples.map((own) => ({ ...own, inputs: sizeInputs(texts) }))),
      { outputs: 1, hidden: 0, penalty: 1e-4 },
    ),
  };
}

export type GroupedPile = Pick<Pile, 'shelf' | 'shape' | 'authors'> & Pick<Links, 'groups'>;
type LinkedPile = GroupedPile & Pick<Links, 'logs'>;

export const linked = (pile: MeasuredPile, model: LinkModel): LinkedPile => ({
  ...pile,
  ...linksIn(pile.similarities, pile.authors.length, model),
});

function sidesIn(piles: readonly LinkedPile[]): Sides {
  const pairs = piles.flatMap(({ authors, logs }) =>
    authors.flatMap((own, a) =>
      authors.slice(0, a).map((other, b) => ({ isSame: own === other, log: logs[a][b] })),
    ),
  );
  const [same, different] = [true, false].map((side) =>
    pairs.filter(({ isSame }) => isSame === side).map(({ log }) => log),
  );
  return { same, different };
}

export function* groupFigures(piles: readonly GroupedPile[]): Iterable<Figure> {
  const f = (own: readonly GroupedPile[]): string =>
    mean(own.map(({ groups, authors }) => bCubed(groups, sameIn(authors)))).toFixed(3);
  const share = (own: readonly GroupedPile[]): string =>
    percent(
      mean(
        own.map(
          ({ groups }) =>
            (sum(sameIn(groups).map(sum)) - groups.length) / groups.length / (groups.length - 1),
        ),
      ),
    );
  const shapes = groupBy(piles, ({ shape }) => shape);
  for (const [shape, what, measure, target] of [
    ['pan17', 'PAN 2017, B-cubed F', f, '0.60'],
    ['five', '5 people with 4 texts of 250 words, B-cubed F', f, '0.75'],
    ['strangers', '20 people with a text of 250 words each, pairs linked', share, 'at most 2%'],
    ['large', 'up to 40 people with 4 texts of 250 words, B-cubed F', f, undefined],
  ] as const) {
    const own = shapes.get(shape);
    if (!own) continue;
    const each = [...groupBy(own, ({ shelf }) => shelf)].map(([shelf, its]) => `${shelf} ${measure(its)}`);
    yield { what, measured: `${measure(own)} (${each.join(', ')})`, target };
  }
}

export function* linkFigures(piles: readonly LinkedPile[]): Iterable<Figure> {
  yield* groupFigures(piles);
  for (const [shape, own] of groupBy(piles, (pile) => pile.shape)) {
    const sides = sidesIn(own);
    if (sides.same.length === 0 || !['any', 'pan17'].includes(shape)) continue;
    const [right, wrong] = [sides.same, sides.different].map((side) =>
      percent(shareOf(side, (log) => log > 1)),
    );
    yield {
      what: `pairs, in piles of ${shape} shape`,
      measured: `Cllr ${cllr(sides).toFixed(3)}, AUC ${auc(sides).toFixed(3)}; over 10 for ${right} of one writer’s, ${wrong} of others`,
    };
  }
}
