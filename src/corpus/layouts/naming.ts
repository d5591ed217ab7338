import type { Role } from '../document.ts';
import { namesCollection, namesPerson, namesWriting } from './names.ts';
import type { Place } from './places.ts';

/** A way to tell a file's author from its path. */
export interface Naming {
  readonly id: string;
  readonly label: string;
  authorOf(place: Place): string;
}

/** The first part of a name, and the next if that is a particle as in `de_Vries`. */
const FIRST_PART =
  /^((?:(?:de|den|der|van|von|du|da|di|del|della|la|le|ten|ter|st|mc|mac|al|el)_(?=[^_]+_))*[^_]+)_/i;

export const FOLDERS: Naming = {
  id: 'folders',
  label: 'A folder for each author',
  authorOf: ({ folders }) => folders.at(0) ?? '',
};
const INNER_FOLDERS: Naming = {
  id: 'inner-folders',
  label: 'The innermost folder names the author',
  authorOf: ({ folders }) => folders.at(-1) ?? '',
};
const NAMES: Naming = {
  id: 'names',
  label: 'Files named Author_Title',
  authorOf: ({ stem }) => FIRST_PART.exec(stem)?.[1] ?? '',
};
const LONG_NAMES: Naming = {
  id: 'long-names',
  label: 'Files named First_Last_Title',
  authorOf: ({ stem }) => /^([^_]+_[^_]+)_/.exec(stem)?.[1] ?? '',
};
const DASHED_NAMES: Naming = {
  id: 'dashed-names',
  label: 'Files named Author - Title',
  authorOf: ({ stem }) => /^(.+?) [-–] /.exec(stem)?.[1] ?? '',
};
const FILES: Naming = { id: 'files', label: 'A file for each author', authorOf: ({ stem }) => stem };
const ONE_AUTHOR: Naming = {
  id: 'one-author',
  label: 'All by one author',
  authorOf: ({ root }) => root || 'Unnamed author',
};
export const NO_AUTHORS: Naming = { id: 'none', label: 'No authors', authorOf: () => '' };

export const NAMINGS: readonly Naming[] = [
  FOLDERS,
  INNER_FOLDERS,
  NAMES,
  LONG_NAMES,
  DASHED_NAMES,
  FILES,
  ONE_AUTHOR,
  NO_AUTHORS,
];

/** Whether the folder that holds the files is one author's, although `naming` would find several in it. */
function isOneAuthors(places: readonly Place[], naming: Naming): boolean {
  const { root } = places[0];
  if (namesCollection(root)) return false;
  const names = [...new Set(places.map((place) => naming.authorOf(place)))];
  const areWriting = names.filter((name) => name === '' || namesWriting(name)).length > names.length / 2;
  if (naming === FILES) return areWriting || namesPerson(root);
  return namesPerson(root) && areWriting;
}

/** The namings that could apply to files of one role, the likeliest first. */
export function namingsFor(places: readonly Place[], role: Role): Naming[] {
  const fits = (naming: Naming): boolean =>
    places.filter((place) => /\p{L}/u.test(naming.authorOf(place))).length > places.length / 2;
  const parts = (naming: Naming): boolean =>
    new Set(places.map((place) => naming.authorOf(place)).filter(Boolean)).size > 1;
  const byFolder = [FOLDERS, INNER_FOLDERS].filter((_, depth) =>
    places.some(({ folders }) => folders.length > depth),
  );
  const byName = [NAMES, DASHED_NAMES, LONG_NAMES].filter(fits);
  // `Austen.txt` and `Eliot.txt` are names; `letter1.txt` and `letter2.txt` are one person's writing.
  const areNames = places.length > 1 && !places.some(({ stem }) => /\d/.test(stem));
  const loose = places.every(({ root }) => root === '')
    ? [...byName, ...(places.length === 1 ? [FILES] : [])]
    : [];
  const last = {
    known: areNames ? [...loose, FILES] : [...loose, ONE_AUTHOR],
    questioned: [NO_AUTHORS],
    reference: [FILES],
  }[role];
  const likely = [...byFolder, ...byName.filter(parts), ...last];
  const first = role === 'known' && isOneAuthors(places, likely[0]) ? [ONE_AUTHOR] : [];
  return [...new Set([...first, ...likely, ...byName, FILES, ONE_AUTHOR, NO_AUTHORS])];
}
