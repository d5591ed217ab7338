<!-- @component Runs a lookup study as soon as it is shown, and gives its result to the children. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Result } from '../../src/studies/result.ts';
  import { startStudy, type Options } from '../api/job.svelte.ts';
  import JobStatus from '../parts/JobStatus.svelte';
  import { lookupJob } from './lookups.ts';

  interface Props {
    study: string;
    options: Options;
    /** Names the work while it goes on. */
    label: string;
    children: Snippet<[Result]>;
  }
  const { study, options, label, children }: Props = $props();
  const job = $derived(lookupJob(study, options));
  const start = (): void => void job.run(startStudy(study, options));

  $effect(() => {
    if (job.state === 'idle') start();
  });
</script>

{#if job.output}
  {@render children(job.output)}
{:else}
  <JobStatus {job} {label} />
  {#if job.state === 'failed' || job.state === 'cancelled'}<p>
      <button onclick={start}>Try again</button>
    </p>{/if}
{/if}
