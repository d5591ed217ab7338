import { z } from 'zod';
import { defineTask } from '../../core/compute.ts';
import { counted } from '../../core/wording.ts';
import { groupBy } from '../../math/lists.ts';
import {
  agglomerate,
  consensusOf,
  type Branch,
  type Linkage,
} from '../../methods/unsupervised/clustering.ts';
import { integer, nominal, share } from '../common/columns.ts';
import { tableOf, type Table } from '../result.ts';
import { defineStudy } from '../study.ts';
import { NETWORKS, WARD, accountOf, LINKAGES } from './account.ts';
import { NO_AGREEMENT, labelled, sentences, type Agreement } from './agreement.ts';
import { TREE, nodesOfBranches, ranksIn, treeTable } from './branches.ts';
import { comparedOverRange, distancesAt, type Setting } from './comparison.ts';
import { INPUTS, rangeOptions, treeShape } from './options.ts';
import type { Sample } from './samples.ts';

/** A larger circle does not fit a page with its names readable. */
const MOST_IN_A_CIRCLE = 120;
const FEWEST_TREES = 3;
const SUPPORT = share('support', 'Support');

const makeTree = defineTask('explore.tree', (setting: Setting & { linkage: Linkage }) =>
  agglomerate(distancesAt(setting), setting.linkage),
);

/** How many labels have a branch, on either side of a split, with all their texts and no other label's. */
function branchAgreement(
  samples: readonly Sample[],
  branches: readonly Branch[],
  colourBy: string,
): Agreement {
  const all = labelled(samples);
  // A label that all but one text have is parted from the rest in any tree.
  const groups = [...groupBy(all, (at) => samples[at].label)].filter(
    ([, { length }]) => length > 1 && length < all.length - 1,
  );
  if (groups.length === 0) return NO_AGREEMENT;
  const sides = branches.map(({ members }) => members.map((at) => samples[at].label).filter(Boolean));
  const whole = groups.filter(([label, { length }]) =>
    sides.some((side) =>
      side.includes(label)
        ? side.length === length && side.every((own) => own === label)
        : side.length === all.length - length,
    ),
  );
  return {
    sentence: `Of ${counted(groups.length, `${colourBy} label`)} with several texts, ${whole.length || 'none'} ${whole.length > 1 ? 'have' : 'has'} all of them on a branch with no other label.`,
    summary: { labels: groups.length, labelsOnOwnBranch: whole.length },
  };
}

function branchTable(samples: readonly Sample[], branches: readonly Branch[]): Table {
  const own = branches.map(({ members, support }) => ({
    support,
    members: members.map((at) => samples[at]).sort((a, b) => a.place - b.place),
  }));
  return tableOf('branches', 'Branches', {
    note: 'Support is the share of the trees that part these texts from all the others.',
    columns: [nominal('texts', 'Texts'), integer('size', 'Size'), SUPPORT],
    rows: own
      .sort((a, b) => b.support - a.support || a.members[0].place - b.members[0].place)
      .map(({ members, support }) => ({
        texts: members.map(({ shortName }) => shortName).join(', '),
        size: members.length,
        support,
      })),
  });
}

export const consensus = defineStudy({
  name: 'consensus',
  title: 'Consensus tree',
  help: 'Cluster the texts at many numbers of words, and keep the branches that most trees share.',
  inputs: INPUTS,
  options: rangeOptions.extend({
    ...treeShape,
    strength: z.number().min(0.5).max(1).default(0.5).meta({
      title: 'Strength',
      description:
        'The share of the trees that must have a branch, from 0.5 to 1. It always takes more than half.',
    }),
  }),
  tasks: [makeTree],
  isExploratory: true,
  async run(documents, options, compute) {
    const { colourBy, linkage, strength } = options;
    const { corpus, outcomes, hasDifference, what, summary, warnings } = await comparedOverRange(
      documents,
      options,
      compute,
      4,
      { task: makeTree, extra: { linkage }, stage: 'Making trees' },
    );
    const { samples } = corpus;
    // Every tree breaks ties in the same way, which would pass for full support.
    const branches = hasDifference ? consensusOf(outcomes, strength) : [];
    const agreement = branchAgreement(samples, branches, colourBy);
    const shape = options.shape ?? (samples.length > MOST_IN_A_CIRCLE ? 'rows' : 'circle');
    const chart = { ...TREE, id: 'consensus', title: 'Consensus tree', support: 'support', shape } as const;
    const note =
      'A thick branch is in every tree. On a thin one, a figure gives the percentage of trees that have it. Lengths mean nothing.';
    const few = `A consensus of ${counted(outcomes.length, 'tree')} says little about how stable a branch is. Widen the range of items.`;
    const enough = strength > 0.5 ? `at least ${Math.round(100 * strength)}%` : 'most';
    return {
      headline: sentences(
        `${what}: ${counted(branches.length, 'branch holds', 'branches hold')} in ${enough} of ${counted(outcomes.length, 'tree')}.`,
        agreement.sentence,
      ),
      summary: { ...summary, branches: branches.length, ...agreement.summary },
      tables: [
        branchTable(samples, branches),
        treeTable(nodesOfBranches(branches, samples.length), samples, {
          colourBy,
          value: SUPPORT,
          note,
          chart,
          // Where the trees disagree, like texts still stand side by side.
          ranks: ranksIn(outcomes[outcomes.length >> 1], samples),
        }),
      ],
      warnings: [...warnings, outcomes.length < FEWEST_TREES && few],
    };
  },
  account: (options) =>
    accountOf(options, {
      question: ['Which groups of texts hold together, however many words are counted?'],
      method: [
        `A tree was made at each number of items from ${options.least} to ${options.top}, in steps of ${options.step}, with clusters compared by ${LINKAGES[options.linkage]}. The consensus keeps the branches that enough of them share.`,
      ],
      references: [NETWORKS, WARD],
      limitations: [
        'The trees share most of their words, so they are not independent. Support is no probability that a branch is one author.',
      ],
      unprinted: ['tree'],
    }),
});
