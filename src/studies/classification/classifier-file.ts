import { z } from 'zod';
import { range } from '../../math/lists.ts';
import { linear, type LinearModel } from '../../methods/attribution/linear.ts';
import type { Settings } from '../../methods/attribution/method.ts';
import { methodById } from '../../methods/attribution/methods.ts';
import { modelOptions, optionsOf, settingsOf } from '../../methods/attribution/settings.ts';
import type { Calibrated } from '../../validation/training.ts';
import { spellingOption, type Spelling } from '../common/spelling.ts';
import type { ModelFormat } from '../model-file.ts';
import { fromVersion1 } from './version-1.ts';

/** All that is saved. It holds no text and no word: items are known by their hashes. */
export type Learned = {
  readonly labels: readonly string[];
  readonly texts: number;
  readonly spelling?: Spelling;
} & (
  | { readonly classifier: Calibrated }
  | { readonly several: { readonly settings: Settings; readonly model: LinearModel } }
);

const bin = z.object({
  words: z.number().positive(),
  offsets: z.array(z.number()),
  inverseTemperature: z.number().min(0),
  lapse: z.number().min(0).max(1),
  accuracy: z.number().min(0),
  floor: z.number(),
  typical: z.number(),
});

const outline = z
  .object({
    labels: z.array(z.string()).min(1),
    texts: z.int().min(1),
    settings: modelOptions,
    spelling: spellingOption.optional(),
    /** Null where a text may have several labels. */
    bins: z.array(bin).nullable(),
  })
  .refine(
    ({ labels, bins }) => (bins ?? []).every(({ offsets }) => [0, labels.length].includes(offsets.length)),
    'a bin needs an offset for each label, or none',
  );

/** `docs/classification.md` states the format. Each method gives the form of its own model. */
export const CLASSIFIER: ModelFormat<Learned> = {
  kind: 'classifier',
  fromVersion1,
  write({ labels, texts, spelling, ...rest }) {
    const { settings, model } = 'several' in rest ? rest.several : rest.classifier;
    const bins = 'several' in rest ? null : rest.classifier.calibration.bins;
    const stored = methodById(settings.method).stored({ settings, classCount: labels.length });
    return { labels, texts, settings: optionsOf(settings), spelling, bins, weights: z.encode(stored, model) };
  },
  read(stored) {
    const { labels, texts, spelling, bins, ...rest } = outline.parse(stored);
    const [settings, classCount] = [settingsOf(rest.settings), labels.length];
    const modelOf = <Model>(weights: z.ZodType<Model>): Model => z.object({ weights }).parse(stored).weights;
    const frame = { settings, classCount };
    if (!bins)
      return { labels, texts, spelling, several: { settings, model: modelOf(linear.stored(frame)) } };
    const model = modelOf(methodById(settings.method).stored(frame));
    const calibration = { bins, chance: 1 / classCount };
    return {
      labels,
      texts,
      spelling,
      classifier: { ...frame, model, present: range(classCount), calibration },
    };
  },
};
