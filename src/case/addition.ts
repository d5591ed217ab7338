import { Problem } from '../core/problem.ts';
import { counted } from '../core/wording.ts';
import { groupBy } from '../math/lists.ts';
import { described } from './edits.ts';
import { MOST_TEXTS, type Case, type StoredImport, type StoredText } from './format.ts';
import { heldAs, heldFromOtherFiles, repeatedInImport, type NewText, type Originals } from './identity.ts';
import type { Edit, Remark } from './open-case.ts';

/** What an import brings to a case. */
export interface Addition {
  readonly texts: readonly NewText[];
  /** The hashes of the exhibits that the case's folder lacked, or held altered. */
  readonly written: readonly string[];
  readonly record: StoredImport;
  /** Lines for the log. One that is about some of the `texts`, by their places, is written only if one of them is new. */
  readonly remarks: readonly { readonly did: string; readonly places?: readonly number[] }[];
}

export interface Added {
  readonly added: number;
  /** How many of the texts the case had already. */
  readonly held: number;
  /** How many were messages that another of the import's files has too. */
  readonly repeated?: number;
  /** Says where, if it has one under another name, role or author. */
  readonly note?: string;
}

const writerOf = ({ role, author }: NewText): string => `${role} ${author}`;

/** The present names of authors whom the analyst has renamed or merged since their texts were first added. */
function presentNames({ log }: Case, pairs: ReadonlyMap<NewText, StoredText>): Map<string, string> {
  const names = new Map<string, string>();
  for (const [writer, alike] of groupBy(pairs, ([given]) => writerOf(given))) {
    const [[{ author: old }, { author }]] = alike;
    if (author === old || alike.some(([, held]) => held.author !== author)) continue;
    const lines = [`Merged "${old}" into `, `Renamed "${old}" to `];
    if (log.some(({ did }) => lines.some((line) => did.startsWith(line)))) names.set(writer, author);
  }
  return names;
}

/** What the case holds of an import, and what the import has twice. */
function doublesOf(
  content: Case,
  { texts, written }: Addition,
  originals: Originals,
): { pairs: Map<NewText, StoredText>; repeats: Set<NewText> } {
  const exhibited = heldAs(content.documents, texts, originals, new Set(written));
  const repeats = repeatedInImport(texts, exhibited);
  const taken = new Set(exhibited.values());
  const others = content.documents.filter((text) => !taken.has(text));
  const wanted = texts.filter((text) => !exhibited.has(text) && !repeats.has(text));
  const pairsUnder = (names: ReadonlyMap<string, string>): Map<NewText, StoredText> => {
    const nameOf = (text: NewText): string => names.get(writerOf(text)) ?? text.author;
    return new Map([...exhibited, ...heldFromOtherFiles(others, wanted, originals, nameOf)]);
  };
  // The longer messages show who has been renamed, and that in turn tells the short ones.
  return { pairs: pairsUnder(presentNames(content, pairsUnder(new Map()))), repeats };
}

function noteOn(pairs: ReadonlyMap<NewText, StoredText>): string | undefined {
  const differing = [...pairs].find(
    ([given, held]) => given.name !== held.name || writerOf(given) !== writerOf(held),
  );
  if (!differing) return undefined;
  const [given, { id, name, role, author }] = differing;
  return `"${given.name}" is its text ${id}${name === given.name ? '' : `, "${name}"`} (${[role, author].filter(Boolean).join(', ')}).`;
}

/** For each file, how many of its messages are taken from another. */
function repeatRemarks(
  texts: readonly NewText[],
  pairs: ReadonlyMap<NewText, StoredText>,
  repeats: ReadonlySet<NewText>,
): Addition['remarks'] {
  const isElsewhere = (text: NewText): boolean =>
    repeats.has(text) || (pairs.get(text) ?? text).exhibit.sha256 !== text.exhibit.sha256;
  return [...groupBy(texts.filter(isElsewhere), ({ exhibit }) => exhibit.path)].map(([path, { length }]) => ({
    did: `Left out ${counted(length, 'message')} of "${path}" that the case has from another file`,
  }));
}

/** Adds the texts that the case does not hold, and changes none that it does. */
export function addTexts(addition: Addition, originals: Originals, onAdded: (outcome: Added) => void): Edit {
  return (content) => {
    const { documents, nextId, log } = content;
    const { texts, record, remarks } = addition;
    const { pairs, repeats } = doublesOf(content, addition, originals);
    const count = texts.length - pairs.size - repeats.size;
    if (documents.length + count > MOST_TEXTS)
      throw new Problem(`A case holds at most ${counted(MOST_TEXTS, 'text')}. Put these into a new case.`);
    onAdded({ added: count, held: pairs.size, repeated: repeats.size || undefined, note: noteOn(pairs) });
    const names = presentNames(content, pairs);
    const fresh = new Map<number, StoredText>();
    for (const [place, text] of texts.entries()) {
      const author = names.get(writerOf(text)) ?? text.author;
      if (!pairs.has(text) && !repeats.has(text))
        fresh.set(place, { id: String(nextId + fresh.size), ...text, author });
    }
    // To add the same files again, as when an exhibit is mended, must leave the fingerprint as it was.
    const said = new Set(count ? [] : log.map(({ did }) => did));
    const lines = [...remarks, ...repeatRemarks(texts, pairs, repeats)].flatMap(
      ({ did, places }): Remark[] => {
        const concerned = places?.flatMap((place) => fresh.get(place) ?? []);
        return said.has(did) || concerned?.length === 0 ? [] : [{ did, texts: concerned }];
      },
    );
    const imports = [...(content.imports ?? []), record];
    if (count === 0) return lines.length ? { did: 'Added no text', remarks: lines, imports } : undefined;
    return {
      did: `Added ${described([...fresh.values()])}`,
      remarks: lines,
      imports,
      documents: [...documents, ...fresh.values()],
      nextId: nextId + count,
    };
  };
}
