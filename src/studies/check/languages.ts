import { counted, languageName, listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { groupBy } from '../../math/lists.ts';
import { UNDETERMINED, kinOf } from '../../text/language/tags.ts';
import type { Finding } from './finding.ts';

/** Among thousands of messages, some of a few words will always look foreign. */
const LEAST_WORDS = 12;

/** The texts that are not in the language of most. */
export function mixedLanguages(documents: readonly Document[]): Finding[] {
  const told = documents.filter(({ language }) => language !== UNDETERMINED);
  const [most, ...others] = [...groupBy(told, ({ language }) => kinOf(language)).values()].sort(
    (a, b) => b.length - a.length,
  );
  return others
    .map((own) => own.filter(({ words }) => words >= LEAST_WORDS))
    .filter((own) => own.length > 0)
    .map((own) => ({
      kind: 'languages',
      finding: `Most texts are in ${languageName(most[0].language)}, but ${counted(own.length, 'text seems', 'texts seem')} to be in ${languageName(own[0].language)}: ${listed(own.map(({ name }) => name))}.`,
      documents: own,
    }));
}
