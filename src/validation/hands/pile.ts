import { compareContents, proseOf, type Document } from '../../corpus/document.ts';
import { isUncorrected } from '../../corpus/ocr/mark.ts';
import { byFrequency, compareStrings, groupBy, range } from '../../math/lists.ts';
import { quantile } from '../../math/statistics.ts';
import { stretch, type Author } from '../../representation/writers.ts';
import { UNDETERMINED, baseOf, kinOf } from '../../text/language/tags.ts';
import { countWords } from '../../text/scanner.ts';
import { hidingFormsOf } from '../checks/forms.ts';
import { isSurelyNot } from '../checks/languages.ts';
import { kindsAmong } from '../verification/fit/kinds.ts';
import { profileOf } from '../verification/fit/profile.ts';
import { MISFIT } from '../verification/fit/shipped.ts';
import { withoutCopies, type Copying } from './copies.ts';

/** A questioned text, or all the messages of one account. */
export interface Item extends Author {
  readonly isAccount: boolean;
  /** What is compared: its opening, less what it has word for word with another. */
  readonly own: string;
}

/** Items that can be compared with each other, by their numbers, and the reference authors who write their kind. */
export interface Kind {
  readonly language: string;
  readonly items: readonly number[];
  readonly reference: readonly Author[];
  /** The usual length of the items. */
  readonly words: number;
}

export interface Pile {
  /** In an order that follows from their contents. */
  readonly items: readonly Item[];
  readonly copyings: readonly Copying[];
  readonly kinds: readonly Kind[];
}

export const LEAST_WORDS = 15;
/** No more is read of an item. The ratios have reached their bound well before. */
export const MOST_WORDS = 3000;
/** The most that the model has seen beside a pile. */
const MOST_REFERENCE = 30;

function inOrder(texts: readonly Document[]): Document[] {
  return texts.toSorted(
    (a, b) => compareStrings(a.metadata.date ?? '', b.metadata.date ?? '') || compareContents(a, b),
  );
}

export const openingOf = ({ texts }: Author, words: number, from = 0): string =>
  stretch(texts, from, words).join('\n');

/** A text in another language is set apart only where that is sure, since short ones are easily mistaken. */
function byLanguage(texts: readonly Document[]): [language: string, texts: number[]][] {
  const told = texts.filter(({ language }) => language !== UNDETERMINED);
  const usual = byFrequency(told.map(({ language }) => baseOf(language))).at(0)?.[0] ?? UNDETERMINED;
  const languageOf = (text: Document): string =>
    text.language !== UNDETERMINED && kinOf(text.language) !== kinOf(usual) && isSurelyNot(usual, text)
      ? baseOf(text.language)
      : usual;
  return [...groupBy(texts.keys(), (at) => languageOf(texts[at]))];
}

const sourceOf = (text: Document): string => [isUncorrected(text), ...hidingFormsOf([text])].join();

/** Any two texts of one kind look alike beside those of another, so each language and kind is compared by itself. */
function kindsOf(items: readonly Item[], reference: readonly Author[]): Kind[] {
  const usable = range(items.length).filter((at) => countWords(items[at].own) >= LEAST_WORDS);
  const words = quantile(
    usable.map((at) => countWords(items[at].own)),
    0.5,
  );
  const others = reference.filter((author) => author.words >= Math.max(LEAST_WORDS, words / 2));
  const samples = [
    ...usable.map((at) => ({ texts: items[at].texts, text: items[at].own })),
    ...others.map((author) => ({ texts: author.texts, text: openingOf(author, Math.round(words)) })),
  ].map(({ texts, text }): Document => ({
    ...texts[0],
    ...proseOf(text),
    ...(texts.length === 1 && text === texts[0].text && texts[0]),
  }));
  return byLanguage(samples).flatMap(([language, members]) =>
    [...groupBy(members, (at) => sourceOf(samples[at])).values()].flatMap((alike) => {
      const profiles = new Map(alike.map((at) => [profileOf([{ text: samples[at].text, language }]), at]));
      return kindsAmong([...profiles.keys()], MISFIT).flatMap((kind) => {
        const numbers = kind.map((profile) => profiles.get(profile)!);
        const own = numbers.filter((at) => at < usable.length).map((at) => usable[at]);
        const authors = numbers.filter((at) => at >= usable.length).map((at) => others[at - usable.length]);
        return own.length
          ? { language, items: own, reference: authors.slice(0, MOST_REFERENCE), words: Math.round(words) }
          : [];
      });
    }),
  );
}

/** @param isPooled Whether a text goes with the others of its author. */
export function itemsOf(
  texts: readonly Document[],
  isPooled: (text: Document) => boolean,
): Omit<Item, 'own'>[] {
  return [...groupBy(texts, (text) => (isPooled(text) ? text.author : text))]
    .map(([key, own]) => ({
      name: typeof key === 'string' ? key : key.name,
      isAccount: typeof key === 'string',
      texts: inOrder(own),
      words: own.reduce((words, text) => words + text.words, 0),
    }))
    .sort((a, b) => compareContents(a.texts[0], b.texts[0]) || b.words - a.words);
}

export function pileOf(asked: readonly Omit<Item, 'own'>[], reference: readonly Author[]): Pile {
  const { own, copyings } = withoutCopies(asked.map((item) => openingOf(item, MOST_WORDS)));
  const items = asked.map((item, at) => ({ ...item, own: own[at] }));
  const isAnyUsable = own.some((text) => countWords(text) >= LEAST_WORDS);
  return { items, copyings, kinds: isAnyUsable ? kindsOf(items, reference) : [] };
}
