import { characters } from './char.ts';
import { emoticons } from './emoticons.ts';
import type { Family, Feature } from './feature.ts';
import { lexical } from './lexical.ts';
import { partsOfSpeech } from './pos.ts';
import { SENTENCE_FEATURES } from './sentences.ts';
import { stylistic } from './stylistic.ts';

export const FAMILIES: readonly Family[] = [stylistic, lexical, partsOfSpeech, characters, emoticons];
export const FEATURES: readonly Feature[] = FAMILIES.flatMap((family) => family.features);

export function featureById(id: string): Feature {
  const feature = [...FEATURES, ...SENTENCE_FEATURES].find((candidate) => candidate.id === id);
  if (!feature) throw new Error(`There is no feature "${id}".`);
  return feature;
}

export function familyOf(featureId: string): string {
  return featureId.split('.')[0];
}

/** The features that a list of families and single features names, each once and in a fixed order. */
export function expandFeatures(names: readonly string[]): string[] {
  return FEATURES.filter(
    ({ id, isTopical }) => names.includes(id) || (!isTopical && names.includes(familyOf(id))),
  ).map(({ id }) => id);
}
