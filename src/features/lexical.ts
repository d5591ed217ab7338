import { z } from 'zod';
import { range } from '../math/lists.ts';
import { functionWordTest, nearestLanguage } from '../text/function-words.ts';
import { sentencesOf } from '../text/sentences.ts';
import type { Text } from '../text/text.ts';
import { tokensOfKind, defineFeature, ngramOptions, noOptions, wholeNumber, type Family } from './feature.ts';
import type { Tally } from './tally.ts';

const words = defineFeature({
  id: 'lexical.words',
  label: 'Words',
  help: 'Every word, in lower case. Limit the number of features to keep only the most frequent words.',
  options: noOptions,
  per: 'word',
  count(text, tally) {
    text.tokens.forEach((token, index) => {
      if (token.kind === 'word') tally.addAt(token.lower, text, index);
    });
  },
});

const functionWords = defineFeature({
  id: 'lexical.function-words',
  label: 'Function words',
  help: 'Words that carry no topic, such as of, upon and not. There are lists for nine European languages.',
  options: noOptions,
  per: 'word',
  count: tokensOfKind(functionWordTest),
});

const wordNgrams = defineFeature({
  id: 'lexical.ngrams',
  label: 'Word n-grams',
  help: 'Sequences of neighbouring words and punctuation marks.',
  options: ngramOptions(2, 2),
  per: 'item',
  count(text, tally) {
    text.tokens.forEach((token, index) => tally.addAt(token.lower, text, index));
  },
});

/** Counts the content words among a text's first `most` words. */
function addContentWords(text: Text, tally: Tally, most: number): void {
  const isFunctionWord = functionWordTest(nearestLanguage(text));
  for (let index = 0, words = 0; index < text.tokens.length && words < most; index++) {
    const token = text.tokens[index];
    if (token.kind !== 'word') continue;
    words++;
    if (!isFunctionWord(token)) tally.addAt(token.lower, text, index);
  }
}

const contentWords = defineFeature({
  id: 'lexical.content-words',
  label: 'Content words',
  help: 'Every word but the function words. They tell what a text is about.',
  options: noOptions,
  per: 'word',
  isTopical: true,
  count: (text, tally) => addContentWords(text, tally, Infinity),
});

const opening = defineFeature({
  id: 'lexical.opening',
  label: 'Opening words',
  help: 'The content words of the title and the first lines, where a text mostly names its subject.',
  options: z.strictObject({ words: wholeNumber('Words', 1, 1000, 30) }),
  per: 'item',
  unit: 'opening words',
  isTopical: true,
  count: (text, tally, { words }) => addContentWords(text, tally, words),
});

const names = defineFeature({
  id: 'lexical.names',
  label: 'Capitalised names',
  help: 'Content words with a capital inside a sentence: mostly people, places and firms. In German, every noun.',
  options: noOptions,
  per: 'word',
  isTopical: true,
  count(text, tally) {
    const isFunctionWord = functionWordTest(nearestLanguage(text));
    for (const { first, last } of sentencesOf(text)) {
      const places = range(last - first + 1)
        .map((at) => first + at)
        .filter((index) => text.tokens[index].kind === 'word');
      places.slice(1).forEach((index, at) => {
        const token = text.tokens[index];
        const besides = [places[at], places[at + 2]].map((other) => text.tokens[other]?.casing);
        // A run of words in capitals is a headline or a shout.
        const isShout = token.casing === 'upper' && besides.includes('upper');
        if (token.casing !== 'lower' && token.letters > 1 && !isShout && !isFunctionWord(token))
          tally.addAt(token.lower, text, index);
      });
    }
  },
});

export const lexical: Family = {
  id: 'lexical',
  label: 'Lexical',
  help: 'Which words and phrases a writer reaches for.',
  features: [words, functionWords, wordNgrams, contentWords, opening, names],
};
