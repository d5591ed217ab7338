import { createRequire } from 'node:module';
import type { ItsFunction, Model, WinkMethods } from 'wink-nlp';
import type { Tagger } from '../language.ts';

/** One of the tables in which wink-nlp numbers the words, prefixes, suffixes and shapes that it has met. */
interface Vocabulary {
  readonly list: string[];
  readonly hash: Record<string, number>;
  index: number;
}
interface Core {
  readonly features: Readonly<Record<string, Vocabulary> & { lexeme: Vocabulary }>;
}

interface Loaded {
  readonly wink: WinkMethods;
  /** Forgets all that was read, and tells how many forgotten words still take up memory. */
  readonly forget: () => number;
}

const MOST_FORGOTTEN = 500_000;
/** Slow to load, so each thread makes one when first asked. */
let loaded: Loaded | undefined;
let entityModel: unknown;

/**
 * wink-nlp takes any string that it has met for a word, which changes how it splits later texts. It has no way
 * to reset, so its tables are put back here.
 */
function forgetting({ features }: Core): () => number {
  const { lexeme } = features;
  const others = Object.values(features).filter((table) => table !== lexeme && 'index' in table);
  const sizes = others.map(({ list }) => list.length);
  const builtIn = lexeme.list.length;
  let met = builtIn;
  return () => {
    // The words' numbers point into a table that we cannot reach, so their list has to stay.
    for (; met < lexeme.list.length; met++) delete lexeme.hash[lexeme.list[met]];
    others.forEach((table, number) => {
      for (const value of table.list.splice(sizes[number])) delete table.hash[value];
      table.index = sizes[number];
    });
    return met - builtIn;
  };
}

function loadTagger(): Loaded {
  const require = createRequire(import.meta.url);
  const make = require('wink-nlp') as (model: Model, pipe: string[]) => WinkMethods;
  const model = require('wink-eng-lite-web-model') as Model & { core: () => Core; metaCER: () => unknown };
  const core = model.core();
  // This part doubles in size each time that it is loaded, until it is too long for a string.
  entityModel ??= model.metaCER();
  const wink = make({ ...model, core: () => core, metaCER: () => entityModel }, ['pos']);
  return { wink, forget: forgetting(core) };
}

/** Its answer depends on this text alone. */
export const tagger: Tagger = (text, withLemmas) => {
  const { wink, forget } = (loaded ??= loadTagger());
  // Left to itself, wink-nlp splits a possessive from some words and not from others.
  const tokens = wink.readDoc(text.replace(/(?<=\S)'s\b/gi, ' $&')).tokens();
  // eslint-disable-next-line @typescript-eslint/unbound-method -- wink-nlp takes these as selectors
  const tagged = { forms: tokens.out(), tags: tokens.out(wink.its.pos as ItsFunction<string>) };
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const lemmas = withLemmas ? tokens.out(wink.its.lemma as ItsFunction<string>) : undefined;
  if (forget() > MOST_FORGOTTEN) loaded = undefined;
  return { ...tagged, lemmas };
};

/** By the tagger's own vocabulary. */
export const isWord = (word: string): boolean => !(loaded ??= loadTagger()).wink.readDoc('').isOOV(word);
