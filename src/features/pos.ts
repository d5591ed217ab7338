import { listedLanguage, nearestLanguage } from '../text/function-words.ts';
import { maskerFor } from '../text/mask.ts';
import { tagsOf } from '../text/tags.ts';
import { term, type Term } from '../text/term.ts';
import { defineFeature, ngramOptions, type Family } from './feature.ts';

const tagTerms: Record<string, Term | undefined> = {};

const tagNgrams = defineFeature({
  id: 'pos.tags',
  label: 'Tag n-grams',
  help: 'N-grams of parts of speech, such as DET ADJ NOUN, found by a tagger. English texts only.',
  options: ngramOptions(1, 3),
  per: 'item',
  count(text, tally) {
    for (const { tag, start, end } of tagsOf(text.value, listedLanguage(text)))
      tally.add((tagTerms[tag] ??= term(tag)), start, end);
  },
});

const maskedNgrams = defineFeature({
  id: 'pos.masked',
  label: 'Masked-word n-grams',
  help: 'N-grams of function words and marks, with each content word hidden as ‹x›. Any language.',
  options: ngramOptions(1, 3),
  per: 'item',
  count(text, tally) {
    const masked = maskerFor(nearestLanguage(text));
    text.tokens.forEach((token, index) => tally.addAt(masked(token), text, index));
  },
});

export const partsOfSpeech: Family = {
  id: 'pos',
  label: 'Parts of speech',
  help: 'How sentences are built, whatever they are about.',
  features: [tagNgrams, maskedNgrams],
};
