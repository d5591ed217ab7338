import { Problem } from '../../core/problem.ts';
import { range } from '../../math/lists.ts';
import { DAMAGED } from '../causes.ts';

/** Offsets in the header and in a directory entry, from [MS-CFB] 2.2 and 2.6.1. */
const HEADER = {
  shift: 30,
  miniShift: 32,
  fats: 44,
  directory: 48,
  miniFat: 60,
  difat: 68,
  difats: 72,
  fatList: 76,
};
const ENTRY = { type: 66, links: [68, 72, 76], start: 116, size: 120, bytes: 128 };
const [UNUSED, STREAM, ROOT] = [0, 2, 5];
const FATS_IN_HEADER = 109;
const LEAST_LARGE_STREAM = 4096;

function demand(isSound: boolean): void {
  if (!isSound) throw new Problem(DAMAGED);
}

/** Gives the places that follow from one, up to the end or to those of an earlier walk. */
function walker(next: (place: number) => number | undefined): (start: number) => number[] {
  const walked = new Set<number>();
  return (start) => {
    const chain = new Set<number>();
    for (let place = start; place >= 0 && !walked.has(place); place = next(place) ?? -1) {
      demand(!chain.has(place));
      chain.add(place);
    }
    for (const place of chain) walked.add(place);
    return [...chain];
  };
}

/**
 * Refuses a compound file (`.doc`, `.msg`) whose tables run in a circle or claim more than it holds. The libraries
 * follow such a table until memory runs out, which ends the whole process and cannot be caught.
 */
export function checkCompound(file: Buffer): void {
  const at = (offset: number): number => file.readInt32LE(offset);
  const size = 2 ** file.readUInt16LE(HEADER.shift);
  demand([512, 4096].includes(size) && file.readUInt16LE(HEADER.miniShift) === 6);
  const sectors = Math.ceil(file.length / size) - 1;
  demand([HEADER.fats, HEADER.difats].every((count) => file.readUInt32LE(count) <= sectors));
  /** The offsets of a sector's items, as far as the file goes. */
  const itemsIn = (sector: number, bytes: number): number[] =>
    range(size / bytes)
      .map((item) => (sector + 1) * size + item * bytes)
      .filter((offset) => sector >= 0 && offset + bytes <= file.length);
  const numbersIn = (sector: number): number[] => itemsIn(sector, 4).map(at);

  const difats = at(HEADER.difats) ? walker((sector) => numbersIn(sector).at(-1))(at(HEADER.difat)) : [];
  const listed = [
    ...range(FATS_IN_HEADER).map((item) => at(HEADER.fatList + 4 * item)),
    ...difats.flatMap((sector) => numbersIn(sector).slice(0, -1)),
  ].slice(0, Math.ceil((4 * sectors) / size));
  // A file may be padded beyond what its table covers.
  const fats = listed.slice(0, listed.findLastIndex((sector) => sector >= 0) + 1);
  demand(fats.every((sector) => sector >= 0 && sector < sectors));
  const fat = fats.flatMap(numbersIn);
  const walk = walker((sector) => {
    demand(sector < sectors);
    return fat.at(sector);
  });
  const entries = walk(at(HEADER.directory)).flatMap((sector) => itemsIn(sector, ENTRY.bytes));
  const miniFat = walk(at(HEADER.miniFat)).flatMap(numbersIn);
  const walkMini = walker((sector) => miniFat.at(sector));

  // The root has no siblings.
  demand(ENTRY.links.slice(0, 2).every((offset) => at(entries[0] + offset) < 0));
  const parents = new Map<number, number>();
  for (const [id, entry] of entries.entries()) {
    const type = file[entry + ENTRY.type];
    const start = at(entry + ENTRY.start);
    demand((id > 0 || type === ROOT) && (type !== STREAM || at(entry + ENTRY.size) <= file.length));
    if (type === ROOT || at(entry + ENTRY.size) >= LEAST_LARGE_STREAM) walk(start);
    else if (type === STREAM) walkMini(start);
    if (type === UNUSED) continue;
    for (const link of ENTRY.links.map((offset) => at(entry + offset)).filter((link) => link > 0)) {
      demand(link < entries.length && !parents.has(link));
      parents.set(link, id);
    }
  }
  const climb = walker((id) => parents.get(id));
  for (const id of parents.keys()) climb(id);
}
