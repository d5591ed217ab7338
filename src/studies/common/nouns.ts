import { isByLabel, type LabelOptions } from '../../corpus/labels.ts';

/** What a study calls the candidates. */
export type Nouns = Readonly<Record<'one' | 'many' | 'One' | 'Many' | 'any', string>>;

export const AUTHORS: Nouns = {
  one: 'author',
  many: 'authors',
  One: 'Author',
  Many: 'Authors',
  any: 'an author',
};
export const CLASSES: Nouns = {
  one: 'class',
  many: 'classes',
  One: 'Class',
  Many: 'Classes',
  any: 'a class',
};

export const nounsOf = (options: LabelOptions): Nouns => (isByLabel(options) ? CLASSES : AUTHORS);

/** Sentences that hold only of people's styles. */
export const ofWriters = (nouns: Nouns, ...lines: string[]): string[] => (nouns === AUTHORS ? lines : []);
