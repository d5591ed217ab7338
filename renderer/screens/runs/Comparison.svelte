<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../../api/client.ts';
  import { Job } from '../../api/job.svelte.ts';
  import JobStatus from '../../parts/JobStatus.svelte';
  import ResultView from '../../results/ResultView.svelte';
  import { href } from '../../shell/route.svelte.ts';

  const { first, second }: { first: number; second: number } = $props();
  const job = new Job();

  onMount(() => void job.run(api.runs.compare.$post({ json: { first, second } })));
</script>

<h2>
  <a href={href('runs', String(first))}>Run {first}</a> beside
  <a href={href('runs', String(second))}>run {second}</a>
</h2>
<JobStatus {job} label="Comparing" />
{#if job.output}
  <!-- The causes come before their effects. -->
  <ResultView
    result={{ ...job.output, tables: job.output.tables.filter(({ rows }) => rows.length).reverse() }}
  />
{/if}
