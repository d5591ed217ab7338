import { Chart } from 'chart.js';
import { describe, expect, test, vi } from 'vitest';
import { drawingOf, paint } from '../../renderer/charts/canvas.ts';
import { ruler } from '../../renderer/charts/labels.ts';
import type { Colours } from '../../src/figures/authors.ts';
import { figureOf } from '../../src/figures/figure.ts';
import { PAPER, SERIES, tint } from '../../src/figures/palette.ts';
import { boundsOf } from '../../src/figures/shapes.ts';
import { range } from '../../src/math/lists.ts';

// The real Chart.js lays out each chart, and what it draws is compared with the exported shapes. The kinds that the
// window shows as SVG are compared in test/flows/figures.spec.ts.

vi.mock('../../renderer/charts/colours.ts', () => ({ themed: (colour) => colour }));
vi.mock('../../renderer/charts/labels.ts', () => ({
  FONT: { family: 'sans-serif', size: 12 },
  ruler: (text) => 6 * text.length,
}));
vi.stubGlobal(
  'Path2D',
  class {
    constructor(readonly path?: string) {}
  },
);

const COLOURS: Colours = {
  authors: new Map(['Ann', 'Bo', 'Cy'].map((name, place) => [name, place])),
  sides: [SERIES[2], SERIES[1]],
};
const near = (value) => expect.closeTo(value, 2);
const wordsOf = (texts) => texts.flatMap((text) => text.match(/\S+/g) ?? []).sort();

function both(given, columns, rows) {
  const chart = { id: 't', title: 'T', table: 't', ...given };
  const table = {
    ...chart,
    columns: Object.entries(columns).map(([key, format]) => ({ key, label: `The ${key}`, format })),
    rows,
  };
  const drawing = drawingOf(chart, table, COLOURS);
  const canvas: any = { width: drawing.width ?? 900, height: drawing.height, getContext: () => context };
  const drawn = { texts: [], paths: [] };
  const recorder = {
    canvas,
    measureText: (text) => ({ width: ruler(text) }),
    clearRect: () => Object.assign(drawn, { texts: [], paths: [] }),
    fillText: (text) => drawn.texts.push(text),
    stroke: (given) => given?.path && drawn.paths.push(given.path),
  };
  const context = new Proxy(recorder, { get: (own, name) => own[name] ?? (() => {}) });
  paint(canvas, drawing, table);
  const screen: any = Chart.getChart(canvas);
  const shapes: any[] = [...figureOf(chart, table, ruler, COLOURS).shapes];
  expect(wordsOf(drawn.texts)).toEqual(wordsOf(shapes.flatMap(({ text }) => text ?? [])));

  // The outer grid lines are the ends of the exported axes.
  const lines = shapes.filter(
    ({ stroke, isDashed }) => !isDashed && [PAPER.line, PAPER.muted].includes(stroke),
  );
  const [upright, level] = [0, 1].map((side) =>
    lines.flatMap(({ points: [from, to] }) => (from[side] === to[side] ? from[side] : [])),
  );
  const share = (value, ends) => (value - Math.min(...ends)) / (Math.max(...ends) - Math.min(...ends));
  const { left, right, top, bottom } = screen.chartArea;
  return {
    screen,
    shapes,
    upright,
    level,
    paths: drawn.paths,
    onScreen: ({ x, y = 0 }) => [share(x, [left, right]), share(y, [top, bottom])],
    inExport: ([x, y = 0]: number[]) => [near(share(x, upright)), near(share(y, level))],
  };
}

function centreOf(points) {
  return [0, 1].map((side) => points.reduce((sum, point) => sum + point[side], 0) / points.length);
}

test('bars have the same names, order, lengths, intervals, colours and ticks', () => {
  const rows = [
    { name: 'clear gain', change: 0.123, low: 0.05, high: 0.21 },
    { name: 'noise', change: 0.02, low: -0.03, high: 0.07 },
    { name: 'a loss with a name so long that it takes two lines', change: -0.07, low: -0.11, high: -0.01 },
  ];
  const chart = { kind: 'bars', label: 'name', values: ['change'], interval: ['low', 'high'] };
  const { screen, shapes, upright, onScreen, inExport } = both(chart, { change: 'points' }, rows);
  const [shown, printed] = [(x) => onScreen({ x })[0], (x) => inExport([x])[0]];
  const bars = screen.getDatasetMeta(0).data.toSorted((a, b) => a.y - b.y);
  const boxes = shapes.filter(({ row }) => row !== undefined);
  const intervals = shapes.filter(
    ({ stroke, points }) => stroke === PAPER.ink && points[0][1] === points[1][1],
  );
  expect(
    bars.map((bar) => [bar.options.backgroundColor, ...[bar.base, bar.x, bar.xMin, bar.xMax].map(shown)]),
  ).toEqual(
    boxes.map(({ fill, points }, at) => [
      fill,
      ...[...points.slice(0, 2), ...intervals[at].points].map(([x]) => printed(x)),
    ]),
  );
  expect(boxes.map(({ fill }) => fill)).toEqual([SERIES[2], PAPER.faint, SERIES[1]]);
  expect(screen.scales.x.ticks.map((_, at) => shown(screen.scales.x.getPixelForTick(at)))).toEqual(
    upright.map(printed),
  );
});

describe.each([
  ['lines with marks', { kind: 'lines', marks: [{ x: 95, label: 'The letter' }] }, 'percent', 70],
  ['lines with a diagonal', { kind: 'lines', diagonal: true }, 'probability', 1],
  ['lines on a logarithmic axis', { kind: 'lines', logarithmic: ['x'] }, 'number', 30],
  [
    'points with a rule',
    { kind: 'points', logarithmic: ['x', 'y'], rules: [{ from: [1, 3], to: [9, 0.1], series: 'Bo' }] },
    'number',
    9,
  ],
])('%s', (_, chart: any, format, count) => {
  const rows = ['Cy', 'Bo', 'Questioned'].flatMap((author, own) =>
    range(count).map((at) => ({
      author,
      x: at + 0.7,
      y: 0.31 + 0.1 * own + at / 300,
      unlabelled: own === 2 ? 1 : null,
    })),
  );
  const draw = () => both({ ...chart, x: 'x', y: 'y', series: 'author' }, { x: 'number', y: format }, rows);

  test('have the same points, colours and legend', () => {
    const { screen, shapes, onScreen, inExport } = draw();
    const points = range(3)
      .flatMap((at) => screen.getDatasetMeta(at).data)
      .filter(({ options }) => options.radius);
    const markers = shapes.filter(({ row }) => row !== undefined);
    expect(points.map((point) => [point.options.backgroundColor, ...onScreen(point)])).toEqual(
      markers.map(({ fill, points }) => [fill, ...inExport(centreOf(points))]),
    );
    const legend = shapes.flatMap(({ text, series }, at) =>
      text && series ? [[text, shapes[at - 1].fill]] : [],
    );
    expect(screen.legend.legendItems.map(({ text, fillStyle }) => [text[0], fillStyle])).toEqual(legend);
    expect(legend).toEqual([
      ['Cy', SERIES[2]],
      ['Bo', SERIES[1]],
      ['Questioned', PAPER.ground],
    ]);
  });

  test('have the same ticks and reference lines', () => {
    const { screen, shapes, upright, level, paths, onScreen, inExport } = draw();
    const ticksOf = (scale) => scale.ticks.map((_, at) => scale.getPixelForTick(at));
    expect(ticksOf(screen.scales.x).map((x) => onScreen({ x })[0])).toEqual(
      upright.map((x) => inExport([x])[0]),
    );
    expect(ticksOf(screen.scales.y).map((y) => onScreen({ x: 0, y })[1])).toEqual(
      level.map((y) => inExport([0, y])[1]),
    );
    const rules = screen.getSortedVisibleDatasetMetas().slice(3);
    const dashed = shapes.filter(({ isDashed }) => isDashed);
    expect(paths.map((path) => onScreen({ x: parseFloat(path.slice(1)) })[0])).toEqual(
      dashed.slice(0, chart.marks?.length ?? 0).map(({ points }) => inExport(points[0])[0]),
    );
    expect(rules.map(({ dataset, data }) => [dataset.options.borderColor, ...data.map(onScreen)])).toEqual(
      dashed.slice(paths.length).map(({ stroke, points }) => [stroke, ...points.map(inExport)]),
    );
    expect(dashed).toHaveLength(chart.marks || chart.diagonal || chart.rules ? 1 : 0);
  });
});

test('a grid has the same cells, shades and names', () => {
  const rows = [
    { author: 'Ann', given: 'Ann', texts: 12 },
    { author: 'Ann', given: 'Cy', texts: 3 },
    { author: 'Bo', given: 'Ann', texts: -5 },
  ];
  const { screen, shapes, onScreen, inExport } = both(
    { kind: 'grid', row: 'author', column: 'given', value: 'texts' },
    {},
    rows,
  );
  const onWhite = (rgba) => {
    const [red, green, blue, alpha = 1] = rgba.match(/[\d.]+/g).map(Number);
    return tint(`#${Buffer.from([red, green, blue]).toString('hex')}`, alpha);
  };
  const channels = (hex) => [...Buffer.from(hex.slice(1), 'hex')];
  expect(
    screen
      .getDatasetMeta(0)
      .data.map(({ x, y, width, height, options }) => [
        channels(onWhite(options.backgroundColor)),
        onScreen({ x, y }),
        onScreen({ x: x + width, y: y + height }),
      ]),
  ).toEqual(
    shapes.flatMap(({ row, fill, points }) => {
      if (row === undefined) return [];
      const { left, top, right, bottom } = boundsOf(points);
      // A canvas keeps opacity in 8 bits.
      return [
        [
          channels(fill).map((own) => expect.closeTo(own, -0.6)),
          inExport([left, top]),
          inExport([right, bottom]),
        ],
      ];
    }),
  );
});
