<!-- @component Chooses runs and a form, and saves the report. -->
<script lang="ts" module>
  /** What the analyst chose last, for as long as the window is open. */
  const choice = $state({ format: 'pdf' as 'pdf' | 'docx' | 'html' | 'csv', full: false });
</script>

<script lang="ts">
  import { onDestroy, onMount } from 'svelte';
  import type { RunList } from '../../../src/case/runs.ts';
  import { counted } from '../../../src/core/wording.ts';
  import { api, json, messageOf } from '../../api/client.ts';
  import { Job } from '../../api/job.svelte.ts';
  import { current } from '../../case/current.svelte.ts';
  import Notes from '../../case/Notes.svelte';
  import Dialog from '../../parts/Dialog.svelte';
  import JobStatus from '../../parts/JobStatus.svelte';
  import Notice from '../../parts/Notice.svelte';
  import { save } from '../../parts/save.ts';
  import Tabs from '../../parts/Tabs.svelte';
  import Term from '../../parts/Term.svelte';
  import StatementForm from './StatementForm.svelte';
  import { titleOf } from './studies.ts';

  /** Without a run, every run that is not stale and not covered by another is chosen at first. */
  const { run, onclose }: { run?: number; onclose: () => void } = $props();
  const FORMATS = [
    ['pdf', 'PDF', 'to print or hand over'],
    ['docx', 'Word', 'to finish in Word'],
    ['html', 'HTML', 'one file, for any browser'],
    ['csv', 'CSV tables', 'every table whole, in a zip'],
  ] as const;
  const TABS = ['Runs and form', 'Your statement'] as const;
  let tab = $state<(typeof TABS)[number]>(TABS[0]);
  let sign = $state(false);
  const { analyst, declaration } = $derived(current.view?.statement ?? {});
  const canSign = $derived(Boolean(analyst?.trim() && declaration?.trim()));
  const job = new Job<{ transfer: string; extension: string; warnings: string[] }>();
  let runs = $state.raw<RunList['runs']>([]);
  let chosen = $state<number[]>([]);
  let failure = $state('');
  const canSave = $derived(chosen.length > 0 && !job.isRunning);

  const fail = (error: unknown): void => void (failure = messageOf(error));

  /** A verification sets out its own validation, which need not be printed twice. */
  const isCovered = ({ study, options }: RunList['runs'][number]): boolean =>
    study === 'validate' &&
    runs.some(
      (other) =>
        other.study === 'verify' && !other.stale && JSON.stringify(other.options) === JSON.stringify(options),
    );

  /** A run, with the evidence and agreement that were kept for its answers, and the latest habits. */
  function withGrounds(id: number): number[] {
    const own = runs.find((each) => each.id === id);
    if (!own || own.stale || !['attribute', 'verify'].includes(own.study)) return [id];
    const habits = runs.filter(({ study, stale }) => study === 'habits' && !stale).slice(-1);
    const grounds = runs.filter(
      ({ study, stale, options }) =>
        ['evidence', 'agreement'].includes(study) &&
        !stale &&
        Object.entries(own.options).every(
          ([key, value]) => JSON.stringify(options[key]) === JSON.stringify(value),
        ),
    );
    return [id, ...[...grounds, ...habits].map((each) => each.id)];
  }

  async function load(): Promise<void> {
    runs = ((await json(api.runs.$get())) as RunList).runs;
    chosen = run ? withGrounds(run) : runs.filter((own) => !own.stale && !isCovered(own)).map(({ id }) => id);
  }

  async function make(): Promise<void> {
    if (!canSave) return;
    failure = '';
    // What was just typed is on its way, and this waits behind it.
    const start = current
      .refresh()
      .then(() => api.report.$post({ json: { ...choice, sign: sign && canSign, runs: chosen } }));
    const made = await job.run(start);
    if (!made) return;
    const file = await api.transfers[':transfer'].report.$get({ param: { transfer: made.transfer } });
    save(await file.blob(), `${current.view?.name} report`, made.extension);
    if (made.warnings.length === 0) onclose();
  }

  onMount(() => void load().catch(fail));
  onDestroy(() => job.cancel());
</script>

<Dialog title="Make a report" wide {onclose}>
  <JobStatus {job} label="Making the report" />
  {#if failure}<Notice kind="error">{failure}</Notice>{/if}
  {#if job.state === 'done' && job.output?.warnings.length}
    <Notice kind="warning">The report was made. {job.output.warnings.join(' ')}</Notice>
  {/if}
  <Tabs label="Parts of the report" names={TABS} bind:current={tab}>
    {#if tab === 'Your statement'}<StatementForm />{:else}
      <div class="columns">
        <fieldset>
          <legend>Runs to set out</legend>
          <p class="small muted">
            The report also lists every other run of the case, with what it found. A <Term name="Stale">
              stale
            </Term> run is reported with the texts that it had.
          </p>
          {#if runs.length > 1}
            <button class="quiet" onclick={() => (chosen = runs.map(({ id }) => id))}>All</button>
            <button class="quiet" onclick={() => (chosen = [])}>None</button>
          {/if}
          <div class="runs">
            {#each runs.toReversed() as { id, study, stale, headline } (id)}
              <label class="run">
                <input type="checkbox" value={id} bind:group={chosen} />
                <span>
                  <strong>Run {id}: {titleOf(study)}</strong>
                  {#if stale}<span class="badge warning">Stale</span>{/if}
                </span>
                <span class="small muted finding">{headline}</span>
              </label>
            {/each}
          </div>
        </fieldset>
        <div class="stack">
          <fieldset>
            <legend>Form</legend>
            {#each FORMATS as [format, label, use] (format)}
              <label class="choice">
                <input type="radio" name="format" value={format} bind:group={choice.format} />
                {label} <span class="small muted">{use}</span>
              </label>
            {/each}
            <label class="choice">
              <input type="checkbox" disabled={choice.format === 'csv'} bind:checked={choice.full} />
              Print long tables <span class="small muted">up to 5,000 rows, and not 200</span>
            </label>
          </fieldset>
          <Notes />
        </div>
      </div>
    {/if}
  </Tabs>
  {#snippet actions()}
    <label class="choice sign">
      <input type="checkbox" disabled={!canSign} bind:checked={sign} />
      {#if canSign}Sign as <bdi>{analyst}</bdi>{:else}Sign <span class="small muted">
          once your statement has a name and a declaration
        </span>{/if}
    </label>
    <span class="small muted" role="status">
      {chosen.length
        ? `${chosen.length} of ${counted(runs.length, 'run')} chosen.`
        : 'Choose at least one run.'}
    </span>
    {#if !job.isRunning}<button onclick={onclose}>Cancel</button>{/if}
    <button class="primary" aria-disabled={!canSave} onclick={make}>Save report</button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-5);
  }

  legend {
    margin-bottom: var(--space-1);
    font-weight: 600;
  }

  .choice {
    display: flex;
  }

  .sign {
    margin-right: auto;
  }

  .runs {
    max-height: 22rem;
    margin-top: var(--space-2);
    overflow-y: auto;
  }

  .run {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0 var(--space-2);
    padding: var(--space-2) var(--space-1);
    border-top: 1px solid var(--line);
  }

  strong {
    font-weight: 600;
  }

  .finding {
    grid-column: 2;
    overflow-wrap: anywhere;
  }
</style>
