import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { Problem } from '../core/problem.ts';
import { counted, languageName, listed, spelled } from '../core/wording.ts';
import { colourOrder, type ColourOrder } from '../figures/authors.ts';
import { respellerOf, spellingOption } from '../studies/common/spelling.ts';
import { tagOf } from '../text/language/tags.ts';
import { role, type Case, type StoredText } from './format.ts';
import { habitEdits, withHabit } from './habit-edits.ts';
import type { Edit } from './open-case.ts';

export const authorName = z
  .string()
  .max(300, "An author's name has at most 300 characters.")
  .transform((name) => name.trim().normalize('NFC'));
export const caseName = z
  .string()
  .trim()
  .min(1, 'A case needs a name.')
  .max(200, "A case's name has at most 200 characters.");
const ids = z.array(z.string());

/** The changes that touch no text's words. */
export const arrangement = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('move'), ids, role: role.optional(), author: authorName.optional() }),
  z.object({ kind: z.literal('remove'), ids }),
  /** Without a language, the identified one holds again. */
  z.object({ kind: z.literal('language'), ids, language: z.string().optional() }),
  /** Says whether one of the candidates surely wrote each questioned text. */
  z.object({ kind: z.literal('assume'), closedSet: z.boolean() }),
  z.object({ kind: z.literal('spelling'), spelling: spellingOption }),
  /** Renames an author. Given the name of another, it merges the two. */
  z.object({
    kind: z.literal('rename-author'),
    role,
    from: z.string(),
    to: authorName.pipe(z.string().min(1, 'An author needs a name.')),
  }),
  ...habitEdits,
]);
export type Arrangement = z.infer<typeof arrangement>;

export function textsNamed({ documents }: Case, wanted: readonly string[]): StoredText[] {
  const set = new Set(wanted);
  const found = documents.filter(({ id }) => set.has(id));
  if (found.length < set.size) {
    for (const { id } of found) set.delete(id);
    throw new Problem(`The case holds no text with the id ${listed([...set])}. It may have been removed.`);
  }
  return found;
}

export const described = (texts: readonly Pick<StoredText, 'name'>[]): string =>
  texts.length === 1 ? `"${texts[0].name}"` : counted(texts.length, 'text');

function replaced({ documents }: Case, changed: readonly StoredText[]): StoredText[] {
  const byId = new Map(changed.map((text) => [text.id, text]));
  return documents.map((text) => byId.get(text.id) ?? text);
}

function withLanguage(content: Case, chosen: readonly StoredText[], typed?: string): ReturnType<Edit> {
  const language = typed && tagOf(typed);
  if (typed !== undefined && !language)
    throw new Problem(
      `There is no language "${typed}". Give a tag or an English name, such as fr or French.`,
    );
  const changed = chosen.flatMap(({ language: old, ...text }) =>
    old === language ? [] : [language ? { ...text, language } : text],
  );
  const did = `Set the language of ${described(changed)} to ${language ? languageName(language) : 'the identified one'}`;
  return changed.length ? { did, documents: replaced(content, changed) } : undefined;
}

/** Fixes the colours before an edit could shift them. A name that is new to the case takes that of the name it replaces. */
function coloursKept({ documents, colours }: Case, from?: string, to?: string): ColourOrder {
  const { known, reference } = colourOrder(documents, colours);
  if (!to || known.includes(to) || reference.includes(to)) return { known, reference };
  const renamed = (name: string): string => (name === from ? to : name);
  return { known: known.map(renamed), reference: reference.map(renamed) };
}

export function arrange(request: Arrangement): Edit {
  return (content) => {
    if ('habit' in request || 'variants' in request) return withHabit(content, request);
    if (request.kind === 'assume') {
      const { closedSet } = request;
      const did = closedSet
        ? 'Assumed that a candidate is the author'
        : 'Allowed that someone else is the author';
      return closedSet === content.closedSet ? undefined : { did, closedSet };
    }
    if (request.kind === 'spelling') {
      // A table that cannot be read is refused now, and not by every study.
      const spelling = respellerOf(request.spelling) && request.spelling;
      if (isDeepStrictEqual(spelling, content.spelling)) return undefined;
      // A new list tells the window that its results are of other texts.
      return {
        did: `Set the spelling rules to ${spelled(request.spelling)}`,
        spelling,
        documents: [...content.documents],
      };
    }
    if (request.kind === 'rename-author') {
      const { role, from, to } = request;
      const by = (author: string): StoredText[] =>
        content.documents.filter((text) => text.role === role && text.author === author);
      const renamed = by(from).map((text) => ({ ...text, author: to }));
      if (renamed.length === 0) throw new Problem(`No ${role} text is by "${from}".`);
      if (from === to) return undefined;
      const did = by(to).length ? `Merged "${from}" into "${to}"` : `Renamed "${from}" to "${to}"`;
      return {
        did: from ? did : `Gave ${described(renamed)} to "${to}"`,
        documents: replaced(content, renamed),
        colours: coloursKept(content, role === 'questioned' ? undefined : from, to),
      };
    }
    const chosen = textsNamed(content, request.ids);
    if (request.kind === 'language') return withLanguage(content, chosen, request.language);
    if (request.kind === 'remove') {
      const gone = new Set(chosen);
      const documents = content.documents.filter((text) => !gone.has(text));
      return gone.size
        ? { did: `Removed ${described(chosen)}`, documents, colours: coloursKept(content) }
        : undefined;
    }
    const moved = chosen.flatMap((text) => {
      const { role = text.role, author = text.author } = request;
      return role === text.role && author === text.author ? [] : [{ ...text, role, author }];
    });
    const target = [
      request.role,
      request.author === '' ? 'no author' : request.author && `"${request.author}"`,
    ];
    const did = `Moved ${described(moved)} to ${target.filter(Boolean).join(', ')}`;
    return moved.length
      ? { did, documents: replaced(content, moved), colours: coloursKept(content) }
      : undefined;
  };
}

/** New words for some texts, worked out from the state `basis` of the case. */
export interface Revision {
  readonly did: string;
  readonly basis: string;
  readonly texts: readonly StoredText[];
  readonly excludeQuotations?: boolean;
}

/** Gives nothing once the case has moved on from the basis; the caller then works the change out again. */
export function revise({ did, basis, texts, excludeQuotations }: Revision, onStale: () => void): Edit {
  return (content) => {
    if (content.sha256 !== basis) return void onStale();
    const setting = excludeQuotations ?? content.excludeQuotations;
    if (texts.length === 0 && setting === content.excludeQuotations) return undefined;
    return { did, documents: replaced(content, texts), excludeQuotations: setting };
  };
}
