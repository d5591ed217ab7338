import { createHash } from 'node:crypto';
import type { Compute } from '../../core/compute.ts';
import { counted } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { candidatesOf } from '../../corpus/exclusions/names.ts';
import { groupBy } from '../../math/lists.ts';
import { withRole } from '../study.ts';
import { about, amounts } from './amounts.ts';
import { duplicates } from './copies.ts';
import { FIXES, sideOf, type Finding } from './finding.ts';
import { mixedLanguages } from './languages.ts';
import { indexPassages, sharedPassages } from './passages.ts';
import { profilesOf, type Profiled } from './profile.ts';
import { typography } from './typography.ts';

/** A kind with more findings than this is cut short in a study's warnings. */
const MOST_WARNINGS = 3;

/** A name gives the answer away in its bearer's own texts and in the questioned ones. */
function names(profiles: readonly Profiled[]): Finding[] {
  const mentions = profiles.flatMap(({ document, named }) =>
    named
      .filter(
        (name) => document.role === 'questioned' || (document.role === 'known' && document.author === name),
      )
      .map((name) => ({ name, document })),
  );
  return [...groupBy(mentions, ({ name }) => name)]
    .sort((a, b) => b[1].length - a[1].length)
    .flatMap(([name, places]) =>
      about(
        'name',
        places.map(({ document }) => document),
        `The name of the candidate ${name} appears in ${counted(places.length, 'text')}`,
      ),
    );
}

/** Everything about the texts that could mislead a result, the gravest first. Topics name nobody, and need no long texts. */
export async function findingsOf(
  given: readonly Document[],
  compute: Compute,
  areTopics = false,
): Promise<Finding[]> {
  const documents = (['known', 'reference', 'questioned'] as const).flatMap((role) => withRole(given, role));
  const profiles = await profilesOf(documents, areTopics ? [] : candidatesOf(documents), compute);
  const settled = profiles.filter(({ document }) => document.role !== 'questioned');
  const key = JSON.stringify(settled.map(({ document }) => document.hash + sideOf(document)));
  // Another questioned text costs no second look at the others.
  const index = await compute.remember(
    `check-index ${createHash('sha256').update(key).digest('hex')}`,
    async () => indexPassages(settled),
  );
  return [
    ...duplicates(documents),
    ...sharedPassages(profiles, index),
    ...names(profiles),
    ...mixedLanguages(documents),
    ...(areTopics ? [] : [...typography(profiles), ...amounts(documents)]),
  ];
}

/** A line for each kind of finding, with its fix. */
export function warningsFor(findings: readonly Finding[]): string[] {
  return [...groupBy(findings, ({ kind }) => kind)].map(([kind, all]) => {
    const told = all.length > MOST_WARNINGS ? all.slice(0, 1) : all;
    const rest =
      told === all
        ? []
        : [`The checks (publius check) list ${(all.length - 1).toLocaleString('en')} more like this.`];
    return [...told.map(({ finding }) => finding), ...rest, FIXES[kind]].join(' ');
  });
}
