import { defineTask } from '../core/compute.ts';
import { range } from '../math/lists.ts';
import { builtInProfiles, languageOf } from '../text/language/identify.ts';
import { profilesOf, type Specimen } from '../text/language/profiles.ts';
import { kinOf } from '../text/language/tags.ts';

export interface Trial {
  readonly truth: string;
  readonly answer: string;
  readonly characters: number;
}

/** Without texts to learn from, the built-in profiles answer. */
export interface Round {
  readonly learned?: readonly Specimen[];
  readonly tested: readonly Specimen[];
  readonly lengths: readonly number[];
}

const MOST_PIECES = 500;

export const identifyPieces = defineTask(
  'language.pieces',
  ({ learned, tested, lengths }: Round): Trial[] => {
    const profiles = learned ? profilesOf(learned) : builtInProfiles();
    return tested.flatMap(({ language: truth, text }) =>
      lengths.flatMap((characters) => {
        const count = Math.min(MOST_PIECES, Math.floor(text.length / characters));
        return range(count).map((piece) => {
          const from = piece * Math.floor(text.length / count);
          return { truth, characters, answer: languageOf(text.slice(from, from + characters), profiles) };
        });
      }),
    );
  },
);

export const isRight = ({ truth, answer }: Trial): boolean => kinOf(truth) === kinOf(answer);
