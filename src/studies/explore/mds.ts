import { fitOf, classicalScaling } from '../../methods/unsupervised/projection.ts';
import { decimal } from '../common/columns.ts';
import { defineStudy } from '../study.ts';
import { accountOf } from './account.ts';
import { neighbourAgreement, sentences } from './agreement.ts';
import { compared } from './comparison.ts';
import { FLAT, placesTable } from './map.ts';
import { INPUTS, distanceOptions, mapShape } from './options.ts';

export const mds = defineStudy({
  name: 'mds',
  title: 'Multidimensional scaling',
  help: 'Map the texts so that their distances on the page come close to those in style.',
  inputs: INPUTS,
  options: distanceOptions.extend(mapShape),
  isExploratory: true,
  async run(documents, options, compute) {
    const { corpus, distances, what, summary, warnings } = await compared(documents, options, compute, 3);
    const { samples } = corpus;
    const axes = classicalScaling(distances, 2);
    const columns = ['x', 'y'].map((key, at) => [decimal(key, `Dimension ${at + 1}`), axes[at]] as const);
    const map = { title: 'Multidimensional scaling', x: 'x', y: 'y', names: options.names };
    const fit = fitOf(distances, axes);
    const agreement = neighbourAgreement(corpus, distances, options.colourBy);
    return {
      headline: sentences(
        `${what}.`,
        fit === null ? '' : `Distances on the map correlate with the true ones at ${fit.toFixed(2)}.`,
        agreement.sentence,
      ),
      summary: { ...summary, fit, ...agreement.summary },
      tables: [placesTable(samples, options.colourBy, columns, map)],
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
