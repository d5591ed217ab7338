/** "1 text", "2,500 texts". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

export function percent(share: number, digits = 1): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** "A, B and C", or "A, B, C and 4 more". */
export function listed(names: readonly string[], most = 3): string {
  const shown = names.length > most + 1 ? [...names.slice(0, most), `${names.length - most} more`] : names;
  return new Intl.ListFormat('en-GB').format(shown);
}

/** "retweet (2), no text (1)". */
export function tallied(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => `${name} (${count.toLocaleString('en')})`).join(', ');
}

/** A passage with its last word first. */
export const backwards = (text: string): string => text.trim().split(' ').reverse().join(' ');

const isFile = (value: unknown): value is { name: string } => value instanceof Object && 'base64' in value;

/** A file given as an option travels inside the request and the stored run. */
export function fileTooLarge(name: string, bytes: number): string | undefined {
  const megabytes = 64;
  return bytes > megabytes << 20
    ? `"${name}" is larger than ${megabytes} MB. Give a smaller file.`
    : undefined;
}

/** A setting's value in words. */
export function spelled(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  if (Array.isArray(value)) return value.map(spelled).join(', ');
  if (isFile(value)) return value.name;
  return spelled(Object.entries(value ?? {}).map(([key, inner]) => `${key}: ${spelled(inner)}`));
}

let languageNames: Intl.DisplayNames | undefined;

/** "French" for `fr`. What is no known BCP 47 tag stays as it is. */
export function languageName(tag: string): string {
  if (tag === 'und') return 'Undetermined';
  if (!/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/.test(tag)) return tag;
  return (languageNames ??= new Intl.DisplayNames('en', { type: 'language' })).of(tag) ?? tag;
}

/** What an import says of the texts that it did not add. */
export function heldAlready({
  held,
  repeated,
  note,
}: {
  held: number;
  repeated?: number;
  note?: string;
}): string {
  const before = held ? ` The case held ${counted(held, 'other')} already.${note ? ` ${note}` : ''}` : '';
  return (
    before + (repeated ? ` Left out ${counted(repeated, 'message')} that another of the files has too.` : '')
  );
}

/** An option's name as its flag has it. */
export const kebab = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
