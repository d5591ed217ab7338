import type { Emoticon } from '../../text/emoticons.ts';
import type { Choice, Habit } from './habit.ts';

const NOSE: Habit = { name: 'Nose in an emoticon', kind: 'emoticon' };
const SPACE: Habit = { name: 'Space before an emoticon', kind: 'emoticon' };

const FACES: readonly (readonly [Habit, RegExp])[] = Object.entries({
  Wink: /^;.*\)$/,
  Smile: /[)\]]$|^\^.*\^$/,
  Frown: /[([]$/,
  Grin: /D$/,
  'Tongue out': /^[:;=].*[pP]$/,
}).map(([name, form]) => [{ name, kind: 'emoticon', broader: [NOSE.name] }, form]);

export function choicesOfFaces(text: string, emoticons: readonly Emoticon[]): Choice[] {
  return emoticons.flatMap(({ form, style, start, end }) => {
    const [face] = FACES.find(([, own]) => own.test(form)) ?? [];
    const chosen: [Habit | false | undefined, string][] = [
      [face, form.replace(/(.)\1{2,}/, '$1$1')],
      [style.endsWith('nose') && /^[:;=]/.test(form) && NOSE, style],
      [start > 0 && text[start - 1] !== '\n' && SPACE, text[start - 1] === ' ' ? 'space' : 'no space'],
    ];
    return chosen.flatMap(([habit, variant]) => (habit ? { habit, variant, start, end } : []));
  });
}
