import type { Chart, Table } from '../../studies/result.ts';
import { barShapes } from './bars.ts';
import { gridShapes } from './grid.ts';
import { histogramShapes } from './histogram.ts';
import { heatShapes } from './heat.ts';
import { mapShapes } from './map.ts';
import { plotShapes } from './plot.ts';
import { framed, type Figure, type Ruler, type Shape } from './shapes.ts';
import { treeShapes } from './tree.ts';

/** A new kind of chart needs one line here. It may draw anywhere: the frame is fitted afterwards. */
function shapesOf(chart: Chart, table: Table, ruler: Ruler): Shape[] {
  switch (chart.kind) {
    case 'bars':
      return barShapes(chart, table, ruler);
    case 'lines':
    case 'points':
      return plotShapes(chart, table, ruler);
    case 'histogram':
      return histogramShapes(chart, table, ruler);
    case 'grid':
      return gridShapes(chart, table, ruler);
    case 'tree':
      return treeShapes(chart, table, ruler);
    case 'map':
      return mapShapes(chart, table, ruler);
    case 'heat':
      return heatShapes(chart, table, ruler);
  }
}

/** Lays out a chart for print. This folder needs neither Node nor a browser, so reports and the window share it. */
export function figureOf(chart: Chart, table: Table, ruler: Ruler): Figure {
  return framed(chart.title, shapesOf(chart, table, ruler), ruler);
}
