import { groupBy } from '../math/lists.ts';
import type { Document } from './document.ts';

const UNIT =
  'chapter|chap|ch|cap|caput|kapitel|chapitre|cap[ií]tulo|capitolo|part|pt|teil|book|bk|liber|lib|buch|livre|vol|volume|section|canto|act|scene|chunk|sample|segment';
const SPELLED =
  'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|first|second|third|fifth|eighth|ninth|twelfth|last|(?:four|six|seven|ten|eleven)th|(?:thir|four|fif|six|seven|eigh|nine)teen(?:th)?|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ieth)';
/** A word such as "chapter" with its number. */
const PART = new RegExp(
  `(?<!\\p{L})(?:${UNIT})(?:[ _.-]*\\d+|[ _.-]+[ivxlc]+(?!\\p{L})|(?:[ _.-]+(?:the[ _-])?(?:${SPELLED})(?!\\p{L})){1,2})`,
  'iu',
);
const LAST_NUMBER =
  /(?<=\p{L})(?:[ _.,#/-]*(?:\d+(?:[ _.-]\d+)*|[([]\d+(?: of \d+)?[)\]])|[ _.,#/-]+[IVXLC]+)$/u;
/** Of three digits at most, so that it is no year. */
const FIRST_NUMBER = /(?<=^|[/#])(\d{1,3})[ _.)-]+(?=\p{L}[^/]*$)/u;
/** What is numbered under these words is a series of separate texts. */
const KIND =
  /^(?:letter|e? ?mail|message|msg|post|note|essay|paper|article|speech|poem|story|review|text|doc|document|file|scan|untitled|no|federalist(?: paper)?(?: no)?)s?$/;

export const plain = (value: string): string =>
  value
    .normalize()
    .toLowerCase()
    .replace(/[\s_.#-]+/g, ' ')
    .trim();

const bare = (value: string): string => plain(value.replace(/[/,:;()[\]–—]/g, ' '));

type Key = string | undefined;
interface Named {
  readonly name: string;
  readonly author: string;
}

const titleIn = (stem: string, author: string): string => bare(bare(stem).replaceAll(bare(author), ''));

/** What follows a part's number names the work if it recurs, as in "ch1_Emma". Otherwise it is the chapter's own title. */
function keysByPart(texts: readonly Named[]): Key[] {
  const parts = texts.map(({ name, author }) => {
    const found = PART.exec(name);
    if (!found) return undefined;
    const before = name.slice(0, found.index);
    const after = name.slice(found.index).replace(new RegExp(PART, 'giu'), ' ');
    const isTitled = /\p{L}/u.test(titleIn(before.slice(before.lastIndexOf('/') + 1), author));
    const title = isTitled ? '' : titleIn(after.replace(/\d+/g, ' '), author);
    return { shelf: `${author}\n${bare(before)}`, title: title.length > 1 ? title : '' };
  });
  const shelves = groupBy(
    parts.filter((own) => own !== undefined),
    ({ shelf }) => shelf,
  );
  const titled = new Set(
    [...shelves].flatMap(([shelf, own]) => {
      const alone = [...groupBy(own, ({ title }) => title).values()].filter(({ length }) => length === 1);
      return 2 * alone.length < own.length ? shelf : [];
    }),
  );
  return parts.map((own) => own && `${own.shelf}\n${titled.has(own.shelf) ? own.title : ''}`);
}

/** The stems, if they are titles: none is shared by two authors, and some author has several. */
function ifTitles(texts: readonly Named[], stems: readonly Key[]): Key[] {
  const numbered = [...texts.keys()].filter((at) => stems[at] !== undefined);
  const titleOf = (at: number): string => titleIn(stems[at]!, texts[at].author);
  const holders = groupBy(numbered, titleOf);
  const areTitles =
    !holders.has('') &&
    [...holders.values()].every((own) => own.every((at) => texts[at].author === texts[own[0]].author)) &&
    holders.size > new Set(numbered.map((at) => texts[at].author)).size;
  return stems.map((stem, at) =>
    areTitles && stem !== undefined && !KIND.test(titleOf(at)) ? bare(stem) : undefined,
  );
}

/** A number in front may count all of an author's texts. It counts parts only if it starts again for another title. */
function stemsAfterNumbers(texts: readonly Named[]): Key[] {
  const numbers = texts.flatMap(({ name, author }) => {
    const found = FIRST_NUMBER.exec(name);
    return found ? `${author}\n${Number(found[1])}` : [];
  });
  const restarts = new Set(numbers).size < numbers.length;
  return texts.map(({ name }) =>
    restarts && FIRST_NUMBER.test(name) ? name.replace(FIRST_NUMBER, '') : undefined,
  );
}

/** The work of each text. A name says so outright with a word such as "chapter". A bare number may as well count an author's letters. */
export function keysByName(known: readonly Document[]): Key[] {
  const texts = known.map(({ name, author }) => ({ name: name.replace(/\.\w{2,5}(?=#|$)/, ''), author }));
  const stems = texts.map(({ name }) => (LAST_NUMBER.test(name) ? name.replace(LAST_NUMBER, '') : undefined));
  const [byLast, byFirst] = [stems, stemsAfterNumbers(texts)].map((own) => ifTitles(texts, own));
  return keysByPart(texts).map(
    (key, at) => key ?? (known[at].metadata.date ? undefined : (byLast[at] ?? byFirst[at])),
  );
}
