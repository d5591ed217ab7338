import { defineTask } from '../../core/compute.ts';
import { counted, percent } from '../../core/wording.ts';
import { groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { linksOf } from '../../methods/unsupervised/network.ts';
import { integer, nominal } from '../common/columns.ts';
import { countOption } from '../common/options.ts';
import { tableOf } from '../result.ts';
import { defineStudy } from '../study.ts';
import { NETWORKS, accountOf } from './account.ts';
import { labelled, sentences } from './agreement.ts';
import { comparedOverRange, distancesAt, type Setting } from './comparison.ts';
import { INPUTS, rangeOptions } from './options.ts';
import { groupTitle, inOrder, sampleCells } from './samples.ts';

const findLinks = defineTask('explore.links', (setting: Setting & { neighbours: number }) =>
  linksOf(distancesAt(setting), setting.neighbours),
);

export const edges = defineStudy({
  name: 'edges',
  title: 'Network',
  help: 'Link each text to its nearest neighbours at many numbers of words, as lists for Gephi.',
  inputs: INPUTS,
  options: rangeOptions.extend({
    neighbours: countOption(3, 50).meta({
      title: 'Neighbours',
      description: 'How many of its nearest texts each text is linked to.',
    }),
  }),
  tasks: [findLinks],
  isExploratory: true,
  async run(documents, options, compute) {
    const { colourBy, neighbours } = options;
    const { corpus, outcomes, what, summary, warnings } = await comparedOverRange(
      documents,
      options,
      compute,
      2,
      { task: findLinks, extra: { neighbours }, stage: 'Finding neighbours' },
    );
    const { samples } = corpus;
    const links = [...groupBy(outcomes.flat(), ({ ends }) => ends.join()).values()]
      .map((same) => ({
        ends: same[0].ends.map((at) => samples[at]).sort((a, b) => a.place - b.place),
        weight: sum(same.map(({ weight }) => weight)),
      }))
      .sort(
        (a, b) =>
          b.weight - a.weight || a.ends[0].place - b.ends[0].place || a.ends[1].place - b.ends[1].place,
      );
    const edgeList = tableOf('edges', 'Edges', {
      note: 'In Gephi, import the CSV file of the nodes as a spreadsheet, and then this one.',
      columns: [
        nominal('Source', 'Source'),
        nominal('Target', 'Target'),
        integer('Weight', 'Weight'),
        nominal('Type', 'Type'),
      ],
      rows: links.map(({ ends: [a, b], weight }) => ({
        Source: a.name,
        Target: b.name,
        Weight: weight,
        Type: 'Undirected',
        document: a.document ?? null,
      })),
    });
    const nodeList = tableOf('nodes', 'Nodes', {
      columns: [
        { key: 'file', heading: 'Id', label: 'Id' },
        { key: 'name', heading: 'Label', label: 'Label' },
        { key: 'group', heading: 'Group', label: groupTitle(colourBy) },
      ],
      rows: inOrder(samples).map((at) => sampleCells(samples[at])),
    });
    const tested = labelled(samples).length
      ? links.filter(({ ends: [a, b] }) => a.label && b.label && a.origin !== b.origin)
      : [];
    const within =
      sum(tested.map(({ ends: [a, b], weight }) => (a.label === b.label ? weight : 0))) /
      sum(tested.map(({ weight }) => weight));
    return {
      headline: sentences(
        `${what}: ${counted(links.length, 'edge')} from ${counted(outcomes.length, 'setting')}.`,
        tested.length
          ? `Of the weight between labelled texts, ${percent(within, 0)} joins those of the same ${colourBy}.`
          : '',
      ),
      summary: { ...summary, edges: links.length, weightWithinLabels: tested.length ? within : null },
      tables: [edgeList, nodeList],
      warnings,
    };
  },
  account: (options) =>
    accountOf(options, {
      question: ['Which texts are each other’s nearest neighbours, however many words are counted?'],
      method: [
        `At each number of items from ${options.least} to ${options.top}, in steps of ${options.step}, each text was linked to its nearest ${counted(options.neighbours, 'text')}, with weights from ${options.neighbours} down to 1. The weights of a pair were added up.`,
      ],
      references: [NETWORKS],
      unprinted: ['nodes'],
    }),
});
