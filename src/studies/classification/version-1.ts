import type { Settings } from '../../methods/attribution/method.ts';
import { optionsOf } from '../../methods/attribution/settings.ts';

// Version 1 of a saved classifier was a dump of the engine. Only what has since moved is named here. The rest is
// passed on, for the schema of version 2 to check or drop.

interface Layer {
  readonly view: { index: { keys: unknown } };
  readonly weights?: Float64Array | { values: unknown };
  readonly vectors?: { sparse: object; shifts: unknown };
  readonly markers?: { clumping: unknown }[];
  readonly models?: { discount: unknown; nodes: Int32Array }[];
}

type Model = Partial<Record<'layers' | 'parts' | 'spaces', Layer[]>> & {
  priors?: unknown;
  training?: { classes: unknown };
};

interface Fitted {
  readonly settings: Settings;
  readonly model: Model | Layer[];
  readonly calibration?: { rungs: { sharpness: unknown; floor: unknown }[] };
}

/** A node had five cells, led by its parent's offset, its token and its count. Two empty nodes came first. */
const ngramsOf = (nodes: Int32Array): Int32Array =>
  nodes.filter((_, at) => at >= 10 && at % 5 < 3).map((cell, at) => (at % 3 === 0 ? cell / 5 - 1 : cell));

const layerOf = ({ view, weights, vectors, markers, models, ...rest }: Layer): object => ({
  ...rest,
  ...vectors?.sparse,
  shifts: vectors?.shifts,
  view: { ...view, keys: view.index.keys },
  weights: weights instanceof Float64Array ? weights : weights?.values,
  markers: markers?.map((marker) => ({ ...marker, dispersion: marker.clumping })),
  models: models?.map(({ discount, nodes }) => ({ discount, ngrams: ngramsOf(nodes) })),
});

export function fromVersion1(old: { classifier?: Fitted; several: Fitted }): object {
  const { settings, model, calibration } = old.classifier ?? old.several;
  const own: Model = Array.isArray(model) ? { layers: model } : model;
  const layers = (own.layers ?? own.parts ?? own.spaces)?.map(layerOf);
  // The median score was not kept. One that is at the floor is read as unknown.
  const bins = calibration?.rungs.map((rung) => ({
    offsets: [],
    lapse: 0,
    ...rung,
    inverseTemperature: rung.sharpness,
    typical: rung.floor,
  }));
  const weights = { bias: own.priors, ...own, classes: own.training?.classes, layers };
  return { ...old, settings: optionsOf(settings), bins: bins ?? null, weights };
}
