import { memoised } from '../../core/memoised.ts';
import type { Variation } from '../../lang/language.ts';
import { groupBy } from '../../math/lists.ts';
import { phraseOf } from '../../text/phrase.ts';
import { endOf, type Text } from '../../text/text.ts';
import { setsOf, type Choice, type Habit } from './habit.ts';

const APOSTROPHE: Habit = { name: 'Apostrophe in contractions', kind: 'apostrophe' };

/** A listed spelling, and all that its use is a choice of. */
interface Spelling {
  readonly form: string;
  readonly tokens: readonly string[];
  readonly chosen: readonly (readonly [Habit, variant: string])[];
  /** A full form that ends a clause could not have been contracted. */
  readonly needsSequel?: boolean;
}

function contractionSpellings(name: string, [short, full, ...others]: string[]): Omit<Spelling, 'tokens'>[] {
  const general: Habit = { name, kind: 'contraction' };
  const habit: Habit = { name: short, kind: 'contraction', broader: [APOSTROPHE.name, name] };
  const spelled = (form: string, ...more: Spelling['chosen']): Omit<Spelling, 'tokens'> => {
    const isFull = form === full || form.includes(' ');
    const chosen = [[habit, form], [general, isFull ? 'in full' : 'contracted'], ...more] as const;
    return { form, chosen, needsSequel: isFull };
  };
  return [
    spelled(short, [APOSTROPHE, 'written']),
    spelled(short.replace("'", ''), [APOSTROPHE, 'left out']),
    ...[full, ...others].map((form) => spelled(form)),
  ];
}

/** By first token, the longest first. */
const spellingsOf = memoised(({ spellings, contractions = {} }: Variation) => {
  const all = [
    ...setsOf(spellings).flatMap((forms) =>
      forms.map((form) => ({ form, chosen: [[{ name: forms[0], kind: 'spelling' }, form]] as const })),
    ),
    ...Object.entries(contractions).flatMap(([name, list]) =>
      setsOf(list).flatMap((forms) => contractionSpellings(name, forms)),
    ),
  ].map((own): Spelling => ({ ...own, tokens: phraseOf(own.form) }));
  return groupBy(
    all.sort((a, b) => b.tokens.length - a.tokens.length),
    ({ tokens }) => tokens[0],
  );
});

export const isListed = (word: string, variation: Variation): boolean =>
  spellingsOf(variation)
    .get(word)
    ?.some(({ form }) => form === word) ?? false;

/** Not part of a compound, an initialism or a formula, as the u of "u-turn", "U.S." and "f(u)" is. */
function standsAlone({ value }: Text, start: number, end: number): boolean {
  const [before, after] = [value.slice(Math.max(0, start - 2), start), value.slice(end, end + 3)];
  return end - start > 2
    ? !/\p{L}[-_]$/u.test(before) && !/^[-_]\p{L}/u.test(after)
    : /(?:^|\s|[\p{L}.][,.!?]|\s["'])$/u.test(before) && /^(?:$|\s|[,!?"]|\.(?!\p{L}(?!\p{L})))/u.test(after);
}

export function choicesOfSpellings(text: Text, variation: Variation): Choice[] {
  const { tokens, starts, value } = text;
  const byFirst = spellingsOf(variation);
  const wordAt = (index: number): string => tokens[index]?.lower.name ?? '';
  const neighbour = (index: number, gapAfter: number): string =>
    index < 0 || index >= tokens.length || value[endOf(text, gapAfter)] === '\n' ? '' : wordAt(index);
  return tokens.flatMap((token, first) => {
    const choices: Choice[] = [];
    for (const { form, tokens: own, chosen, needsSequel } of byFirst.get(token.lower.name) ?? []) {
      if (!own.every((word, step) => wordAt(first + step) === word)) continue;
      const last = first + own.length - 1;
      const [start, end] = [starts[first], endOf(text, last)];
      const after = neighbour(last + 1, last);
      const context = `${neighbour(first - 1, first - 1)} _ ${after}`;
      if (!standsAlone(text, start, end) || variation.contexts?.[form]?.test(context) === false) continue;
      if (needsSequel && !/^\p{L}/u.test(after)) continue;
      for (const [habit, variant] of chosen)
        if (!choices.some((earlier) => earlier.habit.name === habit.name))
          choices.push({ habit, variant, start, end });
    }
    return choices;
  });
}
