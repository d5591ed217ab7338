import { functionWordTest } from './function-words.ts';
import { CLASSES, KEPT, NAME, maskClass } from './mask.ts';
import { sentencesOf } from './sentences.ts';
import { tagsOf, type Tagged } from './tags.ts';
import { term } from './term.ts';
import { endOf, tokenise } from './text.ts';
import { perToken, type Token } from './token.ts';

/** How words are told to be topical: by the English tagger (POSNoise), by being rare (Stamatatos 2017), or not at all. */
export type Masking = 'tagger' | 'frequent-words' | 'none';

/** The part of masking that needs no other text. */
export interface MaskingRule {
  readonly masking: Masking;
  /** Whose function words are kept, where there is a list. */
  readonly language?: string;
}

/** Texts that are analysed as one, with what each token would be masked as. Tagging is slow, so it is done once. */
export interface Maskable {
  /** The texts, with a line feed between them. */
  readonly text: string;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** A number for each token's lower-cased spelling. */
  readonly spellings: Int32Array;
  /** An index into {@link CLASSES}, with {@link CLOSES} added at the end of a sentence. */
  readonly classes: Int32Array;
}

const CLOSES = 8;

/** Curly quotes are the editor's doing, not the writer's. */
export function straightened(unit: number): number {
  return unit === 0x2018 || unit === 0x2019 ? 0x27 : unit === 0x201c || unit === 0x201d ? 0x22 : unit;
}

/** A number for a token's lower-cased spelling, above those of the classes. */
export const spellingOf = perToken(({ lower, kind, form }: Token) => {
  const { low } =
    kind === 'mark' && form.length === 1
      ? term(String.fromCharCode(straightened(form.charCodeAt(0))))
      : lower;
  return (low >>> 2) + CLASSES.length;
});

/** In an alphabet, a word of one or two letters is grammar or shorthand. In Chinese it is any word. */
const isShort = perToken(({ form }) => /^[\p{Ll}\p{Lu}]{1,2}$/u.test(form));

export function toMaskable(
  excerpts: readonly string[],
  { masking, language }: MaskingRule,
  tagger: (excerpt: string) => Tagged[] = (excerpt) => tagsOf(excerpt, language),
): Maskable {
  const isFunctionWord = functionWordTest(language);
  const classOf = (token: Token, tag?: string): number =>
    masking === 'none' ? KEPT : maskClass(token, isShort(token) || isFunctionWord(token), tag);
  const [starts, ends, spellings, classes]: number[][] = [[], [], [], []];
  let offset = 0;
  for (const excerpt of excerpts) {
    const text = tokenise(language ? { text: excerpt, language } : excerpt);
    const tagged = masking === 'tagger' ? tagger(excerpt) : [];
    const first = classes.length;
    let at = 0;
    text.tokens.forEach((token, index) => {
      while (at < tagged.length - 1 && tagged[at].end <= text.starts[index]) at++;
      starts.push(offset + text.starts[index]);
      ends.push(offset + endOf(text, index));
      spellings.push(spellingOf(token));
      classes.push(classOf(token, tagged.at(at)?.tag));
    });
    for (const { last } of sentencesOf(text)) classes[first + last] += CLOSES;
    offset += excerpt.length + 1;
  }
  return {
    text: excerpts.join('\n'),
    starts: Int32Array.from(starts),
    ends: Int32Array.from(ends),
    spellings: Int32Array.from(spellings),
    classes: Int32Array.from(classes),
  };
}

export function classAt({ classes, spellings }: Maskable, index: number, kept: ReadonlySet<number>): number {
  const own = classes[index] % CLOSES;
  return own > NAME && kept.has(spellings[index]) ? KEPT : own;
}

export function isMasked(maskable: Maskable, index: number, kept: ReadonlySet<number>): boolean {
  return classAt(maskable, index, kept) !== KEPT;
}

export const closesSentence = ({ classes }: Maskable, index: number): boolean => classes[index] >= CLOSES;

/** Each sentence as written and as masked, for people to read. */
export function maskedSentences(
  maskable: Maskable,
  kept: ReadonlySet<number>,
): [written: string, masked: string][] {
  const { text, starts, ends } = maskable;
  const sentences: [string, string][] = [];
  let [first, masked] = [0, ''];
  starts.forEach((start, index) => {
    const own = classAt(maskable, index, kept);
    if (index > first && ends[index - 1] < start) masked += ' ';
    masked += own === KEPT ? text.slice(start, ends[index]) : `‹${CLASSES[own]}›`;
    if (!closesSentence(maskable, index)) return;
    sentences.push([text.slice(starts[first], ends[index]).replaceAll('\n', ' '), masked]);
    [first, masked] = [index + 1, ''];
  });
  return sentences;
}

export function maskedShare(maskable: Maskable, kept: ReadonlySet<number>): number {
  return (
    maskable.classes.filter((_, index) => isMasked(maskable, index, kept)).length / maskable.classes.length
  );
}
