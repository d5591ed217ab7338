import { sentencesOf } from '../text/sentences.ts';
import { numberedTerms, term } from '../text/term.ts';
import { endOf, type Text } from '../text/text.ts';
import { defineFeature, noOptions, type Feature } from './feature.ts';
import type { Tally } from './tally.ts';

export const SENTENCE_END = term('‹end›');
const character = numberedTerms((codePoint) => String.fromCodePoint(codePoint).replace('\n', ' '));

function bySentence(
  unit: string,
  add: (text: Text, first: number, last: number, tally: Tally) => void,
): Feature {
  return defineFeature({
    id: `sentences.${unit}`,
    label: `Sentences as ${unit}`,
    help: 'What a language model reads.',
    options: noOptions,
    per: 'item',
    count(text, tally) {
      for (const { first, last } of sentencesOf(text)) {
        add(text, first, last, tally);
        tally.add(SENTENCE_END, -1, -1);
      }
    },
  });
}

/** They belong to no family, so no classifier is offered them. */
export const SENTENCE_FEATURES: readonly Feature[] = [
  bySentence('words', (text, first, last, tally) => {
    for (let index = first; index <= last; index++) tally.addAt(text.tokens[index].lower, text, index);
  }),
  bySentence('characters', (text, first, last, tally) => {
    for (const own of text.value.slice(text.starts[first], endOf(text, last)))
      tally.add(character(own.codePointAt(0)!), -1, -1);
  }),
];
