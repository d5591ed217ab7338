import { LANGUAGES } from '../../lang/languages.ts';
import { emoticonsOf } from '../../text/emoticons.ts';
import { WIDEST_WRAP } from '../../text/normalise.ts';
import { tokenise } from '../../text/text.ts';
import { choicesOfFaces } from './faces.ts';
import { choicesOfFormulae } from './formulae.ts';
import { choicesOfVariables, type Choice } from './habit.ts';
import { MARKS } from './marks.ts';
import { choicesOfMisspellings, type Misspellings } from './misspellings.ts';
import { choicesOfSpellings } from './spellings.ts';
import { typedFinder, withStraightQuotes } from './typed.ts';

/** The habits that are looked for. No questioned text has a say in it. */
export interface Inventory {
  /** That of most of the known writing. A single message is too short to tell its own. */
  readonly language: string;
  readonly misspellings: Misspellings;
  /** The variants of each habit that the analyst gave. */
  readonly typed: readonly (readonly string[])[];
}

export interface Lines {
  readonly text: string;
  readonly isWrapped?: boolean;
}

/** Addresses, paths, markup and code, whose marks are not the writer's choice. */
const NOT_PROSE = /(?<!\S)(?=\S{0,200}?(?:\w@\w|:\/\/|www\.|\w[=_\\(]\w|<[#/\w]+>))\S+|`[^`\n]{1,200}`/g;
const BLANK = '\ufffc';

const blanked = (match: string): string => BLANK.repeat(match.length);

/** The text with nothing in it but the writer's prose, and with every place where it was. */
export function proseIn({ text, isWrapped }: Lines): string {
  // Wrapped lines with no blank one among them were taken for paragraphs.
  const areWraps = isWrapped && text.split('\n').every(({ length }) => length <= WIDEST_WRAP);
  return withStraightQuotes(areWraps ? text.replaceAll('\n', ' ') : text).replace(NOT_PROSE, blanked);
}

/** Makes the function that finds every choice in a text. */
export function choiceFinder({ language, misspellings, typed }: Inventory): (text: Lines) => Choice[] {
  const { variation = {} } = LANGUAGES[language] ?? {};
  const variables = [...MARKS, ...(variation.variables ?? [])];
  const finders = typed.map(typedFinder);
  return (lines) => {
    const prose = proseIn(lines);
    const emoticons = emoticonsOf(prose);
    let end = 0;
    const pieces = emoticons.map(
      (face) => prose.slice(end, ((end = face.end), face.start)) + blanked(face.form),
    );
    const plain = pieces.join('') + prose.slice(end);
    const text = tokenise({ text: plain, language });
    return [
      ...choicesOfSpellings(text, variation),
      ...choicesOfMisspellings(text, misspellings),
      ...choicesOfFormulae(plain, variation),
      ...choicesOfVariables(plain, variables),
      ...choicesOfFaces(prose, emoticons),
      ...finders.flatMap((find) => find(withStraightQuotes(lines.text))),
    ];
  };
}
