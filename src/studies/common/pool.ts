import { z } from 'zod';
import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { listed } from '../../core/wording.ts';
import { compareStrings } from '../../math/lists.ts';
import { WORDS, termMatrixOf, withTerms, type TermMatrix } from '../../representation/term-matrix.ts';
import { functionWordTest, listedLanguage } from '../../text/function-words.ts';
import { phraseOf } from '../../text/phrase.ts';
import { tokenise, type Writing } from '../../text/text.ts';

/** The 70 function words that Mosteller and Wallace began with, and Fung after them. */
export const CLASSIC_WORDS =
  `a all also an and any are as at be been but by can do down even every for from had has
  have her his if in into is it its may more must my no not now of on one only or our shall should so some such than
  that the their then there things this to up upon was were what when which who will with would your`.split(
    /\s+/,
  );

const POOLS = ['classic', 'function-words', 'all'] as const;
type PoolName = (typeof POOLS)[number];
/** Of each text, this many characters help to tell the language. */
const LANGUAGE_SAMPLE = 1200;

export function poolOptions(usual: PoolName): {
  pool: z.ZodDefault<z.ZodEnum<{ [Name in PoolName]: Name }>>;
  words: z.ZodOptional<z.ZodArray<z.ZodString>>;
} {
  return {
    pool: z.enum(POOLS).default(usual).meta({
      title: 'Choose among',
      description: 'Mosteller and Wallace’s 70 English function words, any function words, or all words.',
    }),
    words: z
      .array(z.string())
      .min(1)
      .optional()
      .meta({ title: 'Your own words', description: 'Choose among these alone. Put commas between them.' }),
  };
}

/** The words that a study may choose among. */
export interface Pool {
  readonly words: readonly string[];
  /** As in "among the function words". */
  readonly name: string;
  readonly warnings: readonly string[];
}

type Texts = readonly Exclude<Writing, string>[];
type Options = { readonly pool: PoolName; readonly words?: readonly string[] };

function ownPool(vocabulary: readonly string[], typed: readonly string[]): Pool {
  const wanted = new Set(typed.map((word) => phraseOf(word).join(' ')).filter(Boolean));
  const words = vocabulary.filter((word) => wanted.has(word));
  if (words.length === 0)
    throw new Problem('None of your words is in the known texts. Give single words, with commas between.');
  const absent = [...wanted].filter((word) => !words.includes(word)).map((word) => `“${word}”`);
  const warnings = absent.length > 0 ? [`Left out ${listed(absent)}: no known text has it as one word.`] : [];
  return { words, name: 'your own words', warnings };
}

/** A pool that the texts' language does not have gives way to the next wider one. */
function poolOf(vocabulary: readonly string[], texts: Texts, { pool, words }: Options): Pool {
  if (words) return ownPool(vocabulary, words);
  const all = { words: vocabulary, name: 'all words', warnings: [] };
  if (pool === 'all') return all;
  const language = listedLanguage(
    tokenise(texts.map(({ text }) => text.slice(0, LANGUAGE_SAMPLE)).join(' ')),
  );
  if (language === undefined) {
    const warning =
      'There is no list of function words for these texts, so all words were tried. Some may mark a topic.';
    return { ...all, warnings: [warning] };
  }
  if (pool === 'classic' && language === 'en')
    return { words: CLASSIC_WORDS, name: 'the 70 classic function words', warnings: [] };
  const isFunctionWord = functionWordTest(language);
  return {
    words: vocabulary.filter((word) => tokenise(word).tokens.every(isFunctionWord)),
    name: 'the function words',
    warnings:
      pool === 'classic' ? ['The texts are not in English, so their own function words were tried.'] : [],
  };
}

/** The pool that the known texts allow, and its words' counts in them and in the questioned texts. */
export async function pooledCounts(
  known: Texts,
  questioned: Texts,
  options: Options,
  compute: Compute,
): Promise<{ pool: Pool; known: TermMatrix; questioned: TermMatrix }> {
  const [own, other] = await Promise.all(
    [known, questioned].map((texts) => termMatrixOf(texts, { feature: WORDS }, compute)),
  );
  const pool = poolOf(own.names.toSorted(compareStrings), known, options);
  return { pool, known: withTerms(own, pool.words), questioned: withTerms(other, pool.words) };
}
