import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { counted, percent } from '../../core/wording.ts';
import { range } from '../../math/lists.ts';
import { dot, sum } from '../../math/statistics.ts';
import { principalComponents, type Component } from '../../methods/unsupervised/projection.ts';
import { centred, standardised } from '../../representation/scaling.ts';
import { decimal, integer, nominal, share } from '../common/columns.ts';
import { tableOf, type Column, type Row, type Table } from '../result.ts';
import { defineStudy } from '../study.ts';
import { accountOf } from './account.ts';
import { FLAT, placesTable } from './map.ts';
import { corpusOf } from './corpus.ts';
import { INPUTS, mapShape, tableOptions } from './options.ts';
import { itemsInWords, profilesOf, type Profiles } from './profiles.ts';

const MOST_COMPONENTS = 200;
const LOADINGS_DRAWN = 40;

/** The items that weigh most on the two axes come first. */
function loadingsTable(
  { items }: Profiles,
  components: readonly Component[],
  columns: readonly Column[],
  axes: readonly number[],
): Table {
  const [x, y] = axes.map((axis) => columns[axis].key);
  const weights = items.map((_, k) => Math.hypot(...axes.map((axis) => components[axis].loadings[k])));
  return tableOf('loadings', 'Loadings', {
    note: 'A text lies in the direction of the items that it uses more than the others do. The picture has the weightiest.',
    columns: [nominal('item', 'Item'), ...columns],
    rows: range(items.length)
      .sort((a, b) => weights[b] - weights[a])
      .map((k): Row => ({
        item: items[k].name,
        feature: items[k].feature,
        ...Object.fromEntries(components.map(({ loadings }, axis) => [columns[axis].key, loadings[k]])),
      })),
    charts: [{ kind: 'map', x, y, label: 'item', names: 'texts', rays: LOADINGS_DRAWN }],
  });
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
    across: component.default(1).meta({
      title: 'PC across',
      description:
        'The principal component on the level axis. The first is the direction in which the texts differ most, the second the next, and so on.',
    }),
    up: component.default(2).meta({ title: 'PC up' }),
    components: component
      .default(5)
      .meta({ title: 'Components', description: 'How many to give in the tables.' }),
    ...mapShape,
  }),
  isExploratory: true,
  async run(documents, options, compute) {
    const { across, up, colourBy, matrix } = options;
    if (across === up) throw new Problem('Choose two different components for the axes.');
    const corpus = await corpusOf(documents, options, compute, 3);
    const { samples, noun } = corpus;
    const profiles = profilesOf(corpus, options);
    const rows = (matrix === 'correlation' ? standardised : centred)(profiles.rows);
    const components = principalComponents(rows, Math.max(options.components, across, up));
    if (Math.max(across, up) > components.length) {
      throw new Problem(
        `These ${noun}s differ along only ${counted(components.length, 'component')}, so there is no component ${Math.max(across, up)}. Add texts or items.`,
      );
    }
    const total = sum(rows.map((row) => dot(row, row))) / (rows.length - 1);
    const shares = components.map(({ variance }) => variance / total);
    const columns = shares.map((share, at) => decimal(`PC${at + 1}`, `PC${at + 1} (${percent(share)})`));
    const axes = [across - 1, up - 1];
    const [x, y] = axes.map((axis) => columns[axis].key);
    const shown = sum(axes.map((axis) => shares[axis]));
    const variances = tableOf('variances', 'Variance of each component', {
      columns: [
        integer('component', 'Component'),
        decimal('variance', 'Variance'),
        share('proportion', 'Share'),
      ],
      rows: components.map(({ variance }, at) => ({ component: at + 1, variance, proportion: shares[at] })),
    });
    return {
      headline: `${counted(samples.length, noun)} on ${itemsInWords(profiles.items.length, options)}. The map shows ${percent(shown, 0)} of how they vary.`,
      summary: { texts: samples.length, items: profiles.items.length, varianceShown: shown },
      tables: [
        placesTable(
          samples,
          colourBy,
          components.map(({ scores }, at) => [columns[at], scores]),
          { title: 'Principal components', x, y, names: options.names },
        ),
        loadingsTable(profiles, components, columns, axes),
        variances,
      ],
      warnings: [...corpus.warnings, ...profiles.warnings],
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
