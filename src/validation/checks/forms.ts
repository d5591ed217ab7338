import { listed } from '../../core/wording.ts';
import { compareContents, type Document } from '../../corpus/document.ts';
import { withRole } from '../../corpus/selection.ts';
import { groupBy } from '../../math/lists.ts';
import { conventionsIn } from './conventions.ts';
import { sideOf, type Finding } from './finding.ts';
import { templateMatcher, type Texts } from './templates.ts';

// A text's form is what a transcriber, an export or a single choice does to all of it at once. It changes hundreds of
// features, which every method counts as so many habits, so any two texts of one rare form seem to have one author.

const SAMPLED = 4000;
/** Of each text, where an author has enough of them. */
const LEAST_SAMPLED = 400;
/** A shorter text may lack capitals or punctuation by chance. */
const LEAST_CHARACTERS = 150;
const LEAST_USES = 3;
const LEAST_CAPITALS = 30;
const [LEAST_LINES, LONGEST_LINE] = [6, 120];
/** Less than once in so many characters is as good as never. */
const SPARSE = 500;
/** So many other authors of a form show what a stranger's text of that form looks like, unless it hides the writer. */
const ENOUGH_PEERS = 3;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
/** Whether there are more than so many matches. It looks no further. */
const exceeds = (text: string, pattern: RegExp, most: number): boolean =>
  text.split(pattern, Math.floor(most) + 2).length > Math.floor(most) + 1;
const recurs =
  (pattern: RegExp) =>
  (text: string): boolean =>
    exceeds(text, pattern, Math.max(LEAST_USES - 1, text.length / SPARSE));
const lacks = (text: string, pattern: RegExp): boolean =>
  text.length >= LEAST_CHARACTERS && !exceeds(text, pattern, text.length / SPARSE);

type Forms = Readonly<Record<string, (sample: string) => boolean>>;

/** These leave a text unlike its own writer's other texts. */
const HIDING: Forms = {
  'only capitals': (text) =>
    !exceeds(text, /\p{Ll}/u, text.length / 10) &&
    exceeds(text, /\p{Lu}/u, Math.max(LEAST_CAPITALS, text.length / 3)),
  'no punctuation': (text) => lacks(text, /\p{Terminal_Punctuation}/u),
  'codes of mail, such as “=20”': recurs(/=20|=[C-E][\dA-F]=[89AB][\dA-F]/),
  'escapes, such as “\\n”': recurs(/\\(?:n|u[\da-f]{4})/),
  'remains of HTML': recurs(/<\/(?:p|a|b|i|div|span)>|<br ?\/?>|&(?:nbsp|quot|#\d+);/),
  'garbled letters, such as “Ã©”': recurs(/Ã[\x80-\xbf]|â€|\ufffd/),
  'time stamps': recurs(/\[[^\]\n]{0,12}\d:\d\d[^\]\n]{0,8}\]|\n\(?(?:[\d/.-]{8,10},? )?\d\d?:\d\d/),
};
const FORMS: Forms = {
  ...HIDING,
  'no capitals': (text) => lacks(text, /(?!I\b)\p{Lu}/u) && exceeds(text, /\p{Ll}/u, text.length / 3),
  'marks of redaction': recurs(/\[\p{Lu}{4,}\]|█+/u),
  'line numbers': (text) =>
    exceeds(
      text,
      /\s\d{1,3}[.)]? (?=[^\d]{20,120}\s\d{1,3}[.)]? )/,
      Math.max(LEAST_LINES, text.length / LONGEST_LINE),
    ),
  'spaces before punctuation': (text) =>
    recurs(/ [.,](?!\S)/)(text) && count(text, / [.,](?!\S)/g) > 4 * count(text, /\p{L}[.,](?!\S)/gu),
};

function sampleOf(texts: Texts): string {
  const each = Math.max(LEAST_SAMPLED, SAMPLED / texts.length);
  let sample = '';
  for (let at = 0; at < texts.length && sample.length < SAMPLED; at++)
    sample += `${texts[at].text.slice(0, each)}\n`;
  return sample;
}

const among = (forms: Forms, sample: string): string[] =>
  Object.keys(forms).filter((form) => forms[form](sample));

/** The forms that some texts have, taken together. A convention of old spelling is one too. */
export function formsOf(texts: Texts): string[] {
  const sample = sampleOf(texts);
  return [...among(FORMS, sample), ...conventionsIn(sample)];
}

/** The forms that set texts apart from others as a kind does. */
export const hidingFormsOf = (texts: Texts): string[] => among(HIDING, sampleOf(texts));

export const hasForm = (text: string, form: 'no capitals' | 'only capitals'): boolean =>
  FORMS[form](sampleOf([{ text }]));

interface Side {
  readonly name: string;
  readonly texts: readonly Document[];
  readonly forms: readonly string[];
}

function sidesOf(documents: readonly Document[]): Side[] {
  const texts = [...withRole(documents, 'known'), ...withRole(documents, 'reference')];
  return [...groupBy(texts, sideOf)].map(([name, own]) => {
    const sorted = own.toSorted(compareContents);
    return { name, texts: sorted, forms: formsOf(sorted) };
  });
}

/** Tells whether a form is one that too few authors have, besides this one. */
function rarityAmong(sides: readonly Side[]): (form: string, side: Side) => boolean {
  const users = groupBy(
    sides.flatMap(({ forms }) => forms),
    (form) => form,
  );
  const half = (sides.length - 1) / 2;
  return (form, { forms }) =>
    (users.get(form)?.length ?? 0) - Number(forms.includes(form)) <
    (form in HIDING ? half : Math.min(ENOUGH_PEERS, half));
}

/** Whether a text has a candidate's rare form or template, or one of the two has a form that hides the writer. */
export type FormBearing = 'sharedForm' | 'otherForm' | 'template';

/** Gives the bearing of form on a questioned text, or on a pool of them. */
export function formBearing(
  documents: readonly Document[],
): (texts: Texts, candidate: string) => FormBearing[] {
  const sides = sidesOf(documents);
  const named = new Map(sides.map((side) => [side.name, side]));
  const isRare = rarityAmong(sides);
  const hasTemplate = templateMatcher(new Map(sides.map(({ name, texts }) => [name, texts])));
  return (texts, candidate) => {
    const side = named.get(candidate);
    if (!side) return [];
    const own = (side.forms.length > 0 ? formsOf : hidingFormsOf)(texts);
    if (own.some((form) => side.forms.includes(form) && isRare(form, side))) return ['sharedForm'];
    const shown = sampleOf(texts).length >= LEAST_CHARACTERS ? side.forms : [];
    if ([...own, ...shown].some((form) => form in HIDING && isRare(form, side))) return ['otherForm'];
    return hasTemplate(texts, candidate) ? ['template'] : [];
  };
}

/** Conventions of spelling have a finding of their own. */
export function formFindings(documents: readonly Document[]): Finding[] {
  const sides = sidesOf(documents);
  const isRare = rarityAmong(sides);
  return sides.flatMap((side) => {
    const told = side.forms.filter((form) => form in FORMS && isRare(form, side));
    const finding = `The texts of ${side.name} have ${listed(told)}, as those of few other authors or none do. Any text of that form would come near them.`;
    return told.length > 0 && side.texts[0].role === 'known'
      ? { kind: 'form', finding, documents: side.texts }
      : [];
  });
}
