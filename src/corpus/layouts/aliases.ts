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
