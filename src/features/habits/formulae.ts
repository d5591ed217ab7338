import { memoised } from '../../core/memoised.ts';
import type { Variation } from '../../lang/language.ts';
import { WORD_END, anyOf, choicesMatching, setsOf, type Choice, type Habit } from './habit.ts';

const GREETING: Habit = { name: 'Greeting', kind: 'greeting or sign-off' };
const SIGN_OFF: Habit = { name: 'Sign-off', kind: 'greeting or sign-off' };

/** After a sign-off come at most a mark and a name of two words. */
const CLOSE = String.raw`(?=[,.!]*(?:(?<=[,.!]) |\n)[\p{L}.]{1,20}(?: [\p{L}.]{1,20})?$|[,.!]*$)`;

const patternsOf = memoised(({ greetings, signOffs }: Variation) => {
  const [opening, closing] = [greetings, signOffs].map((list) => list && anyOf(setsOf(list).flat()));
  return [
    opening && ([GREETING, new RegExp(`^${opening}${WORD_END}`, 'gimu')] as const),
    closing && ([SIGN_OFF, new RegExp(String.raw`(?<=\n|[.!?] )${closing}${CLOSE}`, 'giu')] as const),
  ];
});

export const choicesOfFormulae = (text: string, variation: Variation): Choice[] =>
  patternsOf(variation).flatMap((own) =>
    own ? choicesMatching(text, own[1], own[0], (match) => match.toLowerCase()) : [],
  );
