import type { Entry } from '../corpus/layouts/entry.ts';
import type { Skipped } from '../corpus/reading.ts';
import { groupBy } from '../math/lists.ts';
import type { Addition } from './addition.ts';
import { described } from './edits.ts';
import type { ImportSettings } from './given-files.ts';

type Remarks = Addition['remarks'];

/** A text as it is added, beside what Publius proposed for it. */
export type Kept = Entry & { readonly proposed: Entry };

export const unreadRemarks = (skipped: readonly Skipped[]): Remarks =>
  skipped.map(({ path, cause }) => ({ did: `Could not read "${path}": ${cause}` }));

/** The settings that the user chose in place of those that Publius would have. */
export function settingRemarks(
  { layout, encoding, heading, tables = [] }: ImportSettings,
  kept: readonly Kept[],
): Remarks {
  const choices = [
    layout && `the layout ${layout}`,
    encoding && `the encoding ${encoding}`,
    heading !== undefined && (heading ? `a split at "${heading}"` : 'no split'),
    ...tables.flatMap(({ text, author }) => [
      text && `the text column "${text}"`,
      author !== undefined && (author ? `the author column "${author}"` : 'no author column'),
    ]),
  ].filter(Boolean);
  return choices.length ? [{ did: `Imported with ${choices.join(', ')}`, places: [...kept.keys()] }] : [];
}

/** The authors and roles that the user corrected, and the texts that they left out. */
export function correctionRemarks(entries: readonly Entry[], kept: readonly Kept[]): Remarks {
  const byAuthor = groupBy(kept, ({ proposed }) => proposed.author);
  const changesOf = (field: 'author' | 'role'): Remarks => {
    const changed = [...kept.keys()].filter((at) => kept[at][field] !== kept[at].proposed[field]);
    const alike = groupBy(changed, (at) => `${kept[at].proposed[field]}\0${kept[at][field]}`);
    return [...alike.values()].map((places) => {
      const [from, to] = [kept[places[0]].proposed[field], kept[places[0]][field]];
      const isRenamed = field === 'author' && from && to && byAuthor.get(from)?.length === places.length;
      const texts = described(places.map((at) => kept[at]));
      const [was, now] = [from, to].map((value) => (value ? `"${value}"` : 'none'));
      const what = isRenamed ? `Renamed ${was}` : `Changed the ${field} of ${texts} from ${was}`;
      return { did: `${what} to ${now} at import`, places };
    });
  };
  const taken = new Set(kept.map(({ proposed }) => proposed));
  const leftOut = groupBy(
    entries.filter((entry) => !taken.has(entry)),
    ({ reading }) => reading.path,
  );
  return [
    ...changesOf('author'),
    ...changesOf('role'),
    ...[...leftOut].map(([path, texts]) => ({
      did: `Left out ${described(texts)}${texts.length > 1 ? ` of "${path}"` : ''} at import`,
    })),
  ];
}
