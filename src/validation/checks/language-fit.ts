import type { Document } from '../../corpus/document.ts';
import { groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { scriptOf } from '../../text/language/scripts.ts';
import { UNDETERMINED, kinOf } from '../../text/language/tags.ts';
import { LEAST_WORDS, isSurelyNot } from './languages.ts';

/** What a candidate writes in. A list is empty where too little of their text could be told. */
interface Repertoire {
  readonly languages: readonly string[];
  readonly scripts: readonly string[];
}

/** A language or script is a candidate's own from this share of their words. */
const LEAST_SHARE = 0.1;
/** A shorter text whose language is undetermined is more likely abbreviated than foreign. */
const LEAST_UNDETERMINED_WORDS = 100;

function usual(texts: readonly Document[], valueOf: (text: Document) => string | undefined): string[] {
  const wordsIn = (own: readonly Document[]): number => sum(own.map(({ words }) => words));
  const [all, byValue] = [wordsIn(texts), groupBy(texts, valueOf)];
  if (2 * wordsIn(byValue.get(undefined) ?? []) > all) return [];
  return [...byValue]
    .flatMap(([value, own]) => (value !== undefined && wordsIn(own) >= LEAST_SHARE * all ? value : []))
    .sort();
}

function repertoireOf(texts: readonly Document[]): Repertoire {
  return {
    languages: usual(texts, ({ language }) => (language === UNDETERMINED ? undefined : kinOf(language))),
    scripts: usual(texts, ({ text }) => scriptOf(text)),
  };
}

function isForeign(text: Document, script: string | undefined, { languages, scripts }: Repertoire): boolean {
  if (script !== undefined && scripts.length > 0 && !scripts.includes(script)) return true;
  if (languages.length === 0 || languages.includes(kinOf(text.language))) return false;
  const least = text.language === UNDETERMINED ? LEAST_UNDETERMINED_WORDS : LEAST_WORDS;
  return text.words >= least && languages.every((language) => isSurelyNot(language, text));
}

/** For a text, the candidates whose known texts are surely in another language or script. */
export function foreignFinder(
  candidates: ReadonlyMap<string, readonly Document[]>,
): (text: Document) => string[] {
  const all = [...candidates].map(([author, texts]) => ({ author, repertoire: repertoireOf(texts) }));
  const camps = [...groupBy(all, ({ repertoire }) => JSON.stringify(repertoire)).values()];
  return (text) => {
    const script = scriptOf(text.text);
    return camps
      .filter(([{ repertoire }]) => isForeign(text, script, repertoire))
      .flatMap((camp) => camp.map(({ author }) => author));
  };
}
