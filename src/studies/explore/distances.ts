import { range } from '../../math/lists.ts';
import { agglomerate } from '../../methods/unsupervised/clustering.ts';
import { DISTANCES } from '../../representation/distances.ts';
import { decimal, nominal } from '../common/columns.ts';
import { tableOf, type Drawing, type Table } from '../result.ts';
import { defineStudy } from '../study.ts';
import { accountOf } from './account.ts';
import { nearestTo, neighbourAgreement, sentences } from './agreement.ts';
import { leavesOf, nodesOfMerges } from './branches.ts';
import { compared } from './comparison.ts';
import { INPUTS, distanceOptions } from './options.ts';
import { groupTitle, inOrder, sampleCells, sampleColumns, matrixColumns, type Sample } from './samples.ts';

/** Beyond this a cell of the heat map would be smaller than a pixel. */
const MOST_DRAWN = 600;

/** A text of unknown authorship is set beside the nearest that has a label, where any has one. */
function nearestTable(samples: readonly Sample[], between: readonly Float64Array[], colourBy: string): Table {
  const all = range(samples.length);
  const withLabel = all.filter((at) => samples[at].label !== '');
  return tableOf('nearest', 'Nearest texts', {
    note: `For each, the nearest other text${withLabel.length ? ' that has a label' : ''}. Being nearest is no attribution: some text always is.`,
    columns: [
      ...sampleColumns(colourBy),
      nominal('nearest', 'Nearest'),
      nominal('nearest_group', `${groupTitle(colourBy)} of nearest`),
      decimal('distance', 'Distance'),
    ],
    rows: inOrder(samples).flatMap((at) => {
      const other = nearestTo(at, withLabel.length ? withLabel : all, samples, between);
      if (other === undefined) return [];
      const { name, group } = samples[other];
      return {
        ...sampleCells(samples[at]),
        nearest: name,
        nearest_group: group,
        distance: between[at][other],
      };
    }),
  });
}

export const distances = defineStudy({
  name: 'distances',
  title: 'Distances',
  help: 'Measure the distance in style between every two texts.',
  inputs: INPUTS,
  options: distanceOptions,
  isExploratory: true,
  async run(documents, options, compute) {
    const { corpus, distances: between, ...found } = await compared(documents, options, compute, 2);
    const { samples } = corpus;
    const order = inOrder(samples);
    const isDrawn = samples.length <= MOST_DRAWN;
    const heatMap = (): Drawing => ({
      kind: 'heat',
      id: 'heat-map',
      title: 'Heat map',
      label: 'name',
      series: 'group',
      scale: DISTANCES[options.distance].label,
      order: leavesOf(nodesOfMerges(agglomerate(between, 'ward')), samples).map((at) => samples[at].place),
    });
    const matrix = tableOf('distances', 'Distances', {
      note: 'The smaller the distance, the more alike the texts. The picture sets like texts side by side, as a tree would.',
      columns: matrixColumns(order.map((at) => samples[at].name)),
      rows: order.map((at) =>
        sampleCells(
          samples[at],
          order.map((other) => between[at][other]),
        ),
      ),
      charts: isDrawn ? [heatMap()] : [],
    });

    const agreement = neighbourAgreement(corpus, between, options.colourBy);
    return {
      headline: sentences(
        `${found.what}.`,
        agreement.sentence,
        isDrawn ? '' : `A heat map is drawn for at most ${MOST_DRAWN}.`,
      ),
      summary: { ...found.summary, ...agreement.summary },
      tables: [matrix, nearestTable(samples, between, options.colourBy)],
      warnings: found.warnings,
    };
  },
  account: (options) =>
    accountOf(options, {
      question: ['How far apart in style is each pair of texts?'],
      method: [],
      unprinted: ['distances'],
    }),
});
