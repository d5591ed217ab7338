import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { proseOf } from '../../corpus/document.ts';
import { choiceFinder } from '../../features/habits/choices.ts';
import type { Choice } from '../../features/habits/habit.ts';
import { allBut } from '../../math/lists.ts';
import type { Rate } from '../../methods/contrast/habits.ts';
import { rarePhrases } from '../../methods/contrast/rare-phrases.ts';
import { byHabit, byKeyness, habitContrasts, rateIn } from '../../methods/contrast/two-texts.ts';
import { openingOf, type Item } from '../../validation/hands/pile.ts';
import type { Account } from '../account.ts';
import { nominal, outOf } from '../common/columns.ts';
import { tableOf, type Colouring, type Result } from '../result.ts';
import { defineStudy } from '../study.ts';
import { PILE_INPUTS, pileIn, pileOptions } from './pile.ts';

const MOST_PHRASES = 15;

const nameOption = (title: string): z.ZodString =>
  z.string().meta({ title, description: 'A questioned text or an account, by name.' });
const prefers = ({ count, chances }: Rate): boolean => 2 * count > chances;

function itemNamed(items: readonly Item[], wanted: string): number {
  const at = items.findIndex(({ name }) => name === wanted);
  if (at < 0)
    throw new Problem(
      `There is no text or account "${wanted}". Choose from ${listed(items.map(({ name }) => name).sort())}.`,
    );
  return at;
}

function colouringOf(
  { texts, own }: Item,
  choices: readonly Choice[],
  weights: ReadonlyMap<string, (choice: Choice) => number>,
): Colouring {
  let reached = 0;
  const spans = choices
    .map((choice) => [choice.start, choice.end, weights.get(choice.habit.name)?.(choice) ?? 0] as const)
    .sort((a, b) => a[0] - b[0])
    .filter(([start, end, weight]) => weight !== 0 && start >= reached && (reached = end) > start);
  return { document: texts[0].id, text: own, spans };
}

const sharedAccount = (_: unknown, { summary }: Result): Account => ({
  question: [
    `Which habits and phrases do ${summary.text} and ${summary.other} share, and in which do they differ?`,
  ],
  method: [
    'Publius counted each choice between variants that both texts had a chance of. A habit is shared if both mostly make a choice that at most half of the other texts make. It differs if they mostly make different ones. A phrase is listed if both have it and hardly any other text does.',
  ],
  references: [],
  limitations: [
    'Any two texts share some habits and phrases by chance. The lists illustrate a link, and add nothing to its ratio.',
  ],
  colours: { positive: 'one writer', negative: 'two writers' },
});

export const shared = defineStudy({
  name: 'shared',
  title: 'Shared habits',
  help: 'Set two texts of a pile side by side: the habits and phrases that they share, and those in which they differ.',
  inputs: PILE_INPUTS,
  options: pileOptions.extend({ first: nameOption('Text'), second: nameOption('Other text') }),
  isLookup: true,
  isExploratory: true,
  account: sharedAccount,
  run(documents, options) {
    const { items, kinds } = pileIn(documents, options);
    const pair = [options.first, options.second].map((name) => itemNamed(items, name));
    if (pair[0] === pair[1]) throw new Problem('Choose two different texts.', '--second');
    const [first, second] = pair.map((at) => items[at]);
    const kind = kinds.find((own) => own.items.includes(pair[0]));
    const language = kind?.language ?? first.texts[0].language;
    const others = [
      ...allBut(items.length, pair)
        .filter((at) => kind?.items.includes(at))
        .map((at) => items[at].own),
      ...(kind?.reference.map((author) => openingOf(author, kind.words)) ?? []),
    ];
    const find = choiceFinder({ language, misspellings: new Map(), typed: [] });
    const choices = [first, second].map(({ own }) => find({ text: own }));
    const ofOthers = others.map((text) => byHabit(find({ text })));
    const habits = habitContrasts(choices[0], choices[1])
      .sort(byKeyness)
      .flatMap(({ habit = '', variant, rates }) => {
        const usual = ofOthers.flatMap((own) => (own.has(habit) ? rateIn(own.get(habit)!, variant) : []));
        const preferring = usual.filter(prefers).length;
        const isShared = rates.every(prefers) && usual.length > 0 && 2 * preferring <= usual.length;
        const differs = prefers(rates[0]) && 2 * rates[1].count < rates[1].chances;
        if (!isShared && !differs) return [];
        const [inFirst, inSecond] = rates.map(({ count, chances }) => outOf(count, chances));
        return {
          side: isShared ? 'shared' : 'differs',
          habit,
          variant,
          in_first: inFirst,
          in_second: inSecond,
          in_others: outOf(preferring, usual.length),
        };
      });
    const [phrases] = rarePhrases(
      [[proseOf(first.own)]],
      [[proseOf(second.own)]],
      others.map((text) => [proseOf(text)]),
      language,
    );
    const weights = new Map(
      habits.map(({ habit, side, variant }) => [
        habit,
        (choice: Choice) => (side === 'shared' ? Number(choice.variant === variant) : -1),
      ]),
    );
    const agreeing = habits.filter(({ side }) => side === 'shared');
    const sides = [nominal('in_first', first.name), nominal('in_second', second.name)];
    return Promise.resolve({
      headline: `${first.name} and ${second.name} share ${counted(agreeing.length, 'uncommon habit')} and ${counted(phrases.length, 'rare phrase')}, and differ in ${counted(habits.length - agreeing.length, 'habit')}. That is a description, and no verdict.`,
      summary: { text: first.name, other: second.name },
      tables: [
        tableOf('habits', 'Habits', {
          note: 'Each count is of the variant, out of the chances to choose it.',
          columns: [
            nominal('side', 'Finding'),
            nominal('habit', 'Habit'),
            nominal('variant', 'Variant'),
            ...sides,
            nominal(
              'in_others',
              'Other texts',
              'Those that mostly have the variant, of those that had a chance.',
            ),
          ],
          rows: [...agreeing, ...habits.filter(({ side }) => side !== 'shared')],
        }),
        tableOf('phrases', 'Rare shared phrases', {
          columns: [
            nominal('phrase', 'Phrase'),
            ...sides,
            nominal('in_others', 'Other texts with it'),
            nominal('topical', 'May be topic'),
          ],
          rows: phrases.slice(0, MOST_PHRASES).map((own) => ({
            phrase: own.phrase,
            in_first: own.inText,
            in_second: own.inKnown,
            in_others: outOf(own.referenceAuthors, others.length),
            topical: own.isTopical ? 'yes' : 'no',
          })),
        }),
      ],
      colourings: [first, second].map((item, at) => colouringOf(item, choices[at], weights)),
    });
  },
});
