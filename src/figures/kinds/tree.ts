import type { Table, Tree } from '../../studies/result.ts';
import type { Colours } from '../authors.ts';
import { axisAround } from '../axis.ts';
import { columnOf, numberIn } from '../data.ts';
import { keyOf, type Key } from '../key.ts';
import { childrenOf, fromLeaves } from '../nodes.ts';
import { PAPER } from '../palette.ts';
import { bottomAxis, scaleOf } from '../scale.ts';
import {
  LINE_PX,
  boundsOf,
  box,
  dashed,
  label,
  labels,
  line,
  lowestOf,
  outlineOf,
  shifted,
  wrapped,
  type Point,
  type Ruler,
  type Shape,
} from '../shapes.ts';

const WIDTH_PX = 420;
const LEGEND_PX = 540;
const NAME_PX = 11;
const NAME_WIDTH_PX = 300;
const SUPPORT_PX = 9;
const LEAST_RADIUS_PX = 130;
/** A few texts are set wider apart, up to this. */
const WIDEST_ROW_PX = 30;
const ARC_STEP_PX = 4;
/** Of a branch with texts of several groups. It is no group's colour, and shows in both themes. */
const MIXED = '#9a9fa8';

/** Where things go in one shape of tree. `along` runs over the leaves; `depth` is 0 at the root and 1 at the leaves. */
interface Frame {
  /** For each leaf. */
  readonly places: readonly number[];
  readonly length: number;
  point(along: number, depth: number): Point;
  /** The way from one place to another at one depth. */
  across(from: number, to: number, depth: number): Point[];
  leaf(leaf: number, group: string): Shape[];
}

function inRows(names: readonly string[], key: Key, top: number, width: number, ruler: Ruler): Frame {
  const lines = names.map((name) => wrapped(name, ruler, NAME_WIDTH_PX));
  const pitch = Math.max(LINE_PX, Math.min(WIDEST_ROW_PX, 360 / names.length));
  let length = 0;
  const places = lines.map((own) => {
    const room = pitch + (own.length - 1) * LINE_PX;
    return (length += room) - room / 2;
  });
  const point = (along: number, depth: number): Point => [depth * width, top + along];
  return {
    places,
    length,
    point,
    across: (from, to, depth) => [point(from, depth), point(to, depth)],
    leaf: (leaf, group) => [
      key.mark(group, point(places[leaf], 1)),
      ...labels(lines[leaf], width + 10, top + places[leaf], { size: NAME_PX }),
    ],
  };
}

function inCircle(names: readonly string[], key: Key): Frame {
  const radius = Math.max(LEAST_RADIUS_PX, (names.length * (NAME_PX + 1)) / (2 * Math.PI));
  const places = names.map((_, leaf) => (2 * Math.PI * (leaf + 0.5)) / names.length);
  const point = (angle: number, depth: number): Point => [
    depth * radius * Math.sin(angle),
    -depth * radius * Math.cos(angle),
  ];
  return {
    places,
    length: 2 * Math.PI,
    point,
    across(from, to, depth) {
      const steps = Math.max(1, Math.ceil((Math.abs(to - from) * depth * radius) / ARC_STEP_PX));
      return Array.from({ length: steps + 1 }, (_, step) =>
        point(from + ((to - from) * step) / steps, depth),
      );
    },
    leaf(leaf, group) {
      const isRight = places[leaf] < Math.PI;
      const angle = (180 * places[leaf]) / Math.PI + (isRight ? -90 : 90);
      return [
        key.mark(group, point(places[leaf], 1)),
        label(names[leaf], ...point(places[leaf], 1 + 10 / radius), {
          size: NAME_PX,
          angle,
          anchor: isRight ? 'start' : 'end',
        }),
      ];
    },
  };
}

/** A branch has a group's colour as long as all its texts are of that group. */
export function treeShapes(tree: Tree, table: Table, { authors }: Colours, ruler: Ruler, room = 1): Shape[] {
  const { rows } = table;
  const { height, support, cut } = tree;
  const children = childrenOf(table);
  const leaves = children.flatMap(({ length }, node) => (length ? [] : node));
  const key = keyOf(
    leaves.map((node) => rows[node]),
    tree,
    authors,
  );
  const names = leaves.map((node) => key.nameOf(rows[node]));
  const isRound = tree.shape === 'circle';
  // Where colours repeat, each name tells its group.
  const legend = key.coloursRepeat ? [] : key.legend(0, room * LEGEND_PX, ruler);
  // A long tree has its legend where the reader starts.
  const heading = isRound ? [] : legend;
  const top = lowestOf(heading, ruler) + 24;
  const frame = isRound ? inCircle(names, key) : inRows(names, key, top, room * WIDTH_PX, ruler);

  const heights = fromLeaves<number>(children, (node, below) =>
    height ? numberIn(rows[node], height) : 1 + Math.max(-1, ...below),
  );
  const hasAxis = height !== undefined && !isRound;
  const scale = scaleOf(axisAround(columnOf(table, height ?? ''), [0, heights[0]]), room * WIDTH_PX, 0);
  const depthOf = (value: number): number => 1 - value / (hasAxis ? scale.max : heights[0] || 1);
  const places = fromLeaves<number>(children, (node, below) =>
    below.length ? (below[0] + below[below.length - 1]) / 2 : frame.places[leaves.indexOf(node)],
  );
  const groups = fromLeaves<string | undefined>(children, (node, below) =>
    below.length ? below.reduce((a, b) => (a === b ? a : undefined)) : key.groupOf(rows[node]),
  );

  const figures: Shape[] = [];
  const branches = children.flatMap((own, node) =>
    own.flatMap((child): Shape[] => {
      const [from, to] = [depthOf(heights[node]), depthOf(heights[child])];
      const share = support ? numberIn(rows[child], support) : NaN;
      if (share < 1) {
        const [x, y] = frame.point(places[child], to);
        const [beforeX, beforeY] = frame.point(places[child], to - 0.01);
        const run = Math.hypot(x - beforeX, y - beforeY);
        // It stands on its own branch, since beside it could be another.
        const [atX, atY] = [x - (11 * (x - beforeX)) / run, y - (11 * (y - beforeY)) / run];
        const style = { size: SUPPORT_PX, fill: PAPER.muted, anchor: 'middle' } as const;
        figures.push(
          box(atX - 6, atY - 4, 12, 8, PAPER.ground),
          label(String(Math.floor(100 * share + 1e-9)), atX, atY, style),
        );
      }
      const colourOf = (group?: string): string => (group === undefined ? MIXED : key.colourOf(group));
      const stem = line(
        colourOf(groups[child]),
        frame.point(places[child], from),
        frame.point(places[child], to),
      );
      return [
        {
          ...line(colourOf(groups[node]), ...frame.across(places[node], places[child], from)),
          thickness: 1.2,
        },
        { ...stem, thickness: share === 1 ? 3 : 1.2 },
      ];
    }),
  );
  const drawn = [
    ...heading,
    ...(hasAxis ? bottomAxis(scale, top + frame.length + 4, ruler, top) : []),
    ...(cut === undefined ? [] : [dashed(PAPER.muted, ...frame.across(0, frame.length, depthOf(cut)))]),
    ...branches,
    ...figures,
    ...leaves.flatMap((row, leaf) =>
      frame.leaf(leaf, key.groupOf(rows[row])).map((shape) => ({ ...shape, row })),
    ),
  ];
  return isRound ? [...drawn, ...centredUnder(drawn, legend, ruler)] : drawn;
}

function centredUnder(circle: readonly Shape[], legend: readonly Shape[], ruler: Ruler): Shape[] {
  const bottom = lowestOf(circle, ruler) + 20;
  const { right } = boundsOf(legend.flatMap((shape) => outlineOf(shape, ruler)));
  return legend.map((shape) => shifted(shape, -right / 2, bottom));
}
