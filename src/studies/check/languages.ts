import { counted, listed } from '../../core/wording.ts';
import { groupBy } from '../../math/lists.ts';
import { functionWordTest, listedLanguage } from '../../text/function-words.ts';
import { tokenise } from '../../text/text.ts';
import { middleOf } from '../../corpus/wrapping.ts';
import type { Finding } from './finding.ts';
import type { Profiled } from './profile.ts';

const GLANCE = 160;
const CLOSE_LOOK = 4000;
/** Function words tell nothing of fewer words. */
const LEAST_WORDS = 20;
const LEAST_TELLING_WORDS = 5;
const LEAST_LETTERS = 20;
const SCRIPTS = Object.entries({
  Latin: /\p{sc=Latin}/gu,
  Cyrillic: /\p{sc=Cyrillic}/gu,
  Greek: /\p{sc=Greek}/gu,
  Arabic: /\p{sc=Arabic}/gu,
  Hebrew: /\p{sc=Hebrew}/gu,
  Devanagari: /\p{sc=Devanagari}/gu,
  Bengali: /\p{sc=Bengali}/gu,
  Tamil: /\p{sc=Tamil}/gu,
  Thai: /\p{sc=Thai}/gu,
  Korean: /\p{sc=Hangul}/gu,
  'Chinese or Japanese': /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu,
});

function scriptOf(sample: string): string | undefined {
  if (sample.length < LEAST_LETTERS) return undefined;
  if (!/[\u0370-\u1dff\u3040-\ud7af]/.test(sample)) return 'Latin';
  const counts = SCRIPTS.map(([, letters]) => sample.match(letters)?.length ?? 0);
  const most = Math.max(...counts);
  return most < LEAST_LETTERS / 2 ? undefined : SCRIPTS[counts.indexOf(most)][0];
}

/** From the middle of a text: its script and, after a slash, its language if function words tell it. */
export function languageGuess(text: string, length = GLANCE): string | undefined {
  const sample = middleOf(text, length);
  const script = scriptOf(sample);
  if (script !== 'Latin') return script;
  const words = tokenise(sample);
  const language = words.wordCount >= LEAST_WORDS ? listedLanguage(words) : undefined;
  return language ? `${script}/${language}` : script;
}

/** Short words such as "da" and "la" are everywhere, so another language must also show several longer ones. */
function closeGuess(text: string): string | undefined {
  const guess = languageGuess(text, CLOSE_LOOK);
  const [script, language] = (guess ?? '').split('/') as [string, string?];
  if (!language) return guess;
  const isFunctionWord = functionWordTest(language);
  const telling = tokenise(middleOf(text, CLOSE_LOOK)).tokens.filter(
    (token) => token.letters > 2 && isFunctionWord(token),
  );
  return new Set(telling.map(({ lower }) => lower)).size >= LEAST_TELLING_WORDS ? guess : script;
}

function nameOf(guess: string): string {
  const [script, language] = guess.split('/') as [string, string?];
  return language
    ? (new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language)
    : `${script} script`;
}

/**
 * The texts that are not in the language of most. A glance can mislead, so these get a closer look, which
 * `closeGuesses` keeps by their hashes.
 */
export function mixedLanguages(
  profiles: readonly Profiled[],
  closeGuesses: Map<string, string | undefined>,
): Finding[] {
  const tally = [
    ...groupBy(
      profiles.flatMap(({ language }) => language ?? []),
      (guess) => guess,
    ),
  ].sort((a, b) => b[1].length - a[1].length);
  const commonest = tally.at(0)?.[0];
  if (commonest === undefined) return [];
  const main = tally.find(([guess]) => guess.startsWith(`${commonest}/`))?.[0] ?? commonest;
  const looks = profiles
    .filter(({ language }) => language !== undefined && language !== main)
    .map(({ document }) => {
      if (!closeGuesses.has(document.hash)) closeGuesses.set(document.hash, closeGuess(document.text));
      return { document, guess: closeGuesses.get(document.hash) ?? main };
    })
    .filter(({ guess }) => !main.startsWith(guess) && !guess.startsWith(main));
  return [...groupBy(looks, ({ guess }) => guess)].map(([guess, others]) => {
    const documents = others.map(({ document }) => document);
    const names = listed(documents.map(({ name }) => name));
    return {
      kind: 'languages',
      finding: `Most texts are in ${nameOf(main)}, but ${counted(documents.length, 'text seems', 'texts seem')} to be in ${nameOf(guess)}: ${names}.`,
      documents,
    };
  });
}
