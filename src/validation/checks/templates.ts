import { groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';

// A form's labels, a footer, stamps or links recur in text after text, with other words between them. No run is long
// enough to be found as a shared passage, yet anyone who fills in the same form comes near whoever else does.

/** So much of each end of a text is read. Shorter texts are joined until they have as much. */
const END = 1000;
const PASSAGES = { least: 3, most: 8 };
/** An item of a template is in so many of a candidate's passages, and in so few of the others'. */
const SHARE = { own: 0.75, others: 0.25 };
/** Greetings and favourite phrases seldom make up so much of a text. */
const TELLING = 0.05;
/** Enough to tell a link's site. */
const SHAPE_LENGTH = 12;
/** A few plain words are style or subject, as a face is. It takes a figure, a label's colon or a sign. */
const NOT_PLAIN = /(?<!<)\d|\p{L}{2}[:/\]@=_>]|^[#|]/u;
/** A formulaic writer repeats shorter phrases unaided. */
const PHRASE_WORDS = 9;

export type Texts = readonly { readonly text: string }[];

const endsOf = (text: string): string =>
  text.length > 2 * END ? `${text.slice(0, END)} ${text.slice(-END)}` : text;
/** With all figures as one. */
const wordsOf = (passage: string): string[] => passage.replace(/\d+/g, '0').replaceAll('\n', ' ').split(' ');
const shapeOf = (word: string): string => word.slice(0, SHAPE_LENGTH);

function passagesOf(texts: Texts): string[] {
  const passages: string[] = [];
  for (const { text } of texts) {
    const last = passages.at(-1);
    if (last !== undefined && last.length < END) passages[passages.length - 1] += ` ${endsOf(text)}`;
    else if (passages.length < PASSAGES.most) passages.push(endsOf(text));
    else break;
  }
  return passages;
}

/** Each word that is not plain, alone and with either neighbour, and each phrase. */
function itemsIn(passage: string): Set<string> {
  const shapes = wordsOf(passage).map(shapeOf);
  const items = new Set<string>();
  const take = (from: number, words: number): unknown =>
    from >= 0 && from + words <= shapes.length && items.add(shapes.slice(from, from + words).join(' '));
  shapes.forEach((shape, at) => {
    take(at, PHRASE_WORDS);
    if (!NOT_PLAIN.test(shape)) return;
    take(at, 1);
    take(at, 2);
    take(at - 1, 2);
  });
  return items;
}

/** For each item, the share of an author's passages that have it. */
function sharesOf(texts: Texts): { shares: Map<string, number>; isEnough: boolean } {
  const passages = passagesOf(texts).filter(({ length }) => length >= END / 2);
  const shares = new Map<string, number>();
  for (const passage of passages)
    for (const item of itemsIn(passage)) shares.set(item, (shares.get(item) ?? 0) + 1 / passages.length);
  return { shares, isEnough: passages.length >= PASSAGES.least };
}

/** The share of a passage's characters that a template covers. Its items are given by their first words. */
function coverOf(passage: string, template: ReadonlyMap<string, readonly string[][]>): number {
  const words = wordsOf(passage);
  let [covered, end] = [0, 0];
  words.forEach((word, at) => {
    for (const item of template.get(shapeOf(word)) ?? [])
      if (item.every((shape, step) => shape === shapeOf(words.at(at + step) ?? '')))
        end = Math.max(end, at + item.length);
    if (at < end) covered += word.length + 1;
  });
  return covered / passage.length;
}

/** Tells whether some texts have much of what recurs in an author's, and is rare in the other authors'. */
export function templateMatcher(
  authors: ReadonlyMap<string, Texts>,
): (texts: Texts, author: string) => boolean {
  const all = [...authors]
    .map(([name, texts]) => ({ name, ...sharesOf(texts) }))
    .filter(({ shares }) => shares.size > 0);
  const totals = new Map<string, number>();
  const isRare = (item: string, own: number): boolean => {
    if (!totals.has(item)) totals.set(item, sum(all.map(({ shares }) => shares.get(item) ?? 0)));
    return totals.get(item)! - own < SHARE.others * (all.length - 1) - 1e-9;
  };
  const templates = new Map(
    all.map(({ name, shares, isEnough }) => {
      const items: string[] = [];
      if (isEnough)
        shares.forEach((share, item) => share > SHARE.own - 1e-9 && isRare(item, share) && items.push(item));
      return [
        name,
        groupBy(
          items.map((item) => item.split(' ')),
          ([first]) => first,
        ),
      ];
    }),
  );
  return (texts, author) => {
    const template = templates.get(author);
    return (
      template !== undefined && template.size > 0 && coverOf(passagesOf(texts).join(' '), template) >= TELLING
    );
  };
}
