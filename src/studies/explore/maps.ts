import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { counted, percent } from '../../core/wording.ts';
import { centred, standardised } from '../../math/columns.ts';
import { range } from '../../math/lists.ts';
import { classicalScaling, principalComponents, type Component } from '../../math/projection.ts';
import { dot, sum } from '../../math/statistics.ts';
import type { Column, PointMap, Row, Table } from '../result.ts';
import { defineStudy } from '../study.ts';
import { accountOf } from './account.ts';
import { neighbourAgreement, sentences } from './agreement.ts';
import { compared } from './comparison.ts';
import { materialOf } from './material.ts';
import { INPUTS, distanceOptions, mapShape, tableOptions } from './options.ts';
import { itemsInWords, profilesOf, type Profiles } from './profiles.ts';
import { inOrder, subjectCells, subjectColumns, type Subject } from './subjects.ts';

const MOST_COMPONENTS = 200;
const LOADINGS_DRAWN = 40;
const FLAT = 'A map flattens many dimensions into two, so texts that lie together on it may be far apart.';

function placesTable(
  subjects: readonly Subject[],
  colourBy: string,
  axes: readonly (readonly [Column, Float64Array])[],
): Table {
  return {
    id: 'places',
    title: 'Places of the texts',
    note: 'Both axes have the same scale. Their directions mean nothing.',
    columns: [...subjectColumns(colourBy), ...axes.map(([column]) => column)],
    rows: inOrder(subjects).map((at) => ({
      ...subjectCells(subjects[at]),
      ...Object.fromEntries(axes.map(([{ key }, places]) => [key, places[at]])),
    })),
  };
}

function mapOf(title: string, [x, y]: readonly string[], names?: PointMap['names']): PointMap {
  return {
    kind: 'map',
    id: 'map',
    title,
    table: 'places',
    x,
    y,
    label: 'name',
    series: 'group',
    names,
  };
}

/** The items that weigh most on the two axes come first. */
function loadingsTable(
  { items }: Profiles,
  components: readonly Component[],
  columns: readonly Column[],
  axes: readonly number[],
): Table {
  const weights = items.map((_, k) => Math.hypot(...axes.map((axis) => components[axis].loadings[k])));
  return {
    id: 'loadings',
    title: 'Loadings',
    note: 'A text lies in the direction of the items that it uses more than the others do. The picture has the weightiest.',
    columns: [{ key: 'item', label: 'Item' }, ...columns],
    rows: range(items.length)
      .sort((a, b) => weights[b] - weights[a])
      .map((k): Row => ({
        item: items[k].name,
        feature: items[k].feature,
        ...Object.fromEntries(components.map(({ loadings }, axis) => [columns[axis].key, loadings[k]])),
      })),
  };
}

const component = z.int().min(1).max(MOST_COMPONENTS);

export const pca = defineStudy({
  name: 'pca',
  title: 'Principal components',
  help: 'Map the texts on their principal components, with the words that pull each way.',
  inputs: INPUTS,
  options: tableOptions.extend({
    matrix: z.enum(['correlation', 'covariance']).default('correlation').meta({
      title: 'Matrix',
      description:
        'Correlation gives every item the same weight. Under covariance the most frequent ones decide.',
    }),
    across: component.default(1).meta({ title: 'Component across' }),
    up: component.default(2).meta({ title: 'Component up' }),
    components: component
      .default(5)
      .meta({ title: 'Components', description: 'How many to give in the tables.' }),
    ...mapShape,
  }),
  isExploratory: true,
  async run(documents, options, compute) {
    const { across, up, colourBy, matrix } = options;
    if (across === up) throw new Problem('Choose two different components for the axes.');
    const material = await materialOf(documents, options, compute, 3);
    const { subjects, noun } = material;
    const profiles = profilesOf(material, options);
    const rows = (matrix === 'correlation' ? standardised : centred)(profiles.rows);
    const components = principalComponents(rows, Math.max(options.components, across, up));
    if (Math.max(across, up) > components.length) {
      throw new Problem(
        `These ${noun}s differ along only ${counted(components.length, 'component')}, so there is no component ${Math.max(across, up)}. Add texts or items.`,
      );
    }
    const total = sum(rows.map((row) => dot(row, row))) / (rows.length - 1);
    const shares = components.map(({ variance }) => variance / total);
    const columns = shares.map((share, at): Column => ({
      key: `PC${at + 1}`,
      label: `PC${at + 1} (${percent(share)})`,
      format: 'number',
    }));
    const axes = [across - 1, up - 1];
    const [x, y] = axes.map((axis) => columns[axis].key);
    const shown = sum(axes.map((axis) => shares[axis]));
    const variances: Table = {
      id: 'variances',
      title: 'Variance of each component',
      columns: [
        { key: 'component', label: 'Component', format: 'integer' },
        { key: 'variance', label: 'Variance', format: 'number' },
        { key: 'proportion', label: 'Share', format: 'percent' },
      ],
      rows: components.map(({ variance }, at) => ({ component: at + 1, variance, proportion: shares[at] })),
    };
    return {
      headline: `${counted(subjects.length, noun)} on ${itemsInWords(profiles.items.length, options)}. The map shows ${percent(shown, 0)} of how they vary.`,
      summary: { texts: subjects.length, items: profiles.items.length, varianceShown: shown },
      tables: [
        placesTable(
          subjects,
          colourBy,
          components.map(({ scores }, at) => [columns[at], scores]),
        ),
        loadingsTable(profiles, components, columns, axes),
        variances,
      ],
      charts: [
        mapOf('Principal components', [x, y], options.names),
        {
          kind: 'map',
          id: 'loadings',
          title: 'Loadings',
          table: 'loadings',
          x,
          y,
          label: 'item',
          names: 'texts',
          rays: LOADINGS_DRAWN,
        },
      ],
      warnings: [...material.warnings, ...profiles.warnings],
    };
  },
  account: (options) =>
    accountOf(options, {
      question: ['In what directions do the texts differ most, and which items make the difference?'],
      method: [
        `Principal component analysis of the ${options.matrix} matrix found the directions along which the texts vary most. Labels play no part in it.`,
      ],
      references: [
        'Binongo, J. N. G. and Smith, M. W. A. (1999). The application of principal component analysis to stylometry. Literary and Linguistic Computing, 14(4), 445–466.',
      ],
      limitations: [FLAT],
    }),
});

/** Pearson's correlation of the distances on the map with the true ones. Nothing where either is constant. */
function fitOf(distances: readonly Float64Array[], [x, y]: readonly Float64Array[]): number | null {
  let [count, sumA, sumB, aa, bb, ab] = [0, 0, 0, 0, 0, 0];
  for (let i = 0; i < x.length; i++) {
    for (let j = 0; j < i; j++, count++) {
      const [a, b] = [distances[i][j], Math.hypot(x[i] - x[j], y[i] - y[j])];
      sumA += a;
      sumB += b;
      aa += a * a;
      bb += b * b;
      ab += a * b;
    }
  }
  const spread = (count * aa - sumA ** 2) * (count * bb - sumB ** 2);
  return spread > 1e-20 * aa * bb ? Math.min(1, (count * ab - sumA * sumB) / Math.sqrt(spread)) : null;
}

export const mds = defineStudy({
  name: 'mds',
  title: 'Multidimensional scaling',
  help: 'Map the texts so that their distances on the page come close to those in style.',
  inputs: INPUTS,
  options: distanceOptions.extend(mapShape),
  isExploratory: true,
  async run(documents, options, compute) {
    const { material, distances, what, summary, warnings } = await compared(documents, options, compute, 3);
    const { subjects } = material;
    const axes = classicalScaling(distances, 2);
    const columns = ['x', 'y'].map((key, at): Column => ({
      key,
      label: `Dimension ${at + 1}`,
      format: 'number',
    }));
    const fit = fitOf(distances, axes);
    const agreement = neighbourAgreement(material, distances, options.colourBy);
    return {
      headline: sentences(
        `${what}.`,
        fit === null ? '' : `Distances on the map correlate with the true ones at ${fit.toFixed(2)}.`,
        agreement.sentence,
      ),
      summary: { ...summary, fit, ...agreement.summary },
      tables: [
        placesTable(
          subjects,
          options.colourBy,
          columns.map((column, at) => [column, axes[at]]),
        ),
      ],
      charts: [mapOf('Multidimensional scaling', ['x', 'y'], options.names)],
      warnings,
    };
  },
  account: (options) =>
    accountOf(options, {
      question: ['How do the texts lie to each other, if their distances in style are drawn on a page?'],
      method: [
        'Classical multidimensional scaling placed the texts in two dimensions. Labels play no part in it.',
      ],
      references: [
        'Torgerson, W. S. (1952). Multidimensional scaling: I. Theory and method. Psychometrika, 17(4), 401–419.',
      ],
      limitations: [FLAT],
    }),
});
