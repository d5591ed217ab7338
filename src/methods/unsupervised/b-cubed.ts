import { groupBy, range } from '../../math/lists.ts';
import { mean, sum } from '../../math/statistics.ts';
import { agglomerate, cutTree } from './clustering.ts';

type Square = readonly Float64Array[];

const harmonic = (a: number, b: number): number => (2 * a * b) / (a + b);
const SWEEPS = 3;

/**
 * B-cubed F (Bagga and Baldwin 1998): a text's precision is the share of its group that has its author, and its recall
 * the share of its author's texts in its group. Given probabilities of a shared author, it is what may be expected.
 */
export function bCubed(groups: readonly unknown[], same: Square): number {
  const members = groupBy(groups.keys(), (text) => groups[text]);
  const right = groups.map((group, text) => sum(members.get(group)!.map((other) => same[text][other])));
  return harmonic(
    mean(right.map((own, text) => own / members.get(groups[text])!.length)),
    mean(right.map((own, text) => own / sum(same[text]))),
  );
}

/** Moves each text to the group, or out to none, in which the expected score is highest. */
function refined(start: readonly number[], same: Square): number[] {
  const groups = [...start];
  const inverse = same.map((row) => 1 / sum(row));
  for (let step = 0; step < SWEEPS * groups.length; step++) {
    const text = step % groups.length;
    groups[text] = Math.max(...groups) + 1;
    const members = [...groupBy(groups.keys(), (own) => groups[own])];
    const totals = members.map(([, own]) => own.map((a) => sum(own.map((b) => same[a][b]))));
    const precision = sum(totals.map(mean));
    const recall = sum(
      members.flatMap(([, own], at) => own.map((a, place) => totals[at][place] * inverse[a])),
    );
    let best = harmonic(precision, recall);
    members.forEach(([group, own], at) => {
      if (own.includes(text)) return;
      const links = sum(own.map((other) => same[text][other]));
      const joined = harmonic(
        precision - 1 - mean(totals[at]) + (sum(totals[at]) + 2 * links + 1) / (own.length + 1),
        recall + sum(own.map((other) => same[text][other] * (inverse[text] + inverse[other]))),
      );
      if (joined > best + 1e-9) [best, groups[text]] = [joined, group];
    });
  }
  return groups;
}

/** The groups of the highest expected B-cubed F, given each pair's probability of one author and ones on the diagonal. */
export function groupsOf(same: Square): number[] {
  if (same.length < 2) return range(same.length);
  const merges = agglomerate(
    same.map((row) => row.map((own) => 1 - own)),
    'average',
  );
  const cuts = range(same.length).map((fewer) => cutTree(merges, same.length - fewer));
  const scores = cuts.map((groups) => bCubed(groups, same));
  return refined(cuts[scores.indexOf(Math.max(...scores))], same);
}
