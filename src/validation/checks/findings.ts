import { advised } from '../../core/advice.ts';
import type { Compute } from '../../core/compute.ts';
import { counted } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { withRole } from '../../corpus/selection.ts';
import { groupBy } from '../../math/lists.ts';
import { about, amounts } from './amounts.ts';
import { duplicates } from './copies.ts';
import { FIXES, type Finding, type FindingKind } from './finding.ts';
import { formFindings } from './forms.ts';
import { mixedLanguages } from './languages.ts';
import { uncorrectedScans } from './ocr.ts';
import { sharedPassages } from './passages.ts';
import type { Profiled } from './profile.ts';
import { surveyOf } from './survey.ts';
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
  const { settled, asked, index } = await surveyOf(given, withRole(given, 'questioned'), compute, areTopics);
  const profiles = [...settled, ...asked];
  return [
    ...duplicates(documents),
    ...sharedPassages(profiles, index),
    ...names(profiles),
    ...mixedLanguages(documents),
    ...(areTopics ? [] : uncorrectedScans(documents)),
    ...(areTopics ? [] : [...formFindings(documents), ...typography(profiles), ...amounts(documents)]),
  ];
}

/**
 * A line for each kind of finding, with its fix.
 *
 * @param capping Where a study gave answers, the kinds that lowered any. Their caps give the fix.
 */
export function warningsFor(findings: readonly Finding[], capping?: ReadonlySet<FindingKind>): string[] {
  // The cap on a short text says all that its finding does.
  const untold = findings.filter(({ kind }) => kind !== 'short-text' || !capping?.has(kind));
  return [...groupBy(untold, ({ kind }) => kind)].map(([kind, all]) => {
    // A copy within a pool of texts is capped as a passage of the pool.
    const isIdle = capping && !(kind === 'duplicate' && capping.has('shared-passage'));
    const ending = capping?.has(kind)
      ? []
      : [...(isIdle ? ['It does not bear on the answers here.'] : []), FIXES[kind]];
    const told = all.length > MOST_WARNINGS ? all.slice(0, 1) : all;
    const rest =
      told === all
        ? []
        : [`${advised('checks')} list ${(all.length - 1).toLocaleString('en')} more like this.`];
    return [...told.map(({ finding }) => finding), ...rest, ...ending].join(' ');
  });
}
