import { z } from 'zod';
import { range } from '../math/lists.ts';
import { isAmong, perLanguage } from '../text/function-words.ts';
import { movingTypeTokenRatio, numbered, yulesK } from '../text/richness.ts';
import { sentencesOf } from '../text/sentences.ts';
import { numberedTerms, term, type Term } from '../text/term.ts';
import { endOf, isSpacedBefore, perText, wordsOf, type Text } from '../text/text.ts';
import { perToken, type Casing } from '../text/token.ts';
import { tokensOfKind, defineFeature, noOptions, wholeNumber, type Family } from './feature.ts';

const lengthTerm = numberedTerms((letters) => `${letters}-letter word`);
const longTerm = numberedTerms((letters) => `word of ${letters} letters or more`);

/** Mendenhall's characteristic curve: how often words of each length occur. */
const wordLength = defineFeature({
  id: 'stylistic.word-length',
  label: 'Word length',
  help: 'How often words of each length occur.',
  options: z.strictObject({ cap: wholeNumber('Count together from this many letters', 2, 40, 15) }),
  per: 'item',
  unit: 'words',
  count(text, tally, { cap }) {
    text.tokens.forEach(({ kind, letters }, index) => {
      if (kind === 'word') tally.addAt(letters < cap ? lengthTerm(letters) : longTerm(cap), text, index);
    });
  },
});

const LONGEST_SENTENCE = 80;
const WIDEST_BAND = 20;
const sentences = perText(sentencesOf);
/** For each width of band, the term of the band that ends at a length. */
const bandTerms = range(WIDEST_BAND + 1).map((band) =>
  numberedTerms(
    (top) =>
      `sentence of ${top > LONGEST_SENTENCE ? `over ${LONGEST_SENTENCE}` : `${top - band + 1} to ${top}`} words`,
  ),
);

const sentenceLength = defineFeature({
  id: 'stylistic.sentence-length',
  label: 'Sentence length',
  help: 'How often sentences of each length occur, in bands of words.',
  options: z.strictObject({ band: wholeNumber('Words in a band', 1, WIDEST_BAND, 5) }),
  per: 'item',
  unit: 'sentences',
  count(text, tally, { band }) {
    for (const { first, last } of sentences(text)) {
      let words = 0;
      for (let index = first; index <= last; index++) if (text.tokens[index].kind === 'word') words++;
      if (words === 0) continue;
      tally.add(bandTerms[band](Math.ceil(words / band) * band), text.starts[first], endOf(text, last));
    }
  },
});

const MATTR = term('distinct words in a moving window (MATTR)');
const YULE = term('repetition (Yule’s K)');

const richness = defineFeature({
  id: 'stylistic.richness',
  label: 'Vocabulary richness',
  help: 'The moving-average type-token ratio and Yule’s K, which do not depend on the length of the text.',
  options: z.strictObject({ window: wholeNumber('Words in the moving window', 10, 1000, 50) }),
  per: 'word',
  count(text, tally, { window }) {
    const words = numbered(wordsOf(text));
    tally.measure(MATTR, movingTypeTokenRatio(words, window) * text.wordCount);
    // Scaled so that the rate in 1,000 words is K itself.
    tally.measure(YULE, (yulesK(words) * text.wordCount) / 1000);
  },
});

/** A mark with the spaces around it: bit 0 before, bit 1 after. */
const spacedMarks = perToken(({ form }) => [form, `␣${form}`, `${form}␣`, `␣${form}␣`].map(term));

function isSpacedAfter(text: Text, index: number): boolean {
  // A line may be wrapped after a word's hyphen, so a space there is not the writer's for certain.
  const { tokens } = text;
  const isHyphen =
    tokens[index].form === '-' && !isSpacedBefore(text, index) && tokens[index - 1].kind === 'word';
  return !(isHyphen && tokens[index + 1]?.kind === 'word') && isSpacedBefore(text, index + 1);
}

const punctuation = defineFeature({
  id: 'stylistic.punctuation',
  label: 'Punctuation',
  help: 'Each mark, and whether a space (␣) stands before and after it.',
  options: noOptions,
  per: 'word',
  count(text, tally) {
    text.tokens.forEach((token, index) => {
      if (token.kind !== 'mark') return;
      const spacing = Number(isSpacedBefore(text, index)) + 2 * Number(isSpacedAfter(text, index));
      tally.addAt(spacedMarks(token)[spacing], text, index);
    });
  },
});

const casingTerms = (where: string): Record<Casing, Term> => ({
  lower: term(`lower-case word ${where}`),
  capitalised: term(`Capitalised word ${where}`),
  upper: term(`UPPER-CASE word ${where}`),
  mixed: term(`miXed-case word ${where}`),
});
const OPENING = casingTerms('opening a sentence');
const WITHIN = casingTerms('within a sentence');
const SMALL_I = term('“i” for “I”');

const capitalisation = defineFeature({
  id: 'stylistic.capitalisation',
  label: 'Capitalisation',
  help: 'Capital and small letters at the start of a sentence and within it.',
  options: noOptions,
  per: 'word',
  count(text, tally) {
    for (const { first, last } of sentences(text)) {
      let terms = OPENING;
      for (let index = first; index <= last; index++) {
        const { kind, form, casing } = text.tokens[index];
        if (kind !== 'word') continue;
        tally.addAt(form === 'i' ? SMALL_I : terms[casing], text, index);
        terms = WITHIN;
      }
    }
  },
});

const adverbs = defineFeature({
  id: 'stylistic.adverbs',
  label: 'Adverbs',
  help: 'Common English adverbs, and words that end in -ly or -mente.',
  options: noOptions,
  per: 'word',
  count: tokensOfKind(
    perLanguage(({ adverbs: own }) => {
      const [isOther, isException] = [own?.others, own?.exceptions].map(isAmong);
      return (token) => (own?.ending.test(token.lower.name) ? !isException(token) : isOther(token));
    }),
  ),
});

const modals = defineFeature({
  id: 'stylistic.modals',
  label: 'Modals and hedges',
  help: 'English words of obligation and doubt, such as must, might and perhaps.',
  options: noOptions,
  per: 'word',
  count: tokensOfKind(perLanguage((language) => isAmong(language.modals))),
});

export const stylistic: Family = {
  id: 'stylistic',
  label: 'Stylistic',
  help: 'Habits of length, punctuation and emphasis.',
  features: [wordLength, sentenceLength, richness, punctuation, capitalisation, adverbs, modals],
};
