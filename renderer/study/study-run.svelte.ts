import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Result } from '../../src/studies/result.ts';
import type { OptionSchemas } from '../../src/api/catalogue.ts';
import { optionsOf } from '../api/catalogue.ts';
import { Job, startStudy, type Keeping, type Options } from '../api/job.svelte.ts';
import { current } from '../case/current.svelte.ts';
import { valuesPerCase } from '../case/per-case.svelte.ts';
import { ORIGINS } from '../results/origins.ts';

/** A result, with what it was made from. */
export interface Finding {
  /** `run` is its number in the case. */
  readonly result: Result & { readonly run?: number };
  readonly options: Options;
  readonly inputs?: string;
}

/** Compares plain data without writing it out, since an option may hold a whole file. */
function isSame(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return Object.is(a, b);
  return Object.keys({ ...a, ...b }).every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key)));
}

/** A study as the window runs it, with its last results. Made once in a module, it outlives its screen. */
export class StudyRun {
  readonly job = new Job();
  readonly #own: { values: Record<string, unknown> };
  /** The last result of each case, by its key. */
  readonly #findings = new SvelteMap<string | undefined, Finding>();
  /** The case and the options of the last job. */
  #asked = $state.raw<{ key?: string; name?: string; inputs?: string; options?: Options }>({});

  /**
   * @param shared The settings that are kept elsewhere.
   * @param usual Those of its own that each case starts with.
   */
  constructor(
    readonly study: string,
    private readonly shared: () => Options = () => ({}),
    usual: Options = {},
  ) {
    this.#own = valuesPerCase({ values: usual });
  }

  /** The settings that are this study's alone, in the open case. */
  get values(): Record<string, unknown> {
    return this.#own.values;
  }

  set values(values: Record<string, unknown>) {
    this.#own.values = values;
  }

  get schemas(): OptionSchemas {
    return optionsOf(this.study);
  }

  get options(): Options {
    return { ...this.shared(), ...this.values };
  }

  get finding(): Finding | undefined {
    return this.#findings.get(current.view?.key);
  }

  /** The name of the case that the job was started in, if that is not the open one. */
  get otherCase(): string | undefined {
    return this.#asked.key === current.view?.key ? undefined : this.#asked.name;
  }

  /** What is no longer as it was for the last result. */
  get changed(): 'texts' | 'settings' | undefined {
    if (!this.finding) return undefined;
    if (this.finding.inputs !== current.view?.inputs) return 'texts';
    return isSame(this.finding.options, this.options) ? undefined : 'settings';
  }

  async run(keeping?: Keeping, wanted = this.options): Promise<void> {
    const options: Options = $state.snapshot(wanted);
    const { key, name, inputs, spelling } = current.view ?? {};
    this.#asked = { key, name, inputs, options };
    const result = await this.job.run(startStudy(this.study, options, keeping));
    if (!result) return;
    ORIGINS.set(result, { study: this.study, options: { spelling, ...options } });
    this.#findings.set(key, { result, options, inputs });
  }

  /**
   * In an effect, runs a draft whenever the options or the texts change. Work under way is left to finish first, since
   * cancelling would end the threads that hold the counts and the trained model.
   */
  follow(options = this.options): void {
    const isAsked = this.#asked.inputs === current.view?.inputs && isSame(this.#asked.options, options);
    if (!isAsked && !this.job.isRunning) untrack(() => void this.run({ isDraft: true }, options));
  }
}
