import { defineTask, type Compute } from '../../core/compute.ts';
import { proseOf, readingKey, type Document, type Prose } from '../../corpus/document.ts';
import { batchesOf } from '../../features/batches.ts';
import { countFeatures } from '../../features/count.ts';
import { range } from '../../math/lists.ts';
import { score, type Classifier } from '../../methods/attribution/classifier.ts';
import type { Scores } from '../../methods/attribution/method.ts';
import { modelOptions, settingsOf } from '../../methods/attribution/settings.ts';
import type { TermWeights } from '../../methods/similarity/term-weights.ts';
import { trainingSide } from '../../representation/dataset.ts';
import { cutEvenly } from '../../text/samples.ts';
import type { Writing } from '../../text/text.ts';
import { comparedInputs, comparisonOf, withSimilarities, type Measures } from '../open-set/comparison.ts';
import type { Inputs } from '../open-set/inputs.ts';
import type { Fit } from './fit.ts';
import { trainedOn } from './trained.ts';

// Is the nearest candidate near enough? Whatever method found them, this is asked of the default method, fitted to the
// candidates and the reference authors together, since only its scores have been tested against outsiders.

/** A text of this many times the longest tested length is scored in pieces, since a longer text's scores spread wider. */
const LONGEST_WHOLE = 1.75;
const MOST_PIECES = 12;
/** Sorts after any candidate's name. */
const LAST = '\uffff';

export const traceBatch = defineTask(
  'trace',
  ({ texts, classifier, measures }: { texts: Writing[]; classifier: Classifier; measures: Measures }) => {
    const counts = countFeatures(texts, classifier.settings.features);
    return withSimilarities(score(classifier, counts), measures, counts);
  },
);

function piecesOf(text: Prose, longest: number): { pieces: Prose[]; words: number } {
  if (text.words <= LONGEST_WHOLE * longest) return { pieces: [text], words: text.words };
  const all = cutEvenly(text.text, Math.round(text.words / longest));
  const count = Math.min(all.length, MOST_PIECES);
  const pieces = range(count).map((at) => all[Math.floor((at * all.length) / count)]);
  return {
    pieces: pieces.map((piece) => ({ ...proseOf(piece), language: text.language })),
    words: text.words / all.length,
  };
}

/** Gives, for the text at a place in `texts` and its nearest candidate, what tells that candidate from an outsider. */
export async function outsiderInputs(
  fit: Fit,
  texts: readonly Document[],
  seed: number,
  terms: TermWeights,
  compute: Compute,
): Promise<(text: number, nearest: number) => Inputs> {
  const { authors, candidates } = fit;
  const known = authors.flatMap(({ texts: own }, at): readonly Document[] =>
    at < candidates ? own : own.map((text) => ({ ...text, role: 'known', author: LAST + String(1e6 + at) })),
  );
  const trained = await trainedOn(known, settingsOf(modelOptions.parse({ seed })), compute);
  const { knownSet, classifier } = trained;
  // An author with no peer is never named. The numbers must still be defined.
  const peers = fit.peers.map((own, at) =>
    own.length > 0 ? own : range(authors.length).filter((other) => other !== at),
  );
  const { comparison, traced } = await compute.remember(`outsiders ${trained.key}`, async () => ({
    comparison: comparisonOf(
      trainingSide(knownSet.dataset, range(knownSet.items.length)).side,
      trained.trials,
      peers,
      terms,
    ),
    traced: new Map<string, Scores>(),
  }));
  const cuts = texts.map((text) => piecesOf(text, comparison.longest));
  const fresh = new Map(cuts.flatMap(({ pieces }) => pieces.map((piece) => [readingKey(piece), piece])));
  const keys = [...fresh.keys()].filter((key) => !traced.has(key));
  const orders = batchesOf(
    keys.map((key) => fresh.get(key)!),
    compute.threads,
  ).map((batch) => ({ texts: batch, classifier, measures: comparison.measures }));
  (await compute.map(traceBatch, orders, 'Scoring')).flat().forEach((scores, at) => {
    traced.set(keys[at], scores);
    // Where this model also ranks the candidates, it need not count the text again.
    trained.scored.set(keys[at], scores[0]);
  });
  return (text, nearest) => {
    const { pieces, words } = cuts[text];
    const scores = pieces.map((piece) => traced.get(readingKey(piece))!);
    const own = knownSet.amounts[nearest];
    return {
      ...comparedInputs(comparison, scores, words, { nearest, candidates, peers: peers[nearest] }),
      words: Math.log(Math.max(words, 1)),
      ofLongest: Math.log(Math.max(words, 1) / comparison.longest),
      pieces: Math.log(pieces.length),
      knownWords: Math.log(own.words + 1),
      fewTexts: 1 / own.texts,
      loneText: Number(own.texts === 1),
      candidates: Math.log(candidates),
      peers: Math.log(peers[nearest].length),
      fewPeers: 1 / peers[nearest].length,
      shareOfPeers: peers[nearest].length / (authors.length - 1),
      isolation: Math.log(fit.isolation[nearest] + 0.05),
    };
  };
}
