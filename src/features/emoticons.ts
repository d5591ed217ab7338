import { z } from 'zod';
import { bracketClosing, emoticonsOf } from '../text/emoticons.ts';
import { term } from '../text/term.ts';
import { perText } from '../text/text.ts';
import { defineFeature, noOptions, type Family } from './feature.ts';

const emoticonsIn = perText(({ value }) => emoticonsOf(value));

const faces = defineFeature({
  id: 'emoticons.faces',
  label: 'Which emoticons',
  help: 'Each emoticon as typed, such as :-) :D or <3.',
  options: z.strictObject({ squeeze: z.boolean().default(false).meta({ title: 'Count :))) as :)' }) }),
  per: 'word',
  count(text, tally, { squeeze }) {
    for (const { form, start, end } of emoticonsIn(text)) {
      tally.add(term(squeeze ? form.replace(/([()D3_])\1+/g, '$1') : form), start, end);
    }
  },
});

const noses = defineFeature({
  id: 'emoticons.noses',
  label: 'Nose or no nose',
  help: 'Faces with a nose, :-), against faces without, :).',
  options: noOptions,
  per: 'word',
  count(text, tally) {
    for (const { style, start, end } of emoticonsIn(text)) {
      if (style === 'nose' || style === 'no nose')
        tally.add(term(`face with ${style === 'nose' ? 'a' : 'no'} nose`), start, end);
    }
  },
});

const EASTERN = term('Eastern-style face');

const eastern = defineFeature({
  id: 'emoticons.eastern',
  label: 'Eastern style',
  help: 'Upright faces, such as ^_^ and T_T.',
  options: noOptions,
  per: 'word',
  count(text, tally) {
    for (const { style, start, end } of emoticonsIn(text))
      if (style === 'Eastern') tally.add(EASTERN, start, end);
  },
});

const emoji = defineFeature({
  id: 'emoticons.emoji',
  label: 'Emoji',
  help: 'Each emoji. One with a skin tone, or joined from several, counts as one.',
  options: noOptions,
  per: 'word',
  count(text, tally) {
    text.tokens.forEach((token, index) => {
      if (token.kind === 'emoji') tally.addAt(token.lower, text, index);
    });
  },
});

const CLOSINGS = { doubled: term('(… :))'), shared: term('(… :)'), spaced: term('(… :) )') };

const brackets = defineFeature({
  id: 'emoticons.brackets',
  label: 'Smile and bracket',
  help: 'How a smile closes an aside: (fine :)), (fine :) or (fine :) ).',
  options: noOptions,
  per: 'word',
  count(text, tally) {
    for (const smile of emoticonsIn(text)) {
      const closing = bracketClosing(text.value, smile);
      if (closing) tally.add(CLOSINGS[closing], smile.start, smile.end);
    }
  },
});

export const emoticons: Family = {
  id: 'emoticons',
  label: 'Emoticons',
  help: 'Smileys and emoji, and the way that they are typed.',
  features: [faces, noses, eastern, emoji, brackets],
};
