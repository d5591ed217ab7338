import { functionWordTest, listedLanguage } from '../text/function-words.ts';
import { defineFeature, ngramOptions, noOptions, type Family } from './feature.ts';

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
  count(text, tally) {
    const isFunctionWord = functionWordTest(listedLanguage(text));
    text.tokens.forEach((token, index) => {
      if (isFunctionWord(token)) tally.addAt(token.lower, text, index);
    });
  },
});

const wordNgrams = defineFeature({
  id: 'lexical.ngrams',
  label: 'Word n-grams',
  help: 'Runs of neighbouring words and punctuation marks.',
  options: ngramOptions(2, 2),
  per: 'item',
  count(text, tally) {
    text.tokens.forEach((token, index) => tally.addAt(token.lower, text, index));
  },
});

export const lexical: Family = {
  id: 'lexical',
  label: 'Lexical',
  help: 'Which words and phrases a writer reaches for.',
  features: [words, functionWords, wordNgrams],
};
