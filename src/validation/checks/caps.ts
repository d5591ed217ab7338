import { advised } from '../../core/advice.ts';
import type { Compute } from '../../core/compute.ts';
import { contentKey, type Document } from '../../corpus/document.ts';
import { withRole } from '../../corpus/selection.ts';
import { groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import type { Cap } from '../verdict.ts';
import { LEAST_QUESTIONED_WORDS, knownWordsOf } from './amounts.ts';
import { LEAST_MESSAGE_WORDS } from './copies.ts';
import { FIXES, sideOf, type FindingKind } from './finding.ts';
import { formBearing, type FormBearing } from './forms.ts';
import { foreignFinder } from './language-fit.ts';
import { ocrBearing } from './ocr.ts';
import { passagesIn } from './passages.ts';
import { surveyOf, type Survey } from './survey.ts';
import { sourceMatcher } from './typography.ts';

/** The highest probability of an answer that has something milder against it. */
const LOWERED = 0.9;
/** A text that shares so much of itself with others is as good as a copy. */
const LARGELY = 0.5;
/** So much of a candidate's own words can make them the nearest to anyone who quotes them. */
const DRAWING = 0.05;
/** Little text by so large a share of the candidates bears on every answer. One among many is no likely rival. */
const TELLING_SHARE = 1 / 5;
/** Passages under two names blur a candidate from this share of their known words. */
const BLURRING = 0.05;

const about = (cause: (candidate: string) => string): Pick<Cap, 'cause' | 'soleCause'> => ({
  cause: cause('nearest candidate'),
  soleCause: cause('candidate'),
});

/** Every cap that the checks set, with the kind of finding that it follows from. */
const CAPS = {
  copy: {
    kind: 'duplicate',
    most: 0,
    cause: 'a copy of a known or reference text',
    advice: 'A text cannot be tested against itself. Remove the other copy, and attribute again.',
  },
  borrowed: {
    kind: 'shared-passage',
    most: 0,
    cause: 'largely the same words as known or reference text',
    advice: `Shared wording shows copying, and not who wrote the text. ${FIXES['shared-passage']}`,
  },
  quoted: {
    kind: 'shared-passage',
    most: 0,
    ...about((candidate) => `a long passage that the ${candidate}’s known texts have too`),
    advice: `Anyone can quote them. ${FIXES['shared-passage']}`,
  },
  foreign: {
    kind: 'languages',
    most: 0,
    isUnlike: true,
    ...about((candidate) => `not in the language or script of the ${candidate}’s known texts`),
    advice: `Style cannot be compared across languages. Get known texts by every candidate in the text’s language, or ${advised('language')}.`,
  },
  alone: {
    kind: 'languages',
    most: 0,
    ...about((candidate) => `only the ${candidate} has known texts in this language`),
    advice:
      'Anyone’s text in this language would come nearest to them. Get known texts by the other candidates in the same language.',
  },
  scanned: {
    kind: 'ocr',
    most: 0,
    cause: 'uncorrected OCR in both the text and the nearest candidate’s known texts',
    advice: `The same misreadings would pass for shared habits. ${FIXES.ocr}`,
  },
  edition: {
    kind: 'spelling',
    most: 0,
    ...about(
      (candidate) => `spelling conventions that the text shares with the ${candidate} and not with all`,
    ),
    advice: `The answer would name the editor, and not the author. ${FIXES.spelling}`,
  },
  template: {
    kind: 'form',
    most: 0,
    ...about(
      (candidate) =>
        `labels, links, figures or set phrases that recur in the ${candidate}’s texts and in few others`,
    ),
    advice:
      'Anyone who fills in the same form or uses the same system would come near. Exclude them from every text.',
  },
  otherForm: {
    kind: 'form',
    most: 0,
    ...about(
      (candidate) =>
        `a form, such as only capitals or no punctuation, in which the text and the ${candidate}’s differ`,
    ),
    advice:
      'It hides who wrote a text. Get the texts as they were written, or texts of one form by every candidate.',
  },
  sharedForm: {
    kind: 'form',
    most: 0,
    ...about(
      (candidate) =>
        `a form, such as no capitals or no punctuation, that the text shares with the ${candidate} and few others`,
    ),
    advice: `A transcriber or an export may have made it, and anyone’s text of that form would come near. ${FIXES.form}`,
  },
  ocr: {
    kind: 'ocr',
    most: LOWERED,
    cause: 'uncorrected OCR in the text',
    advice: `Its spelling and punctuation may not be the writer’s. ${FIXES.ocr}`,
  },
  comparedOcr: {
    kind: 'ocr',
    most: LOWERED,
    cause: 'uncorrected OCR in known or reference texts',
    advice: `Their spelling and punctuation may not be their writers’. ${FIXES.ocr}`,
  },
  unmatched: {
    kind: 'languages',
    most: LOWERED,
    cause: 'some candidates have no known texts in this language',
    advice: 'They could not be compared. Get known texts by them in the text’s language.',
  },
  passage: {
    kind: 'shared-passage',
    most: LOWERED,
    cause: 'a passage shared with known or reference text',
    advice: `It draws the text towards that author, whoever copied it. ${FIXES['shared-passage']}`,
  },
  name: {
    kind: 'name',
    most: LOWERED,
    cause: 'a candidate’s name in the text',
    advice: `Anyone can write a name. ${FIXES.name}`,
  },
  typography: {
    kind: 'typography',
    most: LOWERED,
    ...about((candidate) => `typography that the text shares with the ${candidate} and not with all`),
    advice: `It may come from a program or a publisher. ${FIXES.typography}`,
  },
  short: {
    kind: 'short-text',
    most: LOWERED,
    cause: `fewer than ${LEAST_QUESTIONED_WORDS} words`,
    advice: `So short a text shows few habits. ${FIXES['short-text']}`,
  },
  little: {
    kind: 'little-known',
    most: LOWERED,
    cause: 'little known text by a candidate',
    advice: `Their habits are not well known. ${FIXES['little-known']}`,
  },
  single: {
    kind: 'little-known',
    most: LOWERED,
    ...about((candidate) => `only one known text by the ${candidate}`),
    advice: 'One text cannot show which habits hold from subject to subject. Add others by them.',
  },
  unequal: {
    kind: 'unequal',
    most: LOWERED,
    ...about((candidate) => `far more or far less known text by the ${candidate} than by another`),
    advice: `A method can lean to the author whom it knows best. ${FIXES.unequal}`,
  },
  doubled: {
    kind: 'duplicate',
    most: LOWERED,
    ...about((candidate) => `a known text of the ${candidate} is also under another name`),
    advice: `One of the two names is wrong. ${FIXES.duplicate}`,
  },
  blurred: {
    kind: 'shared-passage',
    most: LOWERED,
    ...about((candidate) => `known passages of the ${candidate} are also under another name`),
    advice: `They may not be that candidate’s own words. ${FIXES['shared-passage']}`,
  },
} as const satisfies Record<string, Cap & { kind: FindingKind }>;

export const capOfForm = (bearing: FormBearing): Cap => CAPS[bearing];

/** The kinds of finding behind the caps that have these causes. */
export function kindsBehind(causes: readonly unknown[]): Set<FindingKind> {
  const given = new Set(causes);
  return new Set(Object.values(CAPS).flatMap(({ cause, kind }) => (given.has(cause) ? kind : [])));
}

/** The caps on the answer for one text, given its nearest candidate. */
export type CapsOf = (text: Document, nearest: string) => Cap[];

const ofKnown = (documents: readonly Document[]): string[] =>
  withRole(documents, 'known').map(({ author }) => author);

/** The candidates who have a text, or much wording, that is also given as someone else's. */
function muddledIn(
  { settled, index }: Survey,
  candidates: ReadonlyMap<string, readonly Document[]>,
): { doubled: Set<string>; blurred: Set<string> } {
  const texts = settled.map(({ document }) => document);
  const telling = texts.filter(({ words }) => words >= LEAST_MESSAGE_WORDS);
  const copies = [...groupBy(telling, ({ hash }) => hash).values()];
  const doubled = copies.filter((own) => own.some(({ author }) => author !== own[0].author)).flat();
  const shares = settled.flatMap((profile) =>
    passagesIn(profile, index, settled).flatMap(({ partner, words }) =>
      ofKnown([profile.document, texts[partner]]).map((author) => ({ author, words })),
    ),
  );
  const wordsIn = (own: readonly { words: number }[] = []): number => sum(own.map(({ words }) => words));
  const blurred = [...groupBy(shares, ({ author }) => author)].filter(
    ([author, own]) => wordsIn(own) >= BLURRING * wordsIn(candidates.get(author)),
  );
  return { doubled: new Set(ofKnown(doubled)), blurred: new Set(blurred.map(([author]) => author)) };
}

/**
 * Compares each of `texts` with the known and reference texts among `documents`, and never with another questioned text.
 * A topic is rightly told by names and shared wording, so there only the language counts.
 */
export async function checkedCaps(
  documents: readonly Document[],
  texts: readonly Document[],
  compute: Compute,
  areTopics: boolean,
): Promise<CapsOf> {
  const known = withRole(documents, 'known').filter(({ text }) => text !== '');
  const candidates = groupBy(known, ({ author }) => author);
  const foreignTo = foreignFinder(candidates);
  if (areTopics) return (text, nearest) => (foreignTo(text).includes(nearest) ? [CAPS.foreign] : []);

  const survey = await surveyOf(documents, texts, compute, areTopics);
  const { settled, asked, index } = survey;
  const profiles = new Map(asked.map((profile) => [profile.document, profile]));
  const byLength = groupBy(settled, ({ document }) => document.words);
  const { doubled, blurred } = muddledIn(survey, candidates);
  const { little, dwarfed, most } = knownWordsOf(known);
  const unequal = new Set(most && dwarfed.length > 0 ? [most, ...dwarfed].map(({ author }) => author) : []);
  const hasOneText = (author: string): boolean =>
    candidates.get(author)?.every((own, _, [first]) => contentKey(own) === contentKey(first)) ?? false;
  const sharedWith = sourceMatcher(settled);
  const formOf = formBearing(documents);
  const ocrOf = ocrBearing(documents);
  return (text, nearest) => {
    const profile = profiles.get(text);
    if (!profile) throw new Error(`"${text.name}" was not among the texts that were checked.`);
    const passages = passagesIn(profile, index, settled);
    const shared = sum(passages.map(({ words }) => words));
    const quoted = passages.filter(({ partner }) => sideOf(settled[partner].document) === nearest);
    const isDrawn = sum(quoted.map(({ words }) => words)) >= DRAWING * text.words;
    const sources = sharedWith(profile, nearest);
    const isLargelyShared = shared > 0 && shared >= LARGELY * text.words;
    const isCopy =
      text.words >= LEAST_MESSAGE_WORDS &&
      byLength.get(text.words)?.some(({ document }) => contentKey(document) === contentKey(text));
    const foreign = foreignTo(text);
    if (foreign.includes(nearest)) return [CAPS.foreign];
    if (isCopy) return [CAPS.copy];
    return [
      shared > 0 && (isLargelyShared ? CAPS.borrowed : isDrawn ? CAPS.quoted : CAPS.passage),
      foreign.length > 0 && (foreign.length === candidates.size - 1 ? CAPS.alone : CAPS.unmatched),
      ...ocrOf(text, nearest).map((bearing) => CAPS[bearing]),
      profile.named.length > 0 && CAPS.name,
      ...(sources.includes('spelling') ? [CAPS.edition] : formOf([text], nearest).map(capOfForm)),
      sources.includes('typography') && CAPS.typography,
      text.words < LEAST_QUESTIONED_WORDS && CAPS.short,
      (little.length >= TELLING_SHARE * candidates.size || little.some(({ author }) => author === nearest)) &&
        CAPS.little,
      hasOneText(nearest) && CAPS.single,
      unequal.has(nearest) && CAPS.unequal,
      doubled.has(nearest) && CAPS.doubled,
      blurred.has(nearest) && CAPS.blurred,
    ].filter((cap) => cap !== false);
  };
}

/** Only the caps that withhold, for a study that gives no probability to lower. */
export async function withholdingCaps(
  documents: readonly Document[],
  texts: readonly Document[],
  compute: Compute,
): Promise<CapsOf> {
  const capsOf = await checkedCaps(documents, texts, compute, false);
  return (text, nearest) => capsOf(text, nearest).filter(({ most }) => most === 0);
}
