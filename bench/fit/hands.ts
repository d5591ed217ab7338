import { memoised } from '../../src/core/memoised.ts';
import { range } from '../../src/math/lists.ts';
import { sum } from '../../src/math/statistics.ts';
import { seamInputs } from '../../src/methods/similarity/seams.ts';
import { halvedSimilaritiesOf, similaritiesOf } from '../../src/methods/similarity/similarities.ts';
import { storedWeights, type TermWeights } from '../../src/methods/similarity/term-weights.ts';
import { paragraphsIn } from '../../src/validation/hands/prose.ts';
import { lengthOf, seamsIn } from '../../src/validation/hands/seams.ts';
import { shelves } from '../passages.ts';
import type { Pile, Splice } from '../piles.ts';
import type { Suite } from '../suite.ts';
import { pilesToLearn, splicesToLearn } from './hand-cases.ts';
import { fitLinks, linkFigures, linked, type MeasuredPile } from './links.ts';
import { saveWeights } from './save.ts';
import { fitSeams, judged, seamFigures, thresholdsFor, type MeasuredSplice } from './seams.ts';
import { termWeightsFrom } from './term-weights.ts';

/** The corpora that are left out together. PAN's two sets have nothing else like them, so a third of each is in each fold. */
const FOLDS = [
  ['chat', 'c50', 'mail-2002'],
  ['qa', 'irc', 'books', 'pan14'],
  ['mail', 'sms', 'speeches-es', 'pan18'],
];

/** Judges each case by a model that was fitted without its corpus. PAN 2017 has ten piles of each language and genre. */
export function heldOut<Case extends { corpus: string }, Model, Answer>(
  cases: readonly Case[],
  fit: (cases: readonly Case[]) => Model,
  judge: (own: Case, model: Model) => Answer,
): Answer[] {
  const folds = cases.map(({ corpus }, at) => {
    const fold = FOLDS.findIndex((own) => own.includes(corpus));
    return fold < 0 ? Math.floor((cases.length - 1 - at) / 10) % FOLDS.length : fold;
  });
  return range(FOLDS.length).flatMap((fold) => {
    const model = fit(cases.filter((_, at) => folds[at] !== fold));
    return cases.filter((_, at) => folds[at] === fold).map((own) => judge(own, model));
  });
}

export const measuredPile = (pile: Pile, terms: TermWeights): MeasuredPile => ({
  ...pile,
  similarities: halvedSimilaritiesOf([...pile.texts, ...pile.reference], pile.language, terms),
});

export function measuredSplice(splice: Splice, terms: TermWeights): MeasuredSplice[] {
  const paragraphs = paragraphsIn({ text: splice.texts.join('\n') });
  const kept = range(paragraphs.length).filter((at) => paragraphs[at].prose);
  const texts = kept.map((at) => paragraphs[at].prose);
  if (texts.length < 2) return [];
  const similarities = similaritiesOf(texts, splice.language, terms);
  return [{ ...splice, kept, words: sum(similarities.words), inputs: seamInputs(similarities, texts) }];
}

export const fitHands: Suite = {
  name: 'fit-hands',
  async *run() {
    const all = shelves();
    const termsWithout = memoised(await termWeightsFrom(all));
    const piles = pilesToLearn(all).map((own) => measuredPile(own, termsWithout(own.corpus)));
    yield* linkFigures(heldOut(piles, fitLinks, linked));
    const splices = splicesToLearn(all).flatMap((own) => measuredSplice(own, termsWithout(own.corpus)));
    const scored = heldOut(splices, fitSeams, (own, model) => ({
      ...own,
      ...seamsIn(own.inputs, lengthOf(own.words), model),
    }));
    const toClaim = thresholdsFor(scored);
    yield* seamFigures(scored.map((own) => judged(own, toClaim)));
    await saveWeights('src/methods/similarity/weights.json', storedWeights(termsWithout(undefined)));
    await saveWeights('src/validation/hands/weights.json', {
      links: fitLinks(piles),
      changes: { ...fitSeams(splices), toClaim },
    });
  },
};
