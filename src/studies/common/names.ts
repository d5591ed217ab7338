import { fileAndPart } from '../../corpus/paths.ts';
import { groupBy } from '../../math/lists.ts';

const EXTENSION = /\.[a-z][a-z\d]{1,4}$/i;

/** Numbers the second and later bearers of a name. */
export function distinct(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
    taken.add(free);
    return free;
  });
}

/** What can go from the names of one file's parts: of "papers.txt#FEDERALIST No. 49", all but "No. 49". */
function needlessStart(parts: readonly string[]): string {
  const [file, part = ''] = fileAndPart(parts[0]);
  const [heading = ''] = /^(?:[^\d\s]+ )+(?=[^\d\s]+ \d)/.exec(part) ?? [];
  const isNeedless = (start: string): boolean =>
    parts.every((name) => name.startsWith(start) && /\p{L}/u.test(name.slice(start.length)));
  return [`${file}#${heading}`, `${file}#`].find(isNeedless) ?? '';
}

/** Names as a picture shows them. Two that would become the same stay whole. */
export function shortNames(names: readonly string[]): string[] {
  const parts = names.filter((name) => fileAndPart(name).length > 1);
  const start = parts.length > 1 ? needlessStart(parts) : '';
  const short = names.map((name) =>
    (name.startsWith(start) ? name.slice(start.length) : name).replace(EXTENSION, ''),
  );
  const uses = groupBy(short, String);
  return short.map((name, at) => (uses.get(name)!.length > 1 ? names[at] : name));
}
