import { listedLanguage } from './function-words.ts';
import { scanStylo } from './stylo.ts';
import { tagsOf } from './tags.ts';
import { term } from './term.ts';
import { tokenise, type Text, type Writing } from './text.ts';
import type { Token } from './token.ts';

type Found = (word: string, start: number) => void;

/** A text of the words that `scan` finds, and no marks. */
function ofWords({ text, language }: Exclude<Writing, string>, scan: (found: Found) => void): Text {
  const [known, tokens, starts] = [new Map<string, Token>(), new Array<Token>(), new Array<number>()];
  scan((form, start) => {
    if (!known.has(form))
      known.set(form, {
        kind: 'word',
        form,
        lower: term(form),
        letters: form.length,
        casing: 'lower',
        notes: [],
      });
    tokens.push(known.get(form)!);
    starts.push(start);
  });
  return { value: text, tokens, starts: Int32Array.from(starts), wordCount: tokens.length, language };
}

export const TOKENISERS = {
  publius: tokenise,
  stylo: (writing) => ofWords(writing, (found) => scanStylo(writing.text, found)),
  lemmas: (writing) =>
    ofWords(writing, (found) => {
      const tagged = tagsOf(writing.text, listedLanguage(tokenise(writing)), true);
      for (const { lemma = '', start } of tagged) if (/\p{L}/u.test(lemma)) found(lemma.toLowerCase(), start);
    }),
} satisfies Record<string, (writing: Exclude<Writing, string>) => Text>;
export type Tokeniser = keyof typeof TOKENISERS;
