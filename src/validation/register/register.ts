import { byFrequency } from '../../math/lists.ts';
import { mean, sum } from '../../math/statistics.ts';
import { UNDETERMINED, baseOf } from '../../text/language/tags.ts';
import { tokenise, type Writing } from '../../text/text.ts';
import { termRatesOf, type TermRates } from './terms.ts';

// A text's register is its kind: chat, mail, news, fiction. Distances between texts cannot tell a change of register
// from a change of author, so the directions in which registers differ and authors do not are learned beforehand, by
// linear discriminant analysis. `npm run bench -- fit-register` makes `weights.json`.

/** A linear map from term rates to a few numbers. */
export type Projection = ReadonlyMap<string, readonly number[]>;

export interface Discriminants {
  readonly projection: Projection;
  /** At this many words, chance moves a text as far as authors of one register are from each other. */
  readonly noiseWords: number;
  /** The distances that few authors of one register exceed, and few texts from their own author. */
  readonly limits: { readonly authors: number; readonly text: number };
}

export interface RegisterModel {
  readonly english: Discriminants;
  /** For any other language. It has no words to go by, and is weaker. */
  readonly other: Discriminants;
  /** The one direction in which a language model's English differs from people's. */
  readonly machine: { readonly projection: Projection; readonly limit: number };
}

export interface Register {
  readonly words: number;
  readonly other: readonly number[];
  /** Given for English alone. */
  readonly english?: readonly number[];
  readonly machine?: number;
}

interface Sample {
  readonly text: string;
  readonly language: string;
}

/** About 3,000 words of an author, and 600 of one text. More would hardly move the result. */
const CHARACTERS = { author: 18_000, text: 3600 };

/** A model's projections side by side, so that a term is looked up once. */
interface Table {
  readonly starts: ReadonlyMap<string, number>;
  readonly weights: Float64Array;
  readonly widths: readonly number[];
}

const tables = new WeakMap<RegisterModel, Table>();

function tableOf({ other, english, machine }: RegisterModel): Table {
  const projections = [other, english, machine].map(({ projection }) => projection);
  const widths = projections.map(([[, { length }]]) => length);
  const terms = [...new Set(projections.flatMap((own) => [...own.keys()]))];
  const starts = new Map(terms.map((term, at) => [term, at * sum(widths)]));
  const weights = new Float64Array(terms.length * sum(widths));
  projections.forEach((projection, at) => {
    const first = sum(widths.slice(0, at));
    projection.forEach((own, term) => weights.set(own, starts.get(term)! + first));
  });
  return { starts, weights, widths };
}

export function registerFrom(
  { terms, rates, words }: TermRates,
  isEnglish: boolean,
  model: RegisterModel,
): Register {
  const { starts, weights, widths } = tables.get(model) ?? tables.set(model, tableOf(model)).get(model)!;
  const point = new Float64Array(sum(widths));
  for (let at = 0; at < terms.length; at++) {
    const start = starts.get(terms[at]);
    if (start !== undefined)
      for (let axis = 0; axis < point.length; axis++) point[axis] += rates[at] * weights[start + axis];
  }
  const english = [...point];
  const other = english.splice(0, widths[0]);
  return isEnglish ? { words, other, machine: english.splice(widths[1])[0], english } : { words, other };
}

/** The openings of some texts, spread over them all, as one text in the language of most. */
export function sampleOf(texts: readonly Sample[]): Sample {
  const size = sum(texts.map(({ text }) => Math.min(text.length, CHARACTERS.text)));
  const taken = texts.filter((_, at) => at % Math.max(1, Math.floor(size / CHARACTERS.author)) === 0);
  const share = Math.min(1, CHARACTERS.author / sum(taken.map(({ text }) => text.length)));
  const told = texts.filter(({ language }) => language !== UNDETERMINED);
  const commonest = byFrequency(told.map(({ language }) => baseOf(language))).at(0);
  return {
    text: taken.map(({ text }) => text.slice(0, Math.ceil(share * text.length))).join(' '),
    language: commonest?.[0] ?? UNDETERMINED,
  };
}

export const openingOf = ({ text, language }: Sample): Sample => ({
  text: text.slice(0, CHARACTERS.text),
  language,
});

export function registerOf(writing: Writing, model: RegisterModel): Register {
  const text = tokenise(writing);
  return registerFrom(termRatesOf(text), text.language === 'en', model);
}

const noiseOf = (a: Register, b: Register, noiseWords: number): number =>
  2 + noiseWords / Math.max(a.words, 1) + noiseWords / Math.max(b.words, 1);

/** The mean squared difference, as a multiple of what one register's authors would show with so many words. */
export function registerDistance(
  a: Register,
  b: Register,
  model: RegisterModel,
): { distance: number; limits: Discriminants['limits'] } {
  const [first, second, { noiseWords, limits }] =
    a.english && b.english ? [a.english, b.english, model.english] : [a.other, b.other, model.other];
  const expected = noiseOf(a, b, noiseWords);
  return { distance: mean(first.map((value, axis) => (value - second[axis]) ** 2)) / expected, limits };
}

/** Whether two authors' texts, or a text and an author's, may be of one register. */
export function areAlike(
  a: Register,
  b: Register,
  what: keyof Discriminants['limits'],
  model: RegisterModel,
): boolean {
  const { distance, limits } = registerDistance(a, b, model);
  return distance <= limits[what];
}

/** How much more of a language model's wording a text has than an author's own texts, beside the noise at its length. */
export function machineExcess(text: Register, author: Register, { english }: RegisterModel): number {
  if (text.machine === undefined || author.machine === undefined) return 0;
  return (text.machine - author.machine) / Math.sqrt(noiseOf(text, author, english.noiseWords));
}

/** Some people's texts are so, and many machines' are not. It is a reason to withhold a name, and proves nothing. */
export const isMachineLike = (text: Register, author: Register, model: RegisterModel): boolean =>
  machineExcess(text, author, model) > model.machine.limit;
