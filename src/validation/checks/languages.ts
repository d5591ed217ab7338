import { counted, languageName, listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { groupBy } from '../../math/lists.ts';
import { builtInProfiles, languageOf, rankedLanguages } from '../../text/language/identify.ts';
import { UNDETERMINED, kinOf } from '../../text/language/tags.ts';
import type { Finding } from './finding.ts';

/** Among thousands of messages, some of a few words will always look foreign. */
export const LEAST_WORDS = 12;
/** In bits. Abbreviations can put English 0.25 behind another language; real Spanish is about 0.45 from Portuguese. */
const LEAST_GAP = 0.3;
/** A language of less than this share of the texts is rare. */
const RARE = 0.01;

/** Whether the user said so, or the usual language's profile fits the text clearly worse than the nearest. */
export function isSurelyNot(usual: string, { text, language }: Document): boolean {
  if (language !== languageOf(text)) return true;
  const ranking = rankedLanguages(text, builtInProfiles());
  const rival = ranking.find((other) => kinOf(other.language) === kinOf(usual));
  if (ranking.length === 0) return false;
  return !rival || rival.divergence - ranking[0].divergence >= LEAST_GAP;
}

/** The texts that are not in the language of most. */
export function mixedLanguages(documents: readonly Document[]): Finding[] {
  const told = documents.filter(({ language }) => language !== UNDETERMINED);
  const [most, ...others] = [...groupBy(told, ({ language }) => kinOf(language)).values()].sort(
    (a, b) => b.length - a.length,
  );
  const strays = others
    .map((own) => own.filter(({ words }) => words >= LEAST_WORDS))
    .filter((own) => own.some((text) => isSurelyNot(most[0].language, text)));
  const findingOf = (own: readonly Document[], language: string): Finding => ({
    kind: 'languages',
    finding: `Most texts are in ${languageName(most[0].language)}, but ${counted(own.length, 'text seems', 'texts seem')} to be in ${language}: ${listed(own.map(({ name }) => name))}.`,
    documents: own,
  });
  // A language without a profile is taken for a little of many others, whose names would all be wrong.
  const rare = strays.filter(({ length }) => length < RARE * told.length);
  const scattered = rare.length > 2 ? rare : [];
  return [
    ...strays
      .filter((own) => !scattered.includes(own))
      .map((own) => findingOf(own, languageName(own[0].language))),
    ...(scattered.length > 0 ? [findingOf(scattered.flat(), 'another language')] : []),
  ];
}
