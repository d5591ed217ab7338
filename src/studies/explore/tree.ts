import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { counted } from '../../core/wording.ts';
import { agglomerate, cutTree, silhouette, type Merge } from '../../methods/unsupervised/clustering.ts';
import { DISTANCES } from '../../representation/distances.ts';
import { decimal, integer } from '../common/columns.ts';
import { tableOf, type Table } from '../result.ts';
import { defineStudy } from '../study.ts';
import { LINKAGES, WARD, accountOf } from './account.ts';
import { clusterAgreement, clusterCount, neighbourAgreement, sentences } from './agreement.ts';
import { TREE, leavesOf, nodesOfMerges, treeTable } from './branches.ts';
import { compared } from './comparison.ts';
import { INPUTS, distanceOptions, treeShape } from './options.ts';
import { sampleCells, sampleColumns, type Sample } from './samples.ts';

/** As R's `hclust` lists them: a text before a cluster, and otherwise the earlier first. */
function mergeTable(merges: readonly Merge[], samples: readonly Sample[]): Table {
  const { length } = samples;
  return tableOf('merges', 'Merges', {
    note: 'A negative number is a text, counted in the order given. A positive one is the cluster of that step.',
    columns: [
      integer('step', 'Step'),
      integer('left', 'Left'),
      integer('right', 'Right'),
      decimal('height', 'Height'),
    ],
    rows: merges.map((merge, step) => {
      const [left, right] = [merge.left, merge.right]
        .map((node) => (node < length ? samples[node].place : node))
        .sort((a, b) => a - b)
        .map((node) => (node < length ? -1 - node : 1 + node - length));
      return { step: step + 1, left, right, height: merge.height };
    }),
  });
}

export const tree = defineStudy({
  name: 'tree',
  title: 'Cluster tree',
  help: 'Cluster the texts by style, and draw the dendrogram.',
  inputs: INPUTS,
  options: distanceOptions.extend({
    ...treeShape,
    clusters: z.int().min(1).optional().meta({
      title: 'Clusters',
      description:
        'How many clusters to cut the tree into. If not given, one for each label or, without labels, the number that stand apart best.',
    }),
  }),
  isExploratory: true,
  async run(documents, options, compute) {
    const { colourBy, linkage, shape = 'rows' } = options;
    const { corpus, distances, what, summary, warnings } = await compared(documents, options, compute, 2);
    const { samples, noun } = corpus;
    const merges = agglomerate(distances, linkage);
    const count = options.clusters ?? clusterCount(samples, merges, distances);
    if (count > samples.length)
      throw new Problem(`${counted(samples.length, noun)} cannot make ${count} clusters. Ask for fewer.`);
    const tops = cutTree(merges, count);
    const nodes = nodesOfMerges(merges);
    const leaves = leavesOf(nodes, samples);
    const numbered = [...new Set(leaves.map((at) => tops[at]))];
    const clusters = tableOf('clusters', 'Clusters', {
      note: 'In the order of the tree.',
      columns: [...sampleColumns(colourBy), integer('cluster', 'Cluster')],
      rows: leaves.map((at) => ({ ...sampleCells(samples[at]), cluster: 1 + numbered.indexOf(tops[at]) })),
    });
    const value = decimal('height', `Height of the merge (${DISTANCES[options.distance].label})`);
    const [below, above] = [merges.at(-count)?.height ?? 0, merges[samples.length - count]?.height];
    const cut = count > 1 ? (below + above) / 2 : undefined;
    const chart = { ...TREE, id: 'dendrogram', title: 'Dendrogram', height: 'height', cut, shape };
    const note = `The sooner two branches join, the more alike their texts.${count > 1 ? ' The dashed line cuts the clusters.' : ''}`;
    const [byClusters, byNeighbours] = [
      clusterAgreement(samples, tops, colourBy),
      neighbourAgreement(corpus, distances, colourBy),
    ];
    return {
      headline: sentences(
        `${what}, cut into ${counted(count, 'cluster')}.`,
        byClusters.sentence,
        byNeighbours.sentence,
      ),
      summary: {
        ...summary,
        clusters: count,
        silhouette: count > 1 ? silhouette(distances, tops) : null,
        ...byClusters.summary,
        ...byNeighbours.summary,
      },
      tables: [
        clusters,
        treeTable(nodes, samples, { colourBy, value, note, chart }),
        mergeTable(merges, samples),
      ],
      warnings,
    };
  },
  account: (options) =>
    accountOf(options, {
      question: ['Which texts are most alike in style, and what groups do they form?'],
      method: [
        `The two closest texts or clusters were joined again and again until one was left, with clusters compared by ${LINKAGES[options.linkage]}. Labels play no part in the tree. Where there are labels, agreement with them is the adjusted Rand index.`,
      ],
      references: [
        WARD,
        'Hubert, L. and Arabie, P. (1985). Comparing partitions. Journal of Classification, 2(1), 193–218.',
      ],
      limitations: [
        'A tree always shows clusters, even where there are none. Only the joins mean anything, not which texts stand side by side.',
      ],
      unprinted: ['tree', 'merges'],
    }),
});
