import { LANGUAGES } from '../../lang/languages.ts';
import { compareStrings, groupBy, range } from '../../math/lists.ts';
import { functionWordTest, listedLanguage } from '../../text/function-words.ts';
import { sentencesOf } from '../../text/sentences.ts';
import { endOf, tokenise, type Span, type Text } from '../../text/text.ts';
import type { Token } from '../../text/token.ts';

/** The five features of Kupiec, Pedersen and Chen (1995), with the values that each can take. */
export const CLUES = {
  cue: ['none', 'heading', 'phrase'],
  place: ['opening', 'closing', 'middle'].flatMap((part) =>
    ['first', 'last', 'inner'].map((own) => `${part} ${own}`),
  ),
  theme: ['low', 'some', 'high'],
  capitals: ['none', 'name'],
  length: ['short', 'long'],
} as const;
export type Clue = keyof typeof CLUES;

export interface Candidate extends Span {
  readonly words: readonly string[];
  readonly values: Readonly<Record<Clue, string>>;
  /** The words of the text behind a value. */
  readonly grounds: Partial<Record<Clue, readonly string[]>>;
}

interface Prose {
  readonly text: string;
  readonly language: string;
  readonly isWrapped?: boolean;
}

const LONGEST_HEADING = 8;
const SHORT = 5;
const THEME_WORDS = 10;
/** The shares of the text that count as its opening and its close. */
const EDGE = 0.15;
/** In wrapped text, a shorter line is the last of its paragraph. */
const FULL_LINE = 45;

interface Placed extends Span {
  readonly tokens: readonly Token[];
  readonly own: string;
  readonly heading: string;
}

/** Plain text without blank lines keeps the ends of its wrapped lines, which end no paragraph. */
function paragraphsOf({ text, isWrapped }: Prose): Span[] {
  const paragraphs: Span[] = [];
  let [start, end] = [0, -1];
  for (const line of text.split('\n')) {
    end += line.length + 1;
    const isOpen = !/[.!?:。！？]["'”’)]*$/.test(line);
    const goesOn =
      isOpen && (/\p{Ll}/u.test(text.at(end + 1) ?? '') || (isWrapped && line.length >= FULL_LINE));
    if (goesOn && end < text.length) continue;
    paragraphs.push({ start, end });
    start = end + 1;
  }
  return paragraphs;
}

const wordsAmong = (tokens: readonly Token[]): Token[] => tokens.filter(({ kind }) => kind === 'word');

/** The sentences outside headings. A text that has nothing else gives its short lines. */
function placedSentences(prose: Prose): Placed[] {
  const paragraphs = paragraphsOf(prose).map(({ start, end }) => ({
    start,
    text: tokenise({ text: prose.text.slice(start, end), language: prose.language }),
  }));
  const looksLikeHeading = ({ wordCount, value }: Text): boolean =>
    wordCount <= LONGEST_HEADING && !/[.!?。！？]["'”’)]*$/.test(value);
  const hasBody = paragraphs.some(({ text }) => !looksLikeHeading(text));
  let heading = '';
  return paragraphs.flatMap(({ start, text }) => {
    if (hasBody && looksLikeHeading(text)) {
      heading = text.value;
      return [];
    }
    return sentencesOf(text).map(({ first, last }, at, all) => ({
      start: start + text.starts[first],
      end: start + endOf(text, last),
      tokens: wordsAmong(text.tokens.slice(first, last + 1)),
      own: at === 0 ? 'first' : at === all.length - 1 ? 'last' : 'inner',
      heading,
    }));
  });
}

/** The words that occur at least twice, the most frequent first. */
function recurring(tokens: readonly Token[]): string[] {
  return [...groupBy(tokens, ({ lower }) => lower.name)]
    .filter(([, uses]) => uses.length > 1)
    .sort(([a, x], [b, y]) => y.length - x.length || compareStrings(a, b))
    .map(([word]) => word);
}

/** A text's sentences, each with its five features. */
export function candidatesOf(prose: Prose): Candidate[] {
  const sentences = placedSentences(prose);
  const language = listedLanguage(tokenise({ text: prose.text.slice(0, 4000), language: prose.language }));
  const cues = LANGUAGES[language ?? '']?.cues;
  const isFunctionWord = functionWordTest(language);
  // Where there is no list, the shortest words of an alphabet stand in for the function words.
  const isContent = (token: Token): boolean =>
    !isFunctionWord(token) && !/^[\p{Ll}\p{Lu}]{1,2}$/u.test(token.form);
  const all = sentences.flatMap(({ tokens }) => tokens).filter(isContent);
  const theme = new Set(recurring(all).slice(0, THEME_WORDS));
  const small = new Set(all.filter(({ casing }) => casing === 'lower').map(({ lower }) => lower.name));
  const inner = sentences.flatMap(({ tokens }) => tokens.slice(1));
  const names = new Set(
    recurring(inner.filter((token) => isContent(token) && !small.has(token.lower.name))).slice(
      0,
      THEME_WORDS,
    ),
  );
  const themes = sentences.map(({ tokens }) =>
    [...new Set(tokens.map(({ lower }) => lower.name))].filter((word) => theme.has(word)),
  );
  const byTheme = range(sentences.length)
    .map((at) => themes[at].length)
    .sort((a, b) => b - a);
  const [high, some] = [0.1, 0.4].map((share) => byTheme[Math.floor(share * byTheme.length)]);
  return sentences.map(({ start, end, tokens, own, heading }, at) => {
    const words = tokens.map(({ lower }) => lower.name);
    const phrase = cues?.phrases.exec(words.join(' '))?.[0];
    const named = [...new Set(tokens.filter(({ lower }) => names.has(lower.name)).map(({ form }) => form))];
    const share = at / sentences.length;
    const values = {
      cue: phrase ? 'phrase' : cues?.headings.test(heading) ? 'heading' : 'none',
      place: `${share < EDGE ? 'opening' : (at + 1) / sentences.length > 1 - EDGE ? 'closing' : 'middle'} ${own}`,
      theme:
        themes[at].length === 0 || themes[at].length < some
          ? 'low'
          : themes[at].length >= high
            ? 'high'
            : 'some',
      capitals: named.length > 0 ? 'name' : 'none',
      length: words.length > SHORT ? 'long' : 'short',
    };
    return {
      start,
      end,
      words,
      values,
      grounds: { cue: [phrase ?? heading], theme: themes[at], capitals: named },
    };
  });
}
