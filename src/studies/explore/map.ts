import { tableOf, type Column, type PointMap, type Table } from '../result.ts';
import { inOrder, sampleCells, sampleColumns, type Sample } from './samples.ts';

export const FLAT =
  'A map flattens many dimensions into two, so texts that lie together on it may be far apart.';

export function placesTable(
  samples: readonly Sample[],
  colourBy: string,
  axes: readonly (readonly [Column, Float64Array])[],
  map: Pick<PointMap, 'title' | 'x' | 'y' | 'names'>,
): Table {
  return tableOf('places', 'Places of the texts', {
    note: 'Both axes have the same scale. Their directions mean nothing.',
    columns: [...sampleColumns(colourBy), ...axes.map(([column]) => column)],
    rows: inOrder(samples).map((at) => ({
      ...sampleCells(samples[at]),
      ...Object.fromEntries(axes.map(([{ key }, places]) => [key, places[at]])),
    })),
    charts: [{ kind: 'map', id: 'map', label: 'name', series: 'group', ...map }],
  });
}
