import { counted, listed } from '../../core/wording.ts';
import { groupBy } from '../../math/lists.ts';
import { baseName, fileAndPart, stemOf } from '../paths.ts';
import type { Listed, Reading } from '../reading.ts';

/** Tables are typed on other systems than the one that holds the files. */
const comparable = (path: string): string => path.replaceAll('\\', '/').normalize('NFC').toLowerCase();

function sharedEnd(a: string, b: string): number {
  const [left, right] = [a, b].map((path) => path.split('/').reverse());
  const differing = left.findIndex((part, at) => at > 0 && part !== right[at]);
  return differing < 0 ? left.length : differing;
}

/** Looks up the one name that a row means: by its end, with or without the extension, and nearest to the table. */
function finder(names: readonly string[]): (file: string, table: string) => string | undefined {
  const known = names.map((name) => ({ name, path: comparable(name) }));
  const byPath = new Map(known.map(({ name, path }) => [path, name]));
  const byBase = groupBy(known, ({ path }) => baseName(path));
  const byStem = groupBy(known, ({ path }) => fileAndPart(path)[1]?.split('#').at(-1) ?? stemOf(path));
  return (typed, table) => {
    const file = comparable(typed).replace(/^\.\//, '');
    const folder = comparable(table.slice(0, table.lastIndexOf('/') + 1));
    const exact = byPath.get(folder + file);
    if (exact !== undefined) return exact;
    const [best, next] = (byBase.get(baseName(file)) ?? byStem.get(baseName(file)) ?? [])
      .map(({ name, path }) => ({ name, score: 2 * sharedEnd(file, path) + Number(path.startsWith(folder)) }))
      .sort((a, b) => b.score - a.score) as ({ name: string; score: number } | undefined)[];
    return best?.score === next?.score ? undefined : best?.name;
  };
}

function contradicts(row: Listed, earlier?: Listed): boolean {
  if (!earlier) return false;
  const cellsOf = ({ author, role, metadata }: Listed): string =>
    JSON.stringify([author, role, metadata]).toLowerCase();
  return cellsOf(row) !== cellsOf(earlier);
}

/** The row that describes each of the names. Later tables add to earlier ones. */
export function rowsFor(
  names: readonly string[],
  tables: readonly Reading[],
  earlier: ReadonlyMap<string, Listed> = new Map(),
): { rows: Map<string, Listed>; notes: string[] } {
  const rows = new Map(earlier);
  const notes: string[] = [];
  const find = finder(tables.length > 0 ? names : []);
  for (const { path, listing = [] } of tables) {
    const missing: string[] = [];
    const own = new Map<string, Listed>();
    const contradicted = new Set<string>();
    for (const row of listing) {
      const name = find(row.file, path);
      if (name === undefined) {
        missing.push(row.file);
        continue;
      }
      if (contradicts(row, own.get(name))) contradicted.add(name);
      own.set(name, row);
      rows.set(name, {
        ...rows.get(name),
        ...row,
        metadata: { ...rows.get(name)?.metadata, ...row.metadata },
      });
    }
    if (contradicted.size > 0)
      notes.push(
        `${path} has rows that disagree about ${listed([...contradicted])}, and the last was taken. Keep one row for each file.`,
      );
    if (missing.length > 0)
      notes.push(
        `${path} names ${counted(missing.length, 'file')} that cannot be matched to one text: ${listed(missing)}.`,
      );
  }
  return { rows, notes };
}
