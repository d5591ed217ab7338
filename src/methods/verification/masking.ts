import { functionWordTest, listedLanguage } from '../../text/function-words.ts';
import { sentencesOf } from '../../text/sentences.ts';
import { tagsOf, type Tagged } from '../../text/tags.ts';
import { term } from '../../text/term.ts';
import { endOf, tokenise } from '../../text/text.ts';
import { perToken, type Token } from '../../text/token.ts';
import { END, UNKNOWN } from '../ngram/kneser-ney.ts';

/** How words are told to be topical: by the English tagger (POSNoise), by being rare (Stamatatos 2017), or not at all. */
export type Masking = 'tagger' | 'frequent-words' | 'none';

/** The part of masking that needs no other text. */
export interface Marking {
  readonly masking: Masking;
  /** Whose function words are kept, where there is a list. */
  readonly language?: string;
}

/** Texts that are analysed as one, with what each token would be masked as. Tagging is slow, so it is done once. */
export interface Marked {
  /** The texts, with a line feed between them. */
  readonly text: string;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** A number for each token's lower-cased spelling. */
  readonly spellings: Int32Array;
  /** An index into {@link CLASSES}, with {@link CLOSES} added at the end of a sentence. */
  readonly marks: Int32Array;
}

/** All that a method sees of a text. */
export interface Masked {
  /** Lower-cased, with {@link END} after each sentence. */
  readonly tokens: Int32Array;
  /** With their case and spacing. A masked word is one character. */
  readonly characters: Int32Array;
  /** Punctuation and spacing, with each run of letters as one character that tells only its case. */
  readonly shapes: Int32Array;
}

const CLASSES = ['', 'number', 'name', 'noun', 'verb', 'adjective', 'word', 'Word'];
const [KEPT, NUMBER, NAME, NOUN, VERB, ADJECTIVE, WORD, CAPITALISED] = CLASSES.keys();
const CLOSES = 8;
const BY_TAG: Partial<Record<string, number>> = { PROPN: NAME, NOUN, VERB, ADJ: ADJECTIVE };
const TOPIC_FREE_TAGS = new Set(['ADV', 'INTJ', 'AUX', 'ADP', 'PRON', 'DET', 'SCONJ', 'CCONJ']);
const PRIVATE_USE = 0xe000;
/** A word that fewer authors use may be the subject of one exchange. */
const LEAST_USERS = 3;
const OPENING_CHARACTERS = 2000;

/** Curly quotes are the editor's doing, not the writer's. */
function straightened(unit: number): number {
  return unit === 0x2018 || unit === 0x2019 ? 0x27 : unit === 0x201c || unit === 0x201d ? 0x22 : unit;
}

export const spellingOf = perToken(({ lower, kind, form }: Token) => {
  const { low } =
    kind === 'mark' && form.length === 1
      ? term(String.fromCharCode(straightened(form.charCodeAt(0))))
      : lower;
  return (low >>> 2) + UNKNOWN + CLASSES.length;
});

/** In an alphabet, a word of one or two letters is grammar or shorthand. In Chinese it is any word. */
const isShort = perToken(({ form }) => /^[\p{Ll}\p{Lu}]{1,2}$/u.test(form));

/** The language that most of the texts are in, if it has a list of function words. */
export function languageOf(texts: readonly { text: string; language: string }[]): string | undefined {
  const languages = texts.map(({ text, language }) =>
    listedLanguage(tokenise({ text: text.slice(0, OPENING_CHARACTERS), language })),
  );
  return languages.find((one) => 2 * languages.filter((other) => other === one).length > texts.length);
}

export function mark(
  parts: readonly string[],
  { masking, language }: Marking,
  tagger: (part: string) => Tagged[] = (part) => tagsOf(part, language),
): Marked {
  const isFunctionWord = functionWordTest(language);
  const isContent = (token: Token): boolean =>
    token.kind === 'word' && !isShort(token) && !isFunctionWord(token);
  function classOf(token: Token, tag: string): number {
    if (masking === 'none') return KEPT;
    if (token.kind === 'number') return NUMBER;
    if (!isContent(token) || TOPIC_FREE_TAGS.has(tag)) return KEPT;
    return BY_TAG[tag] ?? (token.casing === 'lower' ? WORD : CAPITALISED);
  }
  const [starts, ends, spellings, marks]: number[][] = [[], [], [], []];
  let offset = 0;
  for (const part of parts) {
    const text = tokenise(language ? { text: part, language } : part);
    const tagged = masking === 'tagger' ? tagger(part) : [];
    const first = marks.length;
    let at = 0;
    text.tokens.forEach((token, index) => {
      while (at < tagged.length - 1 && tagged[at].end <= text.starts[index]) at++;
      starts.push(offset + text.starts[index]);
      ends.push(offset + endOf(text, index));
      spellings.push(spellingOf(token));
      marks.push(classOf(token, tagged.at(at)?.tag ?? ''));
    });
    for (const { last } of sentencesOf(text)) marks[first + last] += CLOSES;
    offset += part.length + 1;
  }
  return {
    text: parts.join('\n'),
    starts: Int32Array.from(starts),
    ends: Int32Array.from(ends),
    spellings: Int32Array.from(spellings),
    marks: Int32Array.from(marks),
  };
}

/** The spellings that the most authors use. What everyone writes is no one's topic, so these are not masked. */
export function widespread(authors: readonly Marked[], most: number): Set<number> {
  const uses = new Map<number, { users: number; count: number; last: number }>();
  authors.forEach(({ spellings }, author) => {
    for (const spelling of spellings) {
      let use = uses.get(spelling);
      if (!use) uses.set(spelling, (use = { users: 0, count: 0, last: -1 }));
      if (use.last !== author) use.users++;
      use.last = author;
      use.count++;
    }
  });
  const ranked = [...uses]
    .filter(([, { users }]) => users >= LEAST_USERS)
    .sort(([first, a], [second, b]) => b.users - a.users || b.count - a.count || first - second);
  return new Set(ranked.slice(0, most).map(([spelling]) => spelling));
}

function classAt({ marks, spellings }: Marked, index: number, kept: ReadonlySet<number>): number {
  const own = marks[index] % CLOSES;
  return own > NAME && kept.has(spellings[index]) ? KEPT : own;
}

export function isMasked(marked: Marked, index: number, kept: ReadonlySet<number>): boolean {
  return classAt(marked, index, kept) !== KEPT;
}

export const closesSentence = ({ marks }: Marked, index: number): boolean => marks[index] >= CLOSES;

const LETTERS = /(\p{Lu}(?![\p{L}\p{M}]))|(\p{Lu}[\p{L}\p{M}]*)|[\p{L}\p{M}]+/gu;

function shapesOf(text: string): Int32Array {
  const shape = text
    .replace(LETTERS, (_, initial, capitalised) => (initial ? 'I' : capitalised ? 'X' : 'x'))
    .replace(/\d/g, '0')
    .replaceAll('\n', ' ');
  return new Int32Array(shape.length).map((_, at) => straightened(shape.charCodeAt(at)));
}

export function mask(marked: Marked, kept: ReadonlySet<number>): Masked {
  const { text, starts, ends, spellings } = marked;
  const tokens = new Int32Array(2 * starts.length);
  const characters = new Int32Array(text.length);
  let [tokenCount, length] = [0, 0];
  for (let index = 0; index < starts.length; index++) {
    const own = classAt(marked, index, kept);
    tokens[tokenCount++] = own === KEPT ? spellings[index] : UNKNOWN + own;
    if (closesSentence(marked, index)) tokens[tokenCount++] = END;
    if (index > 0 && ends[index - 1] < starts[index]) characters[length++] = 0x20;
    if (own > NUMBER) characters[length++] = PRIVATE_USE + own;
    else {
      for (let at = starts[index]; at < ends[index]; at++) {
        const unit = straightened(text.charCodeAt(at));
        // How a number is punctuated is style; its digits are not.
        characters[length++] = own === NUMBER && !'.,:'.includes(text[at]) ? 0x30 : unit;
      }
    }
  }
  return {
    tokens: tokens.slice(0, tokenCount),
    characters: characters.slice(0, length),
    shapes: shapesOf(text),
  };
}

/** Each sentence as written and as masked, for people to read. */
export function maskedSentences(
  marked: Marked,
  kept: ReadonlySet<number>,
): [written: string, masked: string][] {
  const { text, starts, ends } = marked;
  const sentences: [string, string][] = [];
  let [first, masked] = [0, ''];
  starts.forEach((start, index) => {
    const own = classAt(marked, index, kept);
    if (index > first && ends[index - 1] < start) masked += ' ';
    masked += own === KEPT ? text.slice(start, ends[index]) : `‹${CLASSES[own]}›`;
    if (!closesSentence(marked, index)) return;
    sentences.push([text.slice(starts[first], ends[index]).replaceAll('\n', ' '), masked]);
    [first, masked] = [index + 1, ''];
  });
  return sentences;
}

export function maskedShare(marked: Marked, kept: ReadonlySet<number>): number {
  return marked.marks.filter((_, index) => isMasked(marked, index, kept)).length / marked.marks.length;
}
