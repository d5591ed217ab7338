import { defineTask, type Compute } from '../../core/compute.ts';
import { counted, listed } from '../../core/wording.ts';
import type { Prose } from '../../corpus/document.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { calibrate, logRatio, type Calibration } from '../../models/verification/calibration.ts';
import { mask, widespread, type Marked } from '../../models/verification/masking.ts';
import { scoresOf } from '../../models/verification/verifiers.ts';
import type { Result } from '../result.ts';
import { isCopied, runsOf } from './copying.ts';
import { markAll, markingFor } from './marking.ts';
import type { ScoringOptions } from './options.ts';
import { LEAST_AUTHORS, MOST_AUTHORS, MOST_SAMPLE_WORDS, drawn, stretch, writerOf } from './sampling.ts';
import type { Parts, Writer } from './sampling.ts';

/** One of PAN's problems: did the author of the known texts write the unknown one? */
export interface PanProblem {
  readonly name: string;
  readonly known: readonly Prose[];
  readonly unknown: readonly Prose[];
}

/** Texts to set against a sample, and the impostors for that. */
interface LineUp<Text> {
  readonly texts: readonly Text[];
  readonly sample: Text;
  readonly impostors: readonly Text[];
}

const NO_ANSWER = 0.5;
const MOST_REHEARSALS = 60;
/** A score this near to 0.5 is given as no answer, which c@1 prefers to a guess. */
const UNDECIDED = 0.03;

export const scoreLineUp = defineTask(
  'verification.line-up',
  ({ texts, sample, impostors, options }: LineUp<Marked> & { options: ScoringOptions }, compute) => {
    const kept = widespread(impostors, options.frequentWords);
    const comparison = {
      texts: texts.map((text) => mask(text, kept)),
      samples: [...impostors, sample].map((own) => mask(own, kept)),
      references: impostors.length,
      trials: texts.map((_, text) => ({ text, sample: impostors.length })),
      seed: options.seed,
    };
    return scoresOf(options.method, comparison, compute, 'Comparing');
  },
);

const opening = (texts: readonly Prose[]): Parts => stretch(texts, 0, MOST_SAMPLE_WORDS);

/** Finds impostors for some texts: the other problems' known texts, less any that recur among those texts. */
function impostorFinder(writers: readonly Writer[]): (own: readonly Prose[], words: number) => Parts[] {
  const runs = new Map(writers.flatMap(({ texts }) => texts.map((text) => [text.hash, runsOf([text])])));
  return (own, words) => {
    const ownRuns = own.map((text) => runsOf([text]));
    const used = new Set(own.map(({ hash }) => hash));
    const isFresh = ({ hash }: Prose): boolean =>
      !used.has(hash) &&
      !ownRuns.some((text) => isCopied(text, runs.get(hash)!) || isCopied(runs.get(hash)!, text));
    // Samples cannot be equalised without waste here, so those nearest in length come first.
    const gap = (writer: Writer): number =>
      Math.abs(Math.log(Math.min(writer.words, MOST_SAMPLE_WORDS) / Math.min(words, MOST_SAMPLE_WORDS)));
    const impostors: Parts[] = [];
    for (const { texts } of [...writers].sort((a, b) => gap(a) - gap(b))) {
      if (impostors.length === MOST_AUTHORS) break;
      const fresh = texts.filter(isFresh);
      for (const { hash } of fresh) used.add(hash);
      if (fresh.length > 0) impostors.push(opening(fresh));
    }
    return impostors;
  };
}

/** A known text held out from the others or, where there is only one, its second half. */
function divided({ texts, words }: Writer): [sample: Parts, test: Parts] {
  if (texts.length > 1) return [opening(texts.slice(1)), opening(texts.slice(0, 1))];
  const half = Math.min(Math.ceil(words / 2), MOST_SAMPLE_WORDS);
  return [stretch(texts, 0, half), stretch(texts, words - half, half)];
}

async function scoreAll(
  lineUps: readonly LineUp<Parts>[],
  writers: readonly Writer[],
  options: ScoringOptions,
  compute: Compute,
): Promise<number[][][]> {
  const key = (parts: Parts): string => parts.join('\0');
  const all = new Map<string, Parts>();
  for (const { texts, sample, impostors } of lineUps)
    for (const parts of [...texts, sample, ...impostors]) all.set(key(parts), parts);
  const marked = await markAll([...all.values()], markingFor(writers, options), compute);
  const byKey = new Map([...all.keys()].map((own, at) => [own, marked[at]]));
  const find = (parts: Parts): Marked => byKey.get(key(parts))!;
  const orders = lineUps.map(({ texts, sample, impostors }) => ({
    texts: texts.map(find),
    sample: find(sample),
    impostors: impostors.map(find),
    options,
  }));
  return compute.map(scoreLineUp, orders, 'Comparing');
}

/** Each rehearsal scored a text of its own author and then one of another. */
function calibrationFrom(rehearsals: readonly number[][][]): Calibration {
  return calibrate(
    rehearsals.flatMap(([own, other], candidate) => [
      { candidate, writer: candidate, scores: own },
      { candidate, writer: -1, scores: other },
    ]),
  );
}

/** Answers a set of problems from their texts alone. Unknown texts are never impostors, and calibrate nothing. */
export async function verifyProblems(
  problems: readonly PanProblem[],
  options: ScoringOptions,
  compute: Compute,
): Promise<Result> {
  const key = ({ texts }: Writer): string => texts.map(({ hash }) => hash).join();
  const writers = [
    ...groupBy(
      problems.map(({ name, known }) => writerOf(name, known, options.seed)),
      key,
    ).values(),
  ]
    .map(([first]) => first)
    .filter(({ words }) => words > 0)
    .sort((a, b) => compareStrings(key(a), key(b)));
  const impostorsFor = impostorFinder(writers);
  const hasEnough = ({ impostors, sample, texts }: LineUp<Parts>): boolean =>
    impostors.length >= LEAST_AUTHORS && [sample, ...texts].every(({ length }) => length > 0);

  const asked = problems
    .map(({ name, known, unknown }) => {
      const runs = runsOf(unknown);
      const own = drawn(known, options.seed).filter(
        (text) =>
          text.hash !== unknown[0]?.hash &&
          !isCopied(runs, runsOf([text])) &&
          !isCopied(runsOf([text]), runs),
      );
      const impostors = impostorsFor([...known, ...unknown], writerOf(name, own, 0).words);
      return { name, texts: [opening(unknown)], sample: opening(own), impostors };
    })
    .filter(hasEnough);
  const rehearsals = writers
    .slice(0, MOST_REHEARSALS)
    .map((writer, at) => {
      const other = writers[(at + 1) % writers.length];
      const [sample, test] = divided(writer);
      const impostors = impostorsFor(
        [...writer.texts, other.texts[0]],
        writer.words - (writer.texts.length > 1 ? writer.texts[0].words : 0),
      );
      return { texts: [test, divided(other)[1]], sample, impostors };
    })
    .filter(hasEnough);

  const scores = new Map<string, number>();
  if (rehearsals.length >= LEAST_AUTHORS) {
    const all = await scoreAll([...asked, ...rehearsals], writers, options, compute);
    const calibration = calibrationFrom(all.slice(asked.length));
    asked.forEach(({ name }, at) => {
      const score = 1 / (1 + 10 ** -logRatio(calibration, all[at][0]));
      scores.set(name, Math.abs(score - NO_ANSWER) < UNDECIDED ? NO_ANSWER : score);
    });
  }
  const rows = problems.map(({ name }) => ({ problem: name, score: scores.get(name) ?? NO_ANSWER }));
  const count = (sign: number): number =>
    rows.filter(({ score }) => Math.sign(score - NO_ANSWER) === sign).length;
  const unscored = problems.map(({ name }) => name).filter((name) => !scores.has(name));
  return {
    headline: `Of ${counted(rows.length, 'problem')}, ${count(1)} lean to the same author and ${count(-1)} to different authors; ${count(0)} have no answer.`,
    summary: { method: options.method, problems: rows.length, answered: rows.length - count(0) },
    tables: [
      {
        id: 'scores',
        title: 'Scores',
        note: 'Above 0.5 leans to the same author. These are not validated likelihood ratios.',
        columns: [
          { key: 'problem', label: 'Problem' },
          { key: 'score', label: 'Score', format: 'number' },
        ],
        rows,
      },
    ],
    charts: [],
    warnings: unscored.length
      ? [
          `No answer for ${listed(unscored)}. A problem needs an unknown text, a known text that is not a copy of it, and ${LEAST_AUTHORS} other problems with different known texts.`,
        ]
      : [],
  };
}
