import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { counted } from '../../core/wording.ts';
import { compareContents, type Document } from '../../corpus/document.ts';
import { withRole } from '../../corpus/selection.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { spreadSample } from '../../text/language/grams.ts';
import { tagOf } from '../../text/language/tags.ts';

/** Writing in one language, in parts that can be held out. */
export interface Collection {
  readonly language: string;
  readonly articles: readonly string[];
  /** Its function words, which a profile takes in and no test does. */
  readonly words?: string;
}

export const profilesOption = z.enum(['built-in', 'both', 'own']);
const MOST_LANGUAGES = 300;
const LEAST_CHARACTERS = 2000;

export const SIBUN =
  'Sibun, P. and Reynar, J. C. (1996). Language identification: examining the issues. Proceedings of the 5th Symposium on Document Analysis and Information Retrieval, 125–135.';
export const METHOD =
  'A language’s profile is how often each n-gram of one to four letters occurs in it. A text is given the language whose profile diverges least from its own frequencies (Kullback–Leibler divergence), or none where no profile is clearly nearest. The built-in profiles are made from translations of the Universal Declaration of Human Rights and, for nine languages, lists of function words.';

export async function declarations(): Promise<readonly Collection[]> {
  return (await import('virtual:declarations')).default;
}

/** The known texts, with each one's author taken as the name of its language. */
export function ownCollections(
  documents: readonly Document[],
  profiles: z.infer<typeof profilesOption>,
): Collection[] {
  const byName = groupBy(
    withRole(documents, 'known')
      .filter(({ author }) => author !== '')
      .sort(compareContents),
    ({ author }) => author,
  );
  if (byName.size === 0)
    throw new Problem(
      'There are no known texts. Add a folder with a subfolder for each language.',
      '--known',
    );
  if (byName.size > MOST_LANGUAGES)
    throw new Problem(
      `The known texts name ${counted(byName.size, 'language')}, and at most ${MOST_LANGUAGES} can be told apart. Give a subfolder for each language.`,
    );
  const byLanguage = groupBy(byName, ([name]) => tagOf(name) ?? name);
  if (profiles === 'own' && byLanguage.size < 2)
    throw new Problem(
      'Your own profiles alone need two or more languages. Add another, or use both kinds.',
      '--profiles both',
    );
  return [...byLanguage]
    .map(([language, named]) => ({
      language,
      articles: named.flatMap(([, own]) => own.map(({ text }) => text)),
    }))
    .sort((a, b) => compareStrings(a.language, b.language));
}

/** A profile gains nothing from more than about 200,000 characters. */
export function specimenOf({ language, articles, words }: Collection): { language: string; text: string } {
  return { language, text: spreadSample(articles.join(' '), 200, 1000) + (words ? ` ${words}` : '') };
}

export function thinWarnings(own: readonly Collection[]): string[] {
  return own
    .map(specimenOf)
    .filter(({ text }) => text.length < LEAST_CHARACTERS)
    .map(
      ({ language, text }) =>
        `There are only ${counted(text.length, 'character')} to learn ${language} from. Give ${LEAST_CHARACTERS.toLocaleString('en')} or more.`,
    );
}
