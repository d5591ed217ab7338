import { head, readTable } from 'virtual:language-profiles';
import { argMax } from '../../math/statistics.ts';
import { gramsOf, lettersOf, LONGEST_GRAM, spreadSample } from './grams.ts';
import { divergencesOf, fitsOf, type Profiles } from './profiles.ts';
import { UNDETERMINED, hasKin, kinOf } from './tags.ts';

/** Letters and spaces. A character of Chinese, Japanese or Korean says as much as three of them. */
const LEAST_LETTERS = 20;
const SHORT = 100;
const MOST_USES = 3;
/** The lead over the next language, in bits an n-gram times the root of their number, since its noise grows so. */
const LEAST_LEAD = { short: 5, long: 3 };
/** However long a text is, its lead in bits an n-gram must reach this. */
const LEAST_BITS = 0.15;
/** How many stretches, their length, and the lead that settles it. */
const GLANCES = [
  [5, 24, 9],
  [7, 40, 7],
  [12, 60, 6],
];
/** A text that fits its nearest profile worse than this, and others nearly as well, is in a language without one. */
const LEAST_FIT = 5;
const NEARLY = 0.8;

let builtIn: Profiles | undefined;

export function builtInProfiles(): Profiles {
  return (builtIn ??= { ...head, table: readTable() });
}

/** A name or a pet word, however often it is repeated, says no more of the language than it does in three uses. */
function closeLook(text: string): number[] {
  const uses = new Map<string, number>();
  const words =
    spreadSample(text, 20, 100)
      .toLowerCase()
      .match(/[\p{L}\p{M}'’]+/gu) ?? [];
  const isFresh = (word: string): boolean =>
    (uses.set(word, (uses.get(word) ?? 0) + 1).get(word) as number) <= MOST_USES;
  return lettersOf(words.filter(isFresh).join(' '));
}

/** The nearest profile's language and fit, and the fit of the nearest that is not its kin. */
function contest(
  profiles: Profiles,
  grams: readonly number[],
): { language: string; fit: number; next: number } {
  const fits = fitsOf(profiles, grams);
  const best = argMax(fits);
  const [language, fit] = [profiles.languages[best], fits[best]];
  const kin = kinOf(language);
  let next = 0;
  for (let number = 0; number < fits.length; number++)
    if (fits[number] > next && kinOf(profiles.languages[number]) !== kin) next = fits[number];
  return { language, fit, next };
}

/** Settles a plain case on the longest n-grams of a few words, or of a few lines. Choosing among kin takes more. */
function atAGlance(text: string, profiles: Profiles): string | undefined {
  for (const [stretches, length, lead] of GLANCES) {
    if (text.length < stretches * length) break;
    // Each counts once, so that no repeated word decides.
    const grams = [...new Set(gramsOf(lettersOf(spreadSample(text, stretches, length)), LONGEST_GRAM))];
    if (grams.length < SHORT / 3) continue;
    const { language, fit, next } = contest(profiles, grams);
    if (hasKin(language)) break;
    if ((fit - next) * Math.sqrt(grams.length) >= lead) return language;
  }
  return undefined;
}

/** The language whose profile diverges least from a text, or `und` where that would be a guess. */
export function languageOf(text: string, given?: Profiles): string {
  if (text.length < LEAST_LETTERS / 3) return UNDETERMINED;
  const profiles = given ?? builtInProfiles();
  const plain = atAGlance(text, profiles);
  if (plain) return plain;
  const letters = closeLook(text);
  const grams = gramsOf(letters);
  const amount = letters.reduce((total, letter) => total + (letter >= 0x3040 ? 3 : 1), -2);
  if (amount < LEAST_LETTERS) return UNDETERMINED;
  const { language, fit, next } = contest(profiles, grams);
  const lead = (fit - next) * Math.sqrt(grams.length);
  const isClear = fit - next >= LEAST_BITS && lead >= (amount < SHORT ? LEAST_LEAD.short : LEAST_LEAD.long);
  return isClear && (fit >= LEAST_FIT || next < NEARLY * fit) ? language : UNDETERMINED;
}

/** Every language with its divergence from a text in bits, the nearest first. None if the text has no letter. */
export function rankedLanguages(
  text: string,
  profiles: Profiles,
): { language: string; divergence: number }[] {
  const grams = gramsOf(closeLook(text));
  if (grams.length === 0) return [];
  return divergencesOf(profiles, grams)
    .map((divergence, number) => ({ language: profiles.languages[number], divergence }))
    .sort((a, b) => a.divergence - b.divergence)
    .filter(({ language }, place, all) => all.findIndex((other) => other.language === language) === place);
}
