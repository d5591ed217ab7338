<!-- @component One stored run: how it was made, its result, and the ways to test it again. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Run, RunHead } from '../../../src/case/runs.ts';
  import { api, json, messageOf } from '../../api/client.ts';
  import { Job, startStudy, type Start } from '../../api/job.svelte.ts';
  import { shownTime } from '../../case/setup.ts';
  import JobStatus from '../../parts/JobStatus.svelte';
  import Notice from '../../parts/Notice.svelte';
  import { ORIGINS } from '../../results/origins.ts';
  import ResultView from '../../results/ResultView.svelte';
  import { go, href } from '../../shell/route.svelte.ts';
  import Methods from './Methods.svelte';
  import RunRecord from './RunRecord.svelte';
  import StoredAnswers from './StoredAnswers.svelte';
  import { titleOf } from './studies.ts';

  const { id, others }: { id: number; others: readonly RunHead[] } = $props();
  const job = new Job<{ run: number }>();
  const stored = api.runs[':run{[0-9]+}'];
  const param = $derived({ run: String(id) });
  let run = $state.raw<Run & { stale: boolean }>();
  let failure = $state('');

  onMount(() => {
    json(stored.$get({ param })).then(
      (loaded) => {
        run = loaded as Run & { stale: boolean };
        ORIGINS.set(run.result, { study: run.study, options: run.options });
      },
      (error) => (failure = messageOf(error)),
    );
  });

  async function make(start: Start): Promise<void> {
    const address = location.hash;
    const made = await job.run(start);
    if (made && location.hash === address) go('runs', String(made.run));
  }

  function compare(other: number): void {
    go('runs', ...[Math.min(id, other), Math.max(id, other)].map(String));
  }
</script>

{#if failure}<Notice kind="error">{failure}</Notice>{/if}
{#if run}
  {const { study, options, repeats } = $derived(run)}
  <div class="row">
    <h2>Run {id}: {titleOf(study)}</h2>
    <span class="muted about">{shownTime(run.started)} · Publius {run.program}</span>
    {#if others.length > 1}
      <select
        aria-label="Compare with"
        onchange={({ currentTarget }) => compare(Number(currentTarget.value))}
      >
        <option value="" disabled selected>Compare with…</option>
        {#each others.filter((other) => other.id !== id).reverse() as other (other.id)}
          <option value={other.id}>Run {other.id}: {titleOf(other.study)}</option>
        {/each}
      </select>
    {/if}
    <button
      class="primary"
      title="Runs it again on the texts as they were then"
      disabled={job.isRunning}
      onclick={() => make(stored.repeat.$post({ param }))}
    >
      Repeat
    </button>
  </div>
  <JobStatus {job} />
  {#if repeats}
    <Notice kind={repeats.identical ? 'info' : 'error'}>
      This repeats run {repeats.id} with the same texts and settings.
      <strong>The numbers are {repeats.identical ? 'identical' : 'not identical'}.</strong>
      {#snippet action()}<a class="button" href={href('runs', String(repeats.id), String(id))}>
          Compare
        </a>{/snippet}
    </Notice>
  {/if}
  {#if run.stale}
    <Notice kind="warning">
      <strong>Stale.</strong> This run used other texts than the case holds now.
      {#snippet action()}
        <button disabled={job.isRunning} onclick={() => make(startStudy(study, options, { isKept: true }))}>
          Run on the present texts
        </button>
      {/snippet}
    </Notice>
  {/if}
  <RunRecord {run} />
  <Methods {id} />
  {#if study === 'attribute' || study === 'classify'}
    <StoredAnswers result={run.result} />
  {:else}
    <ResultView result={run.result} />
  {/if}
{/if}

<style>
  .about {
    flex: 1;
  }

  select {
    min-height: 32px;
  }
</style>
