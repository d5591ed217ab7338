import type { Branch, Merge } from '../../methods/unsupervised/clustering.ts';
import { integer } from '../common/columns.ts';
import { tableOf, type Column, type Drawing, type Row, type Table, type Tree } from '../result.ts';
import { sampleCells, sampleColumns, type Sample } from './samples.ts';

/** Nodes below the number of samples are leaves. The last is the root. */
export interface TreeNode {
  readonly children: readonly number[];
  readonly cells?: Row;
}

/** The nodes from the root on, each before its children. A tree may be as deep as it has leaves, so nothing recurses. */
function walk(
  nodes: readonly TreeNode[],
  samples: readonly Sample[],
  ranks = samples.map(({ place }) => place),
): { node: number; parent?: number }[] {
  const firsts = [...ranks];
  for (const { children } of nodes.slice(samples.length))
    firsts.push(Math.min(...children.map((child) => firsts[child])));
  const visited = [];
  const waiting: { node: number; parent?: number }[] = [{ node: nodes.length - 1 }];
  for (let next; (next = waiting.pop());) {
    const parent = visited.push(next) - 1;
    const children = nodes[next.node].children.toSorted((a, b) => firsts[b] - firsts[a]);
    waiting.push(...children.map((node) => ({ node, parent })));
  }
  return visited;
}

/** The samples in the order in which a tree shows them. */
export function leavesOf(nodes: readonly TreeNode[], samples: readonly Sample[]): number[] {
  return walk(nodes, samples).flatMap(({ node }) => (node < samples.length ? node : []));
}

/** Each sample's place along a dendrogram, which no name has a say in. */
export function ranksIn(merges: readonly Merge[], samples: readonly Sample[]): number[] {
  const leaves = walk(nodesOfMerges(merges), samples, [...samples.keys()]).filter(
    ({ node }) => node < samples.length,
  );
  const ranks: number[] = [];
  leaves.forEach(({ node }, rank) => (ranks[node] = rank));
  return ranks;
}

export function nodesOfMerges(merges: readonly Merge[]): TreeNode[] {
  return [
    ...Array.from({ length: merges.length + 1 }, () => ({ children: [], cells: { height: 0 } })),
    ...merges.map(({ left, right, height }) => ({ children: [left, right], cells: { height } })),
  ];
}

/** `branches` has the largest first. */
export function nodesOfBranches(branches: readonly Branch[], size: number): TreeNode[] {
  const tops = Array.from({ length: size }, (_, text) => text);
  const nodes: TreeNode[] = tops.map(() => ({ children: [] }));
  for (const { members, support } of branches.toReversed()) {
    nodes.push({ children: [...new Set(members.map((text) => tops[text]))], cells: { support } });
    for (const text of members) tops[text] = nodes.length - 1;
  }
  return [...nodes, { children: [...new Set(tops)] }];
}

export const TREE = { kind: 'tree', label: 'name', series: 'group' } as const;

export function treeTable(
  nodes: readonly TreeNode[],
  samples: readonly Sample[],
  {
    colourBy,
    value,
    note,
    chart,
    ranks,
  }: { ranks?: number[]; colourBy: string; value: Column; note: string; chart: Drawing<Tree> & typeof TREE },
): Table {
  return tableOf('tree', 'Nodes of the tree', {
    note,
    columns: [integer('node', 'Node'), integer('parent', 'Parent'), value, ...sampleColumns(colourBy)],
    rows: walk(nodes, samples, ranks).map(({ node, parent }, at) => ({
      node: at + 1,
      parent: parent === undefined ? null : parent + 1,
      ...nodes[node].cells,
      ...(node < samples.length ? sampleCells(samples[node]) : {}),
    })),
    charts: [chart],
  });
}
