import { shown } from '../core/cell.ts';
import type { Table, Tree } from '../studies/result.ts';
import { numberIn } from './data.ts';

/** For each row of a tree's table, the rows of its children. */
export function childrenOf({ rows }: Table): number[][] {
  const children = rows.map((): number[] => []);
  const places = new Map(rows.map(({ node }, place) => [node, place]));
  rows.forEach(({ parent }, place) => children[places.get(parent) ?? -1]?.push(place));
  return children;
}

/** Gives each node a value made from those of its children. */
export function fromLeaves<T>(children: readonly number[][], make: (node: number, below: T[]) => T): T[] {
  const values = new Array<T>(children.length);
  for (let node = children.length - 1; node >= 0; node--)
    values[node] = make(
      node,
      children[node].map((child) => values[child]),
    );
  return values;
}

/** Many programs read a bare underscore as it stands, so only a name that needs it is quoted. None may break the line. */
const quoted = (name: string): string =>
  /[\s()[\]{}'"\\:;,=]/.test(name) ? `'${name.replaceAll("'", "''").replace(/\s/g, ' ')}'` : name;

/** A tree in the Newick format, with branch lengths from the heights and support as the labels of inner nodes. */
export function newickOf({ label, height, support }: Tree, table: Table): string {
  const { rows } = table;
  const children = childrenOf(table);
  const [root] = fromLeaves<string>(children, (node, below) => {
    if (below.length === 0) return quoted(shown(rows[node][label]));
    const lengths = children[node].map((child) =>
      height
        ? `:${Number((numberIn(rows[node], height) - numberIn(rows[child], height)).toPrecision(12))}`
        : '',
    );
    const share = support && node > 0 ? Number(numberIn(rows[node], support).toFixed(4)) : '';
    return `(${below.map((text, at) => text + lengths[at]).join()})${share}`;
  });
  return `${root};\n`;
}
