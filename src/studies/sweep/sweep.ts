import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { withRole, ofAuthors, knownTexts } from '../../corpus/selection.ts';
import { FAMILIES, featureById } from '../../features/families.ts';
import { groupBy } from '../../math/lists.ts';
import { hasFormula } from '../../methods/attribution/classifier.ts';
import type { Settings } from '../../methods/attribution/method.ts';
import { methodById } from '../../methods/attribution/methods.ts';
import { settingsOf } from '../../methods/attribution/settings.ts';
import { countedOf, knownSetOf } from '../../validation/attribution/known-set.ts';
import { roundsOf } from '../../validation/attribution/rounds.ts';
import { trySetting } from '../../validation/attribution/sweep.ts';
import { TRAINING_TASKS } from '../../validation/attribution/trained.ts';
import { withholdingCaps } from '../../validation/checks/caps.ts';
import { KNOWN, QUESTIONED, defineStudy } from '../study.ts';
import { sweepAccount } from './account.ts';
import { MOST_SETTINGS, sweepOptions, type SweepOptions } from './options.ts';
import { summarise, type Tried } from './tables.ts';

const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];

const labelOf = (set: string): string =>
  set
    .split('+')
    .map((name) => (FAMILIES.find(({ id }) => id === name) ?? featureById(name)).label)
    .join(' + ');

/** Every method and number of items on one set of features. Methods that cut texts alike share one count. */
async function trySet(
  set: string,
  known: readonly Document[],
  texts: readonly Document[],
  given: SweepOptions,
  compute: Compute,
): Promise<{ tried: Tried[]; warnings: string[] }> {
  const tops = unique(given.top).sort((a, b) => a - b);
  const settingsFor = (method: string, top: number): Settings =>
    settingsOf({ ...given, features: set.split('+'), method, top });
  const cutOf = (method: string): string =>
    `${methodById(method).longestRow} ${methodById(method).mostRows} ${methodById(method).readsSequences}`;
  const tried: Tried[] = [];
  const warnings: string[] = [];
  for (const methods of groupBy(unique(given.methods), cutOf).values()) {
    const largest = settingsFor(methods[0], Math.max(...tops));
    const questioned = texts.length > 0 ? await countedOf(texts, largest, compute) : undefined;
    const excerpts = methods.some((method) => hasFormula({ ...largest, method }));
    const knownSet = await knownSetOf(known, largest, { excerpts, atOnce: compute.threads }, compute);
    const { dataset, authors, items } = knownSet;
    const { rounds, scheme, warnings: ofWorks } = roundsOf(knownSet, known, given);
    const truths = rounds.flatMap(({ test }) => test.map(([row]) => authors[items[row].author]));
    // Numbers beyond what exists would be one setting, counted several times.
    const most = Math.max(...dataset.counts.map(({ table }) => table.columns));
    const usable = unique(tops.map((top) => Math.min(top, most)));
    if (tops.some((top) => top > most))
      warnings.push(
        `The known texts have only ${counted(most, 'item')} of “${labelOf(set)}”, so no more were used.`,
      );
    warnings.push(...ofWorks, ...knownSet.warnings);
    const orders = methods.flatMap((method) =>
      usable.map((top) => ({ dataset, settings: settingsFor(method, top), rounds, questioned })),
    );
    const results = await compute.map(trySetting, orders, `Trying ${labelOf(set).toLowerCase()}`);
    results.forEach(({ heldOut, answers }, at) => {
      const { method, top = most } = orders[at].settings;
      tried.push({
        features: set,
        method,
        top,
        name: `${methodById(method).label}, ${labelOf(set).toLowerCase()}`,
        scheme,
        outcomes: heldOut.map((best, text) => ({ truth: truths[text], predicted: authors[best] })),
        answers: answers.map((best) => authors[best]),
      });
    });
  }
  const placeOf = ({ method }: Tried): number => given.methods.indexOf(method);
  return { tried: tried.sort((a, b) => placeOf(a) - placeOf(b)), warnings };
}

export const sweep = defineStudy({
  name: 'sweep',
  title: 'Sweep',
  help: 'Try features, methods and numbers of words in every combination, to see whether a conclusion holds.',
  inputs: [KNOWN, { ...QUESTIONED, optional: true }],
  options: sweepOptions,
  tasks: [trySetting, ...TRAINING_TASKS],
  takingPart: (documents, { authors }) => ofAuthors(documents, authors),
  account: sweepAccount,
  async run(documents, given, compute) {
    const count = unique(given.features).length * unique(given.methods).length * unique(given.top).length;
    if (count > MOST_SETTINGS)
      throw new Problem(
        `That is ${counted(count, 'setting')}, and the limit is ${MOST_SETTINGS}. Shorten the lists.`,
      );
    const known = knownTexts(ofAuthors(documents, given.authors));
    const texts = withRole(documents, 'questioned');
    const sets = [];
    for (const set of unique(given.features)) sets.push(await trySet(set, known, texts, given, compute));
    const { warnings, ...result } = summarise(
      sets.flatMap(({ tried }) => tried),
      texts,
      await withholdingCaps(known, texts, compute),
    );
    return { ...result, warnings: [...warnings, ...unique(sets.flatMap((set) => set.warnings))] };
  },
});
