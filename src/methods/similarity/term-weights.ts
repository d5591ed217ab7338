import { chooseFeatures } from '../../features/choices.ts';
import type { Counts } from '../../features/counts.ts';

// What was learned across many authors: how much each term says of its writer, and how little of the subject.

export const FEATURES = chooseFeatures([
  'char.ngrams',
  'char.shapes',
  'lexical.words',
  'lexical.ngrams',
  'pos.masked',
]);

/** One feature's common terms, by half of their key, and the weight of any other. */
export interface FeatureWeights {
  readonly common: ReadonlyMap<number, number>;
  readonly other: number;
}
export type TermWeights = Readonly<Record<string, FeatureWeights>>;

/** As a file holds them, in base64: four bytes of each key, and a byte for the log of each weight. */
export type StoredWeights = Readonly<Record<string, { keys: string; weights: string; other: number }>>;

const STEPS_A_DOUBLING = 16;
const toByte = (weight: number): number =>
  Math.max(0, Math.min(255, Math.round(128 + STEPS_A_DOUBLING * Math.log2(weight))));
const fromByte = (byte: number): number => 2 ** ((byte - 128) / STEPS_A_DOUBLING);

export function storedWeights(weights: TermWeights): StoredWeights {
  const entries = Object.entries(weights).map(([feature, { common, other }]) => {
    const keys = Buffer.alloc(4 * common.size);
    [...common.keys()].forEach((key, at) => keys.writeInt32LE(key, 4 * at));
    const bytes = Buffer.from([...common.values()].map(toByte));
    return [
      feature,
      { keys: keys.toString('base64'), weights: bytes.toString('base64'), other: fromByte(toByte(other)) },
    ] as const;
  });
  return Object.fromEntries(entries);
}

export function weightsFrom(stored: StoredWeights): TermWeights {
  const entries = Object.entries(stored).map(([feature, { keys, weights, other }]) => {
    const bytes = Buffer.from(keys, 'base64');
    const common = Array.from(
      Buffer.from(weights, 'base64'),
      (byte, at) => [bytes.readInt32LE(4 * at), fromByte(byte)] as const,
    );
    return [feature, { common: new Map(common), other }] as const;
  });
  return Object.fromEntries(entries);
}

export const keyOfColumn = ({ keys }: Counts, column: number): number => keys[2 * column];
