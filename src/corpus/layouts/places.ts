import type { Role } from '../document.ts';
import { foldersOf, stemOf } from '../paths.ts';
import { roleNamed } from '../roles.ts';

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

function withRoleFolders(places: readonly Place[]): Place[] | undefined {
  const named = places.map((place) => {
    const at = place.folders.findIndex((folder) => roleNamed(folder));
    // Both `known/Author/` and `Author/known/` are in use.
    return at < 0
      ? place
      : { ...place, role: roleNamed(place.folders[at]), folders: place.folders.toSpliced(at, 1) };
  });
  if (!named.some(({ role }) => role)) return undefined;
  // In a PAN problem the candidates' folders lie beside `unknown`.
  const rest: Role = named.some(({ role }) => role === 'known') ? 'questioned' : 'known';
  return named.map((place) =>
    place.role ? place : { ...place, role: rest, folders: rest === 'known' ? place.folders : [] },
  );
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
