import type { z } from 'zod';
import { auto } from './auto.ts';
import { centroidDelta, shrunkenCentroids } from './centroids.ts';
import { cosineDelta, delta } from './delta.ts';
import { nearestNeighbours } from './knn.ts';
import type { Method } from './method.ts';
import { mostellerWallace } from './mosteller-wallace.ts';
import { booleanBayes, naiveBayes } from './naive-bayes.ts';
import { lowestPerplexity } from './perplexity.ts';
import { supportVectors } from './svm.ts';
import { topicSvm } from './topic-svm.ts';

export const METHODS: readonly Method[] = [
  auto,
  naiveBayes,
  booleanBayes,
  delta,
  cosineDelta,
  centroidDelta,
  shrunkenCentroids,
  nearestNeighbours,
  supportVectors,
  topicSvm,
  lowestPerplexity,
  mostellerWallace,
];

export function methodById(id: string): Method {
  const method = METHODS.find((candidate) => candidate.id === id);
  if (!method) throw new Error(`There is no method "${id}".`);
  return method;
}

/** The options of all the methods. Two that share one declare it alike. */
export const METHOD_OPTIONS = Object.assign({}, ...METHODS.map(({ options }) => options)) as Record<
  never,
  z.ZodType
>;

/** The options that belong to other methods, and have no effect on this one. */
export const idleOptions = ({ options = {} }: Method): string[] =>
  Object.keys(METHOD_OPTIONS).filter((name) => !(name in options));
