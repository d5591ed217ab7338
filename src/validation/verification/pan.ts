import type { Compute } from '../../core/compute.ts';
import { contentKey, type Prose } from '../../corpus/document.ts';
import { compareStrings, groupBy, runsOfSize } from '../../math/lists.ts';
import type { ScoringOptions } from '../../methods/verification/options.ts';
import { drawn, stretch, writerOf, type Excerpts, type Writer } from '../../representation/writers.ts';
import { calibrate, logRatio, type Calibration } from './calibration.ts';
import { copyTest } from './copying.ts';
import { impostorsAmong, opening, scoreLineUps, type LineUp } from './line-ups.ts';
import { LEAST_AUTHORS, MOST_SAMPLE_WORDS } from './sampling.ts';

/** One of PAN's problems: did the author of the known texts write the unknown one? */
export interface PanProblem {
  readonly name: string;
  readonly known: readonly Prose[];
  readonly unknown: readonly Prose[];
}

export const NO_ANSWER = 0.5;
const MOST_TRAINING = 60;
/** A score this near to 0.5 is given as no answer, which c@1 prefers to a guess. */
const UNDECIDED = 0.03;

/** At most this many writers, and this share of them, are barred from each other's impostors in order to share one set. */
const [MOST_IN_BAND, SHARE_IN_BAND] = [10, 1 / 12];

const keyOf = ({ texts }: Writer): string => texts.map(contentKey).join();

/** A known text held out from the others or, where there is only one, its second half. */
function divided({ texts, words }: Writer): [sample: Excerpts, test: Excerpts] {
  if (texts.length > 1) return [opening(texts.slice(1)), opening(texts.slice(0, 1))];
  const half = Math.min(Math.ceil(words / 2), MOST_SAMPLE_WORDS);
  return [stretch(texts, 0, half), stretch(texts, words - half, half)];
}

const sampleWords = ({ texts, words }: Writer): number =>
  words - (texts.length > 1 ? texts[0].words : words / 2);

/** Each training line-up scored a text of its own author and then one of another. */
function calibrationFrom(training: readonly number[][][]): Calibration {
  return calibrate(
    training.flatMap(([own, other], candidate) => [
      { candidate, writer: candidate, scores: own },
      { candidate, writer: -1, scores: other },
    ]),
  );
}

/** A line-up for each problem, and more to calibrate on, made of known texts. */
function lineUpsOf(
  problems: readonly PanProblem[],
  seed: number,
): { writers: Writer[]; asked: (LineUp & { name: string })[]; training: LineUp[] } {
  const byWriter = groupBy(problems, ({ name, known }) => keyOf(writerOf(name, known, seed)));
  const writers = [...byWriter]
    .sort(([a], [b]) => compareStrings(a, b))
    .map(([, [{ name, known }]]) => writerOf(name, known, seed))
    .filter(({ words }) => words > 0);
  const areCopies = copyTest();
  const bandsOf = (own: readonly Writer[], length: (writer: Writer) => number): Writer[][] =>
    runsOfSize(
      own.toSorted((a, b) => length(a) - length(b)),
      () => 1,
      Math.min(MOST_IN_BAND, Math.floor(SHARE_IN_BAND * writers.length)),
    );
  const impostorsFor = (
    band: readonly Writer[],
    length: (writer: Writer) => number,
    more: readonly Prose[],
  ): Excerpts[] => {
    const own = [...band.flatMap(({ texts }) => texts), ...more];
    return impostorsAmong(writers, length(band[band.length >> 1]), (text) =>
      own.some((one) => areCopies(one, text)),
    );
  };
  const wholeWords = ({ words }: Writer): number => words;
  const asked = bandsOf(writers, wholeWords).flatMap((band) =>
    band
      .flatMap((writer) => byWriter.get(keyOf(writer))!)
      .map(({ name, known, unknown }) => ({
        name,
        texts: [opening(unknown)],
        sample: opening(drawn(known, seed).filter((text) => !unknown.some((one) => areCopies(one, text)))),
        impostors: impostorsFor(band, wholeWords, unknown),
      })),
  );
  const training = bandsOf(writers.slice(0, MOST_TRAINING), sampleWords).flatMap((band) =>
    band.map((writer, at) => {
      const other = band.length > 1 ? band[(at + 1) % band.length] : writers.at(writers.indexOf(writer) - 1);
      const [sample, test] = divided(writer);
      return {
        texts: [test, divided(other)[1]],
        sample,
        impostors: impostorsFor(band, sampleWords, [other.texts[0]]),
      };
    }),
  );
  const hasEnough = ({ impostors, sample, texts }: LineUp): boolean =>
    impostors.length >= LEAST_AUTHORS && [sample, ...texts].every(({ length }) => length > 0);
  return { writers, asked: asked.filter(hasEnough), training: training.filter(hasEnough) };
}

/** Answers a set of problems from their texts alone. Unknown texts are never impostors, and calibrate nothing. */
export async function scoreProblems(
  problems: readonly PanProblem[],
  options: ScoringOptions,
  compute: Compute,
): Promise<Map<string, number>> {
  const { writers, asked, training } = lineUpsOf(problems, options.seed);
  const scores = new Map<string, number>();
  if (training.length >= LEAST_AUTHORS) {
    const all = await scoreLineUps([...asked, ...training], writers, options, compute);
    const calibration = calibrationFrom(all.slice(asked.length));
    asked.forEach(({ name }, at) => {
      const score = 1 / (1 + 10 ** -logRatio(calibration, all[at][0]));
      scores.set(name, Math.abs(score - NO_ANSWER) < UNDECIDED ? NO_ANSWER : score);
    });
  }
  return scores;
}
