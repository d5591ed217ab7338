import { labelsOf, type Labelled } from '../../corpus/labels.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { macroScores, microScores, type Tally } from '../metrics.ts';

export interface LabelsGiven {
  readonly text: Labelled;
  readonly given: readonly string[];
}

export function multiLabelScores(outcomes: readonly LabelsGiven[]): {
  tallies: [string, Tally][];
  scores: Record<string, number>;
} {
  const truths = groupBy(
    outcomes.flatMap(({ text }) => labelsOf(text)),
    String,
  );
  const answers = groupBy(
    outcomes.flatMap(({ given }) => given),
    String,
  );
  const hitsOf = ({ text, given }: LabelsGiven): string[] =>
    given.filter((label) => labelsOf(text).includes(label));
  const hits = groupBy(outcomes.flatMap(hitsOf), String);
  const tallies = [...new Set([...truths.keys(), ...answers.keys()])]
    .sort(compareStrings)
    .map((label): [string, Tally] => {
      const [real, claimed, truePositives] = [truths, answers, hits].map(
        (uses) => uses.get(label)?.length ?? 0,
      );
      return [
        label,
        { truePositives, falsePositives: claimed - truePositives, falseNegatives: real - truePositives },
      ];
    });
  const all = tallies.map(([, tally]) => tally);
  const micro = microScores(all, 1);
  const exact = outcomes.filter((own) =>
    [own.given, labelsOf(own.text)].every(({ length }) => length === hitsOf(own).length),
  );
  const scores = {
    accuracy: exact.length / outcomes.length,
    'micro precision': micro.precision,
    'micro recall': micro.recall,
    'micro F1': micro.f1,
    'macro F1': macroScores(all, 1).f1,
  };
  return { tallies, scores };
}
