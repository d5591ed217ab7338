import { listed } from '../../core/wording.ts';
import { groupBy, range } from '../../math/lists.ts';
import { CONVENTION_COUNT } from './conventions.ts';
import { sideOf, type Finding } from './finding.ts';
import type { Profiled } from './profile.ts';

/** The share of a side's texts that must agree before a trait is taken for that of their source. */
const CONSISTENT = 0.9;
/** Where fewer of the sides are consistent, the trait varies from text to text, and does not part the authors. */
const SETTLED = 2 / 3;
const QUESTIONED = 'questioned';

interface Trait {
  readonly kind: 'typography' | 'spelling';
  of(profile: Profiled): string | undefined;
  readonly effect: string;
}

const TRAITS: readonly Trait[] = [
  ...range(CONVENTION_COUNT).map((at): Trait => ({
    kind: 'spelling',
    of: ({ conventions }) => conventions[at],
    effect: 'That is an editor’s or a printer’s choice, and every method would take it for style.',
  })),
  {
    kind: 'typography',
    of: ({ quotes }) => quotes && `${quotes} quotation marks`,
    effect:
      'A program or a publisher may have chosen these, and character features would take them for style.',
  },
  {
    kind: 'typography',
    of: ({ document: { isWrapped } }) =>
      isWrapped === undefined
        ? undefined
        : isWrapped
          ? 'lines broken at a fixed width'
          : 'unbroken paragraphs',
    effect:
      'Wrapping changes no score, but it suggests different sources, whose editors may differ in other ways.',
  },
];

type Sides = ReadonlyMap<string, readonly Profiled[]>;

interface Habit {
  readonly side: string;
  readonly habit: string;
  readonly texts: readonly Profiled[];
}

/** The sides by their habit, the fewest first, if the trait parts them. */
function campsOf(trait: Trait, sides: Sides): [habit: string, members: Habit[]][] {
  const habits = [...sides].flatMap(([side, texts]) => {
    const values = texts.flatMap((text) => trait.of(text) ?? []);
    const habit = [...groupBy(values, (value) => value)].find(
      ([, uses]) => uses.length >= CONSISTENT * values.length,
    )?.[0];
    return habit && 2 * values.length >= texts.length ? [{ side, habit, texts }] : [];
  });
  const camps = [...groupBy(habits, ({ habit }) => habit)].sort((a, b) => a[1].length - b[1].length);
  const showing = [...sides.values()].filter((texts) => texts.some((text) => trait.of(text))).length;
  return camps.length < 2 || habits.length < SETTLED * showing ? [] : camps;
}

function findingOf(trait: Trait, sides: Sides): Finding[] {
  const camps = campsOf(trait, sides);
  if (camps.length === 0) return [];
  const [few, many] = camps.map(
    ([habit, members]) =>
      `${habit} (${listed(members.map(({ side }) => (side === QUESTIONED ? 'the questioned texts' : side)))})`,
  );
  const documents = camps[0][1].flatMap(({ texts }) => texts.map(({ document }) => document));
  return [
    {
      kind: trait.kind,
      finding: `The texts divide into those with ${few} and those with ${many}. ${trait.effect}`,
      documents,
    },
  ];
}

/** Traits of a file's source on which authors differ, while each author's own texts agree. */
export function typography(profiles: readonly Profiled[]): Finding[] {
  const sides = groupBy(
    profiles.filter(({ document }) => document.role !== 'reference'),
    ({ document }) => sideOf(document),
  );
  return TRAITS.flatMap((trait) => findingOf(trait, sides));
}

/** Gives the kinds of trait that a text has of one candidate's source, and that part that candidate from another. */
export function sourceMatcher(
  profiles: readonly Profiled[],
): (text: Profiled, author: string) => Trait['kind'][] {
  const sides = groupBy(
    profiles.filter(({ document }) => document.role === 'known'),
    ({ document }) => document.author,
  );
  const parting = TRAITS.map((trait) => ({
    trait,
    habits: new Map(campsOf(trait, sides).flatMap(([habit, own]) => own.map(({ side }) => [side, habit]))),
  }));
  return (text, author) =>
    parting.flatMap(({ trait, habits }) =>
      habits.has(author) && habits.get(author) === trait.of(text) ? trait.kind : [],
    );
}
