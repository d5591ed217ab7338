import type { Counts } from '../../features/counts.ts';
import { groupBy, range } from '../../math/lists.ts';
import { mean } from '../../math/statistics.ts';
import type { Scores } from '../../methods/attribution/method.ts';
import { fitTracing, trace, type Usage } from '../../methods/ngram/tracing.ts';
import { ASPECTS, fitProfiles, profileCosines, type Profiles } from '../../methods/similarity/profiles.ts';
import type { TermWeights } from '../../methods/similarity/term-weights.ts';
import type { Dataset } from '../../representation/dataset.ts';
import { prefixed, ridgeInputs, similarityInputs, type Inputs, type Standing } from './inputs.ts';
import { normAt, normsOf, type Norms, type Tried } from './norms.ts';

/** What gives a text its similarities to each author. */
export interface Measures {
  readonly usages: readonly Usage[];
  readonly profiles: readonly Profiles[];
}

/** What a text's scores are compared with: those of held-out texts by each author, and by that author's peers. */
export interface Comparison {
  readonly measures: Measures;
  /** Of the classifier's score, and then of each similarity. */
  readonly norms: readonly Norms[];
  /** Few held-out texts were longer than this many words. */
  readonly longest: number;
}

const TRACED = ['char.ngrams', 'char.shapes', 'lexical.words', 'lexical.ngrams', 'pos.masked'];
const SIMILARITIES = [...TRACED, ...ASPECTS];
/** So many rows are enough for the norms, unless that leaves an author fewer than the second number. */
const [ENOUGH_ROWS, LEAST_OF_AUTHOR] = [600, 8];

function sampledRows({ classes, classCount }: Dataset): number[] {
  const most = Math.max(LEAST_OF_AUTHOR, ENOUGH_ROWS / classCount);
  return [...groupBy(range(classes.length), (row) => classes[row]).values()].flatMap((own) =>
    own.filter((_, at) => at % Math.ceil(own.length / most) === 0),
  );
}

/**
 * @param side What the classifier learned from.
 * @param trials The classifier's held-out scores.
 * @param peers For each class, the classes whose texts stand in for an outsider's.
 */
export function comparisonOf(
  side: Dataset,
  trials: readonly Tried[],
  peers: readonly (readonly number[])[],
  terms: TermWeights,
): Comparison {
  const { classes, classCount, words, excerpts } = side;
  const rows = sampledRows(side);
  const tracings = TRACED.map((feature) => {
    const at = side.counts.findIndex((counts) => counts.feature === feature);
    return fitTracing(side.counts[at], side, rows, excerpts.counts[at], excerpts.parents);
  });
  const profiled = ASPECTS.map((aspect) => fitProfiles(aspect, side, rows, terms));
  const traced = [
    ...rows.map((row) => ({ truth: classes[row], words: words[row] })),
    ...Array.from(excerpts.parents, (parent, excerpt) => ({
      truth: classes[parent],
      words: excerpts.words[excerpt],
    })),
  ];
  const isPeer = peers.map((own) => {
    const flags = new Uint8Array(classCount);
    for (const other of own) flags[other] = 1;
    return flags;
  });
  const norms = [
    trials,
    ...[...tracings, ...profiled].map(({ heldOut }) =>
      traced.map((trial, at) => ({ ...trial, scores: heldOut[at] })),
    ),
  ].map((own) => normsOf(own, isPeer, words));
  return {
    measures: {
      usages: tracings.map(({ usage }) => usage),
      profiles: profiled.map(({ profiles }) => profiles),
    },
    norms,
    longest: Math.exp(norms[0].lengths.at(-1)!),
  };
}

/** For each text, the classifier's scores and then each similarity. */
export function withSimilarities(
  scores: Scores,
  { usages, profiles }: Measures,
  counts: readonly Counts[],
): Scores[] {
  const all = [
    ...usages.map((usage) => trace(usage, counts)),
    ...profiles.map((own) => profileCosines(own, counts)),
  ];
  return scores.map((own, text) => [own, ...all.map((similarities) => similarities[text])]);
}

/** @param pieces What {@link withSimilarities} gives for each piece of one text, whose pieces have so many `words`. */
export function comparedInputs(
  { norms }: Comparison,
  pieces: readonly Scores[],
  words: number,
  standing: Standing,
): Inputs {
  const inputs = norms.map((own, kind) => {
    const scores = pieces[0][kind].map((_, author) => mean(pieces.map((piece) => piece[kind][author])));
    const norm = normAt(own, words);
    return kind === 0
      ? prefixed('ridge', ridgeInputs(scores, norm, standing))
      : prefixed(SIMILARITIES[kind - 1], similarityInputs(scores, norm, standing));
  });
  return Object.assign({}, ...inputs) as Inputs;
}
