const JUNK = /(?:^|\/)(?:\.[^/]|~\$|__MACOSX\/|(?:thumbs\.db|ehthumbs\.db|desktop\.ini|icon\r)$)|~$/i;
/** What PAN's collections and X's archives keep beside their texts. */
const SIDE_FILE =
  /(?:^|\/)(?:(?:(?:problem|collection|fandom)-info|contents|truth)\.json|truth\.txt|Your archive\.html|data\/README\.txt)$/i;

/** Whether a file or folder is left by a system or an editor, or is a collection's own bookkeeping. */
export function isPassedOver(path: string): boolean {
  return JUNK.test(path) || SIDE_FILE.test(path);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** In lower case and without the dot; empty if there is none. */
export function extensionOf(path: string): string {
  return /[^/]\.([a-z][a-z\d]{0,7})$/i.exec(path)?.[1].toLowerCase() ?? '';
}

export function stemOf(path: string): string {
  const extension = extensionOf(path);
  return baseName(extension ? path.slice(0, -extension.length - 1) : path);
}

/** The folders above a file, outermost first. An archive counts as a folder. */
export function foldersOf(path: string): string[] {
  return path
    .split('/')
    .slice(0, -1)
    .map((folder) => folder.replace(/\.zip$/i, ''));
}

/** A text's name as its file and the part that follows a `#`. A folder or a file may have that sign in its own name. */
export function fileAndPart(name: string): [file: string, part?: string] {
  const found =
    /^(.*?[^/]\.[a-z][a-z\d]{0,7})#(.*)$/is.exec(name) ??
    (extensionOf(name) ? null : /^(.*?)#([^/]*)$/s.exec(name));
  return found ? [found[1], found[2]] : [name];
}
