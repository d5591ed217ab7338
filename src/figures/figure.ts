import type { Chart, Table } from '../studies/result.ts';
import { NO_AUTHORS, type Colours } from './authors.ts';
import { barShapes, describeBars } from './kinds/bars.ts';
import { describeGrid, gridShapes } from './kinds/grid.ts';
import { heatShapes } from './kinds/heat.ts';
import { histogramShapes } from './kinds/histogram.ts';
import { mapShapes } from './kinds/map.ts';
import { describePlot, plotShapes } from './kinds/plot.ts';
import { treeShapes } from './kinds/tree.ts';
import { framed, type Figure, type Ruler, type Shape } from './shapes.ts';

/** A new kind of chart needs one case here. It may draw anywhere: the frame is fitted afterwards. */
function shapesOf(chart: Chart, table: Table, colours: Colours, ruler: Ruler, room: number): Shape[] {
  switch (chart.kind) {
    case 'bars':
      return barShapes(describeBars(chart, table, colours), ruler, room);
    case 'lines':
    case 'points':
      return plotShapes(describePlot(chart, table, colours), ruler, room);
    case 'grid':
      return gridShapes(describeGrid(chart, table, ruler));
    case 'histogram':
      return histogramShapes(chart, table, colours, ruler, room);
    case 'tree':
      return treeShapes(chart, table, colours, ruler, room);
    case 'map':
      return mapShapes(chart, table, colours, ruler, room);
    case 'heat':
      return heatShapes(chart, table, colours, ruler);
  }
}

/**
 * Lays out a chart. This folder needs neither Node nor a browser, so reports and the window share it.
 *
 * @param room Scales the plotted area, and not the labels.
 */
export function figureOf(chart: Chart, table: Table, ruler: Ruler, colours = NO_AUTHORS, room = 1): Figure {
  return framed(chart.title, shapesOf(chart, table, colours, ruler, room), ruler);
}
