import { listed } from '../../core/wording.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';

/** A name, and what it has in common with the other names of its bearer. */
export interface Alias {
  readonly name: string;
  readonly key?: string;
}

/** Gives all that share a key the commonest of their names, and says so. A name without a key stays as it is. */
export function unified(aliases: readonly Alias[]): { names: string[]; notes: string[] } {
  const chosen = new Map<string | undefined, string>();
  const notes: string[] = [];
  for (const [key, alike] of groupBy(aliases, ({ key }) => key)) {
    const uses = [...groupBy(alike, ({ name }) => name)];
    if (!key || uses.length < 2) continue;
    const names = uses
      .sort(
        ([a, x], [b, y]) =>
          Number(a === key) - Number(b === key) || y.length - x.length || compareStrings(b, a),
      )
      .map(([name]) => name);
    chosen.set(key, names[0]);
    notes.push(`${listed(names.map((name) => `"${name}"`))} were taken for one author, ${names[0]}.`);
  }
  return { names: aliases.map(({ name, key }) => chosen.get(key) ?? name), notes };
}

const firstWords = (name: string): string[] =>
  name
    .toLowerCase()
    .match(/\p{L}{2,}/gu)
    ?.slice(0, 2) ?? [];

/** Whether two of the names are full names that begin with nothing in common, as on a list's or a service's address. */
function areSeveralPeople(names: ReadonlySet<string>): boolean {
  const full = [...names].filter((name) => !name.includes('@')).map(firstWords);
  const [first, ...others] = full.filter(({ length }) => length === 2);
  return others.some((words) => !words.some((word) => first.includes(word)));
}

/**
 * Like {@link unified}, where some keys are mail addresses. Anyone can write under another's name, so one name at two
 * addresses is two authors; and so are two people's names at one address.
 */
export function byAddress(aliases: readonly Alias[]): ReturnType<typeof unified> {
  const isAddressed = ({ key }: Alias): boolean => key?.includes('@') === true;
  const shared = new Map(
    [...groupBy(aliases.filter(isAddressed), ({ key }) => key)]
      .map(([key, alike]) => [key, new Set(alike.map(({ name }) => name))] as const)
      .filter(([, names]) => areSeveralPeople(names)),
  );
  const keyed = aliases.map((alias) => (shared.has(alias.key) ? { name: alias.name } : alias));
  const { names, notes } = unified(keyed);
  const addressed = [...keyed.keys()].filter((at) => isAddressed(keyed[at]));
  for (const [name, places] of groupBy(addressed, (at) => names[at])) {
    const addresses = new Set(places.map((at) => keyed[at].key as string));
    if (addresses.size < 2) continue;
    for (const at of places) names[at] = `${name} (${keyed[at].key})`;
    notes.push(
      `"${name}" stands for ${listed([...addresses])}, which were kept apart. If they are one person's, give them one name.`,
    );
  }
  for (const [address, own] of shared)
    notes.push(
      `${listed([...own].map((name) => `"${name}"`))} share ${address}, and were kept apart. If they are one person, give them one name.`,
    );
  return { names, notes };
}
