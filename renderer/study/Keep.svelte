<!-- @component Keeps a lookup's result as a run, so that it can go into a report. -->
<script lang="ts">
  import type { Options } from '../api/job.svelte.ts';
  import JobStatus from '../parts/JobStatus.svelte';
  import { href } from '../shell/route.svelte.ts';
  import { lookup } from './lookups.ts';

  const { study, options }: { study: string; options: Options } = $props();
  const run = $derived(lookup(study, options));
  const kept = $derived(run.finding?.result.run);
</script>

<JobStatus job={run.job} label="Keeping it" />
<p class="row">
  <button disabled={run.job.isRunning || kept !== undefined} onclick={() => run.run({ isKept: true })}>
    Keep for the report
  </button>
  <span role="status" class="muted">
    {#if kept}Kept as <a href={href('runs', String(kept))}>run {kept}</a>.{/if}
  </span>
</p>
