import { z } from 'zod';
import { unite } from '../../features/keys.ts';
import { dot } from '../../math/statistics.ts';
import { VALUES, type View } from '../../representation/view.ts';
import type { Frame } from './method.ts';

// What the methods' stored forms are made of. `docs/classification.md` states the format: a change needs a new version.

const arrayOf = <Own extends Int32Array | Float32Array | Float64Array>(
  type: new (length: number) => Own,
): z.ZodType<Own> =>
  z.custom<Own>(
    (value) => value instanceof type && value.every(Number.isFinite),
    `expected finite numbers in a ${type.name}`,
  );

export const INTEGERS = arrayOf<Int32Array>(Int32Array);
export const SINGLES = arrayOf<Float32Array>(Float32Array);
export const DOUBLES = arrayOf<Float64Array>(Float64Array);
export const MISFIT = 'its sizes do not agree with the items or the labels';

/** A stored form from which working structures are built again. Writing leaves out whatever the schema does not name. */
export const rebuilt = <Stored, Working>(
  stored: z.ZodType<Stored>,
  decode: (stored: Stored) => Working,
  encode: (working: Working) => Stored,
): z.ZodType<Working> => z.codec(stored, z.custom<Working>(), { decode, encode });

export const storedView = ({ settings }: Frame): z.ZodType<View> =>
  rebuilt(
    z.object({
      feature: z.enum(settings.features.map(({ id }) => id)),
      values: z.enum([...VALUES, 'cube-root-rates']),
      unit: z.boolean().optional(),
      keys: INTEGERS,
      scale: SINGLES,
      shift: SINGLES,
    }),
    ({ keys, ...view }): View => ({
      ...view,
      index: unite([keys]).index,
      shiftSquare: dot(view.shift, view.shift),
    }),
    (view) => ({ ...view, keys: view.index.keys }),
  ).refine(
    ({ index, scale, shift }) => index.keys.length === 2 * scale.length && shift.length === scale.length,
    MISFIT,
  );

/** Scores that start from a bias for each class, to which each layer adds. */
export const storedLayers = <Layer>(
  { classCount }: Frame,
  layer: z.ZodType<Layer>,
): z.ZodType<{ layers: readonly Layer[]; bias: Float64Array }> =>
  z.object({ layers: z.array(layer), bias: DOUBLES.refine(({ length }) => length === classCount, MISFIT) });
