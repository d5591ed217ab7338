import { choicesOfVariables, type Choice } from './habit.ts';

/** These tell of a keyboard or a program, and so of a change of source, but are no writer's habit. */
export const choicesOfTypography = (text: string): Choice[] =>
  choicesOfVariables(text, [
    {
      name: 'Shape of quotation marks',
      kind: 'punctuation',
      variants: { straight: /(?<=\p{L})'(?=\p{L})|"/gu, curly: /(?<=\p{L})’(?=\p{L})|[“”]/gu },
    },
  ]);
