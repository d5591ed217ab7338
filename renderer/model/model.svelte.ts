import type { Catalogue, OptionSchemas } from '../../src/api/catalogue.ts';
import { catalogue, optionsOf } from '../api/catalogue.ts';
import type { Options } from '../api/job.svelte.ts';
import { perCase } from '../case/per-case.svelte.ts';
import type { Lack } from '../study/texts.ts';

const SCHEMAS = optionsOf('attribute');

/** These have controls of their own. Every other option of the model is an advanced one. */
const PROMINENT = ['method', 'features', 'set', 'openSet', 'closedSet', 'texts', 'pool', 'spelling'];

const ALL_FEATURES = catalogue.families.flatMap(({ features }) => features.map(({ id }) => id));

const TOPICAL = catalogue.families.flatMap(({ features }) =>
  features.flatMap(({ id, isTopical }) => (isTopical ? id : [])),
);

const given = <Value>(entries: [string, Value][]): Record<string, Value> =>
  Object.fromEntries(entries.filter(([, value]) => value !== undefined));

/** The settings that Attribute, Evaluate and Ablate share. What is not set is left to the method. */
class Model {
  methodId = $state(String(SCHEMAS.method.default));
  /** Features' options, under names such as `char.ngrams.longest`. */
  set = $state<Record<string, unknown>>({});
  advanced = $state<Record<string, unknown>>({});
  #chosen = $state.raw<readonly string[]>();

  get method(): Catalogue['methods'][number] {
    const wanted = this.advanced.preset && this.methodId === 'auto' ? catalogue.topic.method : this.methodId;
    return catalogue.methods.find(({ id }) => id === wanted) ?? catalogue.methods[0];
  }

  get features(): readonly string[] {
    return this.#chosen ?? this.#usual;
  }

  /** The method's own features, which it may name by family. */
  get #usual(): string[] {
    const { features } = this.advanced.preset ? catalogue.topic : this.method.defaults;
    return ALL_FEATURES.filter(
      (id) => features.includes(id) || (!TOPICAL.includes(id) && features.includes(id.split('.')[0])),
    );
  }

  /** The options, showing the defaults that the method brings. */
  get schemas(): OptionSchemas {
    const { values, top } = this.method.defaults;
    return {
      ...SCHEMAS,
      values: { ...SCHEMAS.values, default: values },
      top: { ...SCHEMAS.top, default: top },
    };
  }

  get advancedNames(): string[] {
    return Object.keys(SCHEMAS).filter((name) => ![...PROMINENT, ...this.method.idle].includes(name));
  }

  get options(): Options {
    return {
      method: this.methodId,
      features: this.#chosen,
      set: given(Object.entries(this.set)),
      ...given(this.advancedNames.map((name) => [name, this.advanced[name]])),
    };
  }

  get isChanged(): boolean {
    return [this.#chosen, ...Object.values({ ...this.set, ...this.advanced })].some(
      (value) => value !== undefined,
    );
  }

  /** The families that the method leaves out of its own accord. */
  get switchedOff(): string[] {
    const isOff = ({ features }: Catalogue['families'][number]): boolean =>
      !features.some(({ id }) => this.#usual.includes(id));
    return this.#chosen ? [] : catalogue.families.filter(isOff).map(({ label }) => label);
  }

  get lack(): Lack | undefined {
    if (this.features.length > 0) return undefined;
    return { title: 'No features chosen', advice: 'Switch on at least one family of features.' };
  }

  choose(ids: readonly string[], isOn: boolean): void {
    const chosen = ALL_FEATURES.filter((id) => (ids.includes(id) ? isOn : this.features.includes(id)));
    this.#chosen = chosen.join() === this.#usual.join() ? undefined : chosen;
  }

  /** A family comes on with those of its features that the method usually takes, or else with all. */
  chooseFamily(ids: readonly string[], isOn: boolean): void {
    const usual = ids.filter((id) => this.#usual.includes(id));
    this.choose(isOn && usual.length > 0 ? usual : ids.filter((id) => !isOn || !TOPICAL.includes(id)), isOn);
  }

  /** Goes back to the method's own settings. */
  reset(): void {
    this.#chosen = undefined;
    this.set = {};
    this.advanced = {};
  }
}

export const model = perCase(() => new Model());
