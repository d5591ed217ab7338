import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Result } from '../../src/studies/result.ts';
import type { OptionSchemas } from '../../src/api/catalogue.ts';
import type { RunningJob } from '../../src/api/job-registry.ts';
import { optionsOf } from '../api/catalogue.ts';
import { Job, startStudy, ticketFor, type Keeping, type Options, type Start } from '../api/job.svelte.ts';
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

interface Asked {
  readonly key?: string;
  readonly name?: string;
  readonly inputs?: string;
  readonly options: Options;
}

/** Those that modules made as the page loaded, which is in the same order every time. */
const RUNS: StudyRun[] = [];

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
  #asked = $state.raw<Partial<Asked>>({});

  /**
   * @param shared The settings that are kept elsewhere.
   * @param usual Those of its own that each case starts with.
   * @param isLookup True for one that is made on demand, and not as the page loads.
   */
  constructor(
    readonly study: string,
    private readonly shared: () => Options = () => ({}),
    usual: Options = {},
    isLookup = false,
  ) {
    this.#own = valuesPerCase({ values: usual });
    if (!isLookup) RUNS.push(this);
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
    const { key, name, inputs } = current.view ?? {};
    const place = RUNS.indexOf(this);
    const asker = keeping || place < 0 ? undefined : { place, key, name, inputs };
    await this.#watch(startStudy(this.study, options, keeping, asker), { key, name, inputs, options });
  }

  /** Hands a job from before a reload to the run that started it, if one did. */
  static resume({ job, about }: RunningJob): boolean {
    const asked = about as (Asked & { place: number }) | undefined;
    if (asked) void RUNS[asked.place].#watch(ticketFor(job), asked);
    return asked !== undefined;
  }

  async #watch(start: Start, asked: Asked): Promise<void> {
    const { key, inputs, options } = (this.#asked = asked);
    const result = await this.job.run(start);
    if (!result) return;
    const spelling = key === current.view?.key ? current.view?.spelling : undefined;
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
