import { memoised } from '../../../core/memoised.ts';
import { counted } from '../../../core/wording.ts';
import { compareContents } from '../../../corpus/document.ts';
import type { Author } from '../../../representation/writers.ts';
import { isMachineLike, openingOf, registerOf, sampleOf, type Register } from '../../register/register.ts';
import { WEAK, type Ceiling } from '../ceilings.ts';
import { LEAST_AUTHORS } from '../sampling.ts';
import { kindsAmong } from './kinds.ts';
import { ceilingAt, misfitTo, type MisfitModel } from './misfit.ts';
import { profileOf, type Profile } from './profile.ts';

/** Whether a text, a candidate's known texts and the reference can be compared. */
export interface Fit {
  /** The reference authors who write the known texts' kind. Candidates with the same authors share one list. */
  readonly reference: readonly Author[];
  readonly ceilings: readonly Ceiling[];
}

const KINDS = 'the same language, medium, setting and period';

const UNLIKE_BOTH = {
  cause: 'reference of another kind',
  advice: `The reference texts seem to be of another kind than both the questioned text and the known texts. Any two texts of one kind would look alike beside them. Get reference texts by ${LEAST_AUTHORS} or more people, in ${KINDS} as the questioned text.`,
};
const UNLIKE_KNOWN = {
  cause: 'known texts unlike the reference',
  advice: `The known texts seem to be of another kind than the reference texts, so a similarity or a difference may be one of kind and not of author. Get known texts and reference texts in ${KINDS} as the questioned text.`,
};
const UNLIKE_TEXT = {
  cause: 'unlike the reference',
  advice: `The questioned text seems to be of another kind than the known and reference texts, so it would differ from the candidate’s writing whoever wrote it. Get known texts and reference texts in ${KINDS} as the questioned text.`,
};
const MAYBE_UNLIKE = {
  cause: 'possibly another kind of text',
  advice: `The questioned text may be of another kind than the known and reference texts, and one person’s writing differs from kind to kind. If it is, get known texts and reference texts in ${KINDS} as the questioned text.`,
};
const MAYBE_UNLIKE_BOTH: Ceiling = {
  most: WEAK,
  cause: 'reference possibly of another kind',
  advice: `The questioned text and the known texts both differ somewhat from the reference texts, so they may be alike in kind and not in author. Get reference texts in ${KINDS} as the questioned text.`,
};
const UNNATURAL: Ceiling = {
  most: 0,
  cause: 'unlike natural writing',
  advice:
    'The text’s wording is unlike the candidate’s and the reference authors’ in the way that a language model’s is. Some people write so, and this does not show how it was made, but such wording can hide any writer’s habits. Get a text that is surely in its writer’s own words.',
};

const tooFew = (authors: number): Ceiling => ({
  most: 0,
  cause: 'too few reference authors of the kind',
  advice: `The reference holds several kinds of text, and only ${counted(authors, 'author')} of the known texts’ kind. A validation needs at least ${LEAST_AUTHORS}. Add texts by more people, in ${KINDS} as the questioned text.`,
});

/** The reference alone is sorted into kinds, and the known texts choose among those. No questioned text has a say. */
export function fitTo(
  reference: readonly Author[],
  model: MisfitModel,
): (text: Author, candidate: Author) => Fit {
  const profile = memoised(({ texts }: Author): Profile => profileOf(texts));
  const sorted = reference.toSorted((a, b) => compareContents(a.texts[0], b.texts[0]));
  const kinds = kindsAmong(sorted.map(profile), model).map((members, number) => {
    const misfit = misfitTo(members, model);
    return { number, members, misfitOf: memoised((own: Author) => misfit(profile(own))) };
  });
  const authorsOf = memoised((numbers: string): Author[] => {
    const members = new Set(numbers.split(',').flatMap((number) => kinds[Number(number)].members));
    return reference.filter((author) => members.has(profile(author)));
  });
  const textRegister = memoised(({ texts }: Author): Register =>
    registerOf(openingOf(sampleOf(texts)), model.registers),
  );
  const knownRegister = memoised(({ texts }: Author): Register =>
    registerOf(sampleOf(texts), model.registers),
  );
  const usualRegister = memoised((authors: readonly Author[]): Register => {
    const texts = authors.map(({ texts: [first] }) => first).sort(compareContents);
    return registerOf(sampleOf(texts), model.registers);
  });

  return (text, candidate) => {
    const least = Math.min(...kinds.map(({ misfitOf }) => misfitOf(candidate).odds));
    const fitting = kinds.filter(
      ({ misfitOf }) => misfitOf(candidate).odds <= Math.max(least, model.known.doubtful),
    );
    const authors = authorsOf(fitting.map(({ number }) => number).join());
    const ofKnown = ceilingAt(least, model.known);
    const textMisfit = Math.min(...fitting.map(({ misfitOf }) => misfitOf(text).odds));
    const excess = Math.min(
      ...fitting.map(({ misfitOf }) => misfitOf(candidate).excess + misfitOf(text).excess),
    );
    const ofText = ceilingAt(textMisfit, model.questioned);
    const against = ceilingAt(textMisfit, { ...model.questioned, doubtful: model.wary });
    const unlike = ofKnown === Infinity ? UNLIKE_TEXT : ofText === Infinity ? UNLIKE_KNOWN : UNLIKE_BOTH;
    const most = Math.min(ofKnown, ofText);
    const natural = [knownRegister(candidate), usualRegister(authors)];
    const ceilings = [
      most < Infinity && { ...unlike, most },
      against > 0 && against < most && { ...MAYBE_UNLIKE, most: against, isOneWay: true },
      most === Infinity && excess > model.together && MAYBE_UNLIKE_BOTH,
      authors.length < LEAST_AUTHORS && tooFew(authors.length),
      natural.every((own) => isMachineLike(textRegister(text), own, model.registers)) && UNNATURAL,
    ];
    return { reference: authors, ceilings: ceilings.filter((ceiling) => ceiling !== false) };
  };
}
