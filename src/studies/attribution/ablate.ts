import { z } from 'zod';
import { counted } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { knownTexts } from '../../corpus/selection.ts';
import { FAMILIES, familyOf, featureById } from '../../features/families.ts';
import { range } from '../../math/lists.ts';
import { hasFormula } from '../../methods/attribution/classifier.ts';
import { modelOptions, settingsOf } from '../../methods/attribution/settings.ts';
import { tryFeatures, ablateRound, runRounds } from '../../validation/attribution/ablation.ts';
import { countedOf, knownSetOf, warningsOf } from '../../validation/attribution/known-set.ts';
import { roundsOf } from '../../validation/attribution/rounds.ts';
import { type Outcome, macroF1, rightCount } from '../../validation/metrics.ts';
import { assumedIn } from '../common/assumption.ts';
import { labelOptions } from '../common/options.ts';
import { EVALUATION_INPUTS, schemeOptions, testTexts, testWarnings } from '../common/scheme.ts';
import { defineStudy } from '../study.ts';
import { ablationTable, headlineOf, rowOf, type Removal } from './ablation-table.ts';
import { ablationAccount } from './accounts.ts';

/** With more known texts than this, single features are ablated only on request: each costs two more fits. */
const MOST_FOR_FEATURES = 1000;

const options = modelOptions.extend({
  ...labelOptions,
  ...schemeOptions,
  depth: z
    .enum(['families', 'features'])
    .optional()
    .meta({
      title: 'Depth',
      description: `Whole families only, or single features too. The default is features, up to ${counted(MOST_FOR_FEATURES, 'known text')}.`,
    }),
});

function removalsOf(chosen: readonly string[], withFeatures: boolean): Removal[] {
  return FAMILIES.flatMap(({ id, label }): Removal[] => {
    const features = chosen.filter((feature) => familyOf(feature) === id);
    if (features.length === 0) return [];
    const singles = features.map((own): Removal => ({
      id: own,
      label: featureById(own).label,
      kind: 'feature',
      features: [own],
    }));
    return [{ id, label, kind: 'family', features }, ...(withFeatures ? singles : [])];
  });
}

export const ablate = defineStudy({
  name: 'ablate',
  title: 'Ablate',
  help: 'Find what each family and feature adds, by removing it and by using it alone.',
  inputs: EVALUATION_INPUTS,
  options,
  tasks: [ablateRound, tryFeatures],
  account: ablationAccount,
  async run(documents: readonly Document[], given, compute) {
    const [known, tests, settings] = [knownTexts(documents), testTexts(documents, given), settingsOf(given)];
    const knownSet = await knownSetOf(
      known,
      settings,
      { excerpts: hasFormula(settings), atOnce: compute.threads },
      compute,
    );
    const { dataset, authors, items } = knownSet;
    const depth = given.depth ?? (known.length > MOST_FOR_FEATURES ? 'families' : 'features');
    const removals = removalsOf(
      settings.features.map(({ id }) => id),
      depth === 'features',
    );
    const found = dataset.counts.filter(({ table }) => table.columns > 0).map(({ feature }) => feature);
    const side = ({ features }: Removal, isIn: boolean): string[] =>
      found.filter((id) => features.includes(id) === isIn);
    const wanted = [found, ...removals.flatMap((removal) => [side(removal, false), side(removal, true)])];
    const sets = [
      ...new Map(wanted.filter((set) => set.length > 0).map((set) => [set.join(), set])).values(),
    ];

    const { rounds, scheme, warnings } = tests
      ? { rounds: [], scheme: 'separate test texts', warnings: [] }
      : roundsOf(knownSet, known, given);
    const sides = tests
      ? [{ train: range(items.length), test: await countedOf(tests, settings, compute) }]
      : rounds;
    const results = await runRounds(
      sides.map(({ train, test }) => ({ dataset, settings, sets, train, test })),
      compute,
    );
    const truths =
      tests?.map(({ author }) => author) ??
      rounds.flatMap(({ test }) => test.map(([row]) => authors[items[row].author]));
    const outcomes = new Map(
      sets.map((set, number) => [
        set.join(),
        results
          .flatMap((round) => round[number])
          .map((best, text) => ({ truth: truths[text], predicted: authors[best] })),
      ]),
    );

    const all = outcomes.get(found.join()) as Outcome[];
    const summary = {
      accuracy: rightCount(all) / all.length,
      macroF1: macroF1(all),
      texts: all.length,
      scheme,
      assumption: 'closed set',
      method: settings.method,
    };
    const rows = removals.map((removal) =>
      rowOf(
        removal,
        all,
        outcomes.get(side(removal, false).join()),
        outcomes.get(side(removal, true).join()),
      ),
    );
    const isCut = depth === 'families' && !given.depth;
    return {
      headline: `${headlineOf(rows, summary.accuracy, scheme)} ${assumedIn({ ...given, closedSet: true })}`,
      summary,
      tables: [ablationTable(rows, summary.accuracy, summary.macroF1)],
      warnings: [
        ...warnings,
        ...warningsOf(knownSet, given),
        ...testWarnings(tests, authors),
        isCut &&
          'With so many texts, only whole families were tried. Set the depth to features to try each feature too.',
      ],
    };
  },
});
