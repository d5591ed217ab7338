import { groupBy, range } from '../../math/lists.ts';
import type { Role } from '../document.ts';
import { foldersOf, stemOf } from '../paths.ts';
import { roleNamed } from '../roles.ts';
import { namesPerson } from './names.ts';

/** What a file's path says. */
export interface Place {
  /** The folders that may name its author, outermost first. */
  readonly folders: readonly string[];
  readonly stem: string;
  /** The folder that holds all the files, if it has a name. */
  readonly root: string;
  /** Where the arrangement gives one. */
  readonly role?: Role;
}

/** PAN's verification problems name their files `known01.txt` and `unknown.txt`. */
const ROLE_AS_STEM = /^(known|unknown)\d*$/i;

function sharedDepth(lists: readonly (readonly string[])[]): number {
  const first = lists.at(0) ?? [];
  const depth = first.findIndex((folder, at) => lists.some((list) => list[at] !== folder));
  return depth < 0 ? first.length : depth;
}

/** A folder that is named as a role, on the way to a file. */
interface Marker {
  readonly place: Place;
  readonly depth: number;
  readonly role: Role;
  readonly parent: string;
}

/** People give these names to folders for other reasons too. */
const EVERYDAY = /^(?:train(?:ing)?|test|primary|secondary|reference)$/i;

function markersOf(place: Place): Marker[] {
  return place.folders.flatMap((folder, depth) => {
    const role = roleNamed(folder);
    return role ? [{ place, depth, role, parent: place.folders.slice(0, depth).join('/') }] : [];
  });
}

/** Whether the folders of one role and depth are part of an arrangement by roles, and no chance names. */
function areMeant(alike: readonly Marker[], all: readonly Marker[], places: readonly Place[]): boolean {
  const [{ depth, role, place }] = alike;
  if (alike.some(({ place }) => !EVERYDAY.test(place.folders[depth]))) return true;
  const parents = new Set(alike.map(({ parent }) => parent));
  if (all.some((other) => other.role !== role && parents.has(other.parent))) return true;
  const outermost = new Set(places.flatMap(({ folders }) => folders.slice(0, 1)));
  // Alone, `training` must hold the authors; `test` must lie beside them, or in the folder of each.
  if (role === 'known')
    return (
      depth === 0 &&
      outermost.size === 1 &&
      !namesPerson(place.root) &&
      alike.every(({ place }) => place.folders.length > 1 || place.stem.includes('_'))
    );
  return depth === 0 ? !namesPerson(place.root) : parents.size > 1 && parents.size === outermost.size;
}

function withRoleFolders(places: readonly Place[]): Place[] | undefined {
  const all = places.flatMap(markersOf);
  const meant = [...groupBy(all, ({ depth, role }) => `${depth} ${role}`).values()]
    .filter((alike) => areMeant(alike, all, places))
    .flat();
  if (meant.length === 0) return undefined;
  const markers = new Map(meant.sort((a, b) => b.depth - a.depth).map((marker) => [marker.place, marker]));
  const withKnown = new Set(
    [...markers.values()].flatMap(({ role, parent }) => (role === 'known' ? parent : [])),
  );
  // What lies beside `known` is questioned. In a PAN problem the candidates' folders lie beside `unknown`.
  const isBesideKnown = ({ folders }: Place): boolean =>
    folders.length === 0
      ? withKnown.size > 0
      : range(folders.length + 1).some((depth) => withKnown.has(folders.slice(0, depth).join('/')));
  return places.map((place) => {
    const marker = markers.get(place);
    // Both `known/Author/` and `Author/known/` are in use.
    if (marker) return { ...place, role: marker.role, folders: place.folders.toSpliced(marker.depth, 1) };
    return isBesideKnown(place) ? { ...place, role: 'questioned', folders: [] } : { ...place, role: 'known' };
  });
}

function withRoleStems(places: readonly Place[]): Place[] | undefined {
  const roles = places.map(({ stem }) => roleNamed(ROLE_AS_STEM.exec(stem)?.[1] ?? ''));
  if (roles.includes(undefined) || new Set(roles).size < 2) return undefined;
  return places.map((place, at) => ({
    ...place,
    role: roles[at],
    ...(roles[at] === 'questioned' && { folders: [] }),
  }));
}

/** `folder` names the folder that the paths start from. Without it, the folders that all paths share are taken for it. */
export function placesOf(paths: readonly string[], folder?: string): Place[] {
  const lists = paths.map(foldersOf);
  const depth = folder === undefined ? sharedDepth(lists) : 0;
  const root = folder ?? lists.at(0)?.[depth - 1] ?? '';
  const places = paths.map((path, at) => ({ folders: lists[at].slice(depth), stem: stemOf(path), root }));
  return withRoleFolders(places) ?? withRoleStems(places) ?? places;
}
