<!-- @component Finds the work that was under way when the page was reloaded. A study's screen takes its own back. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { RunningJob } from '../../src/api/job-registry.ts';
  import { api, json } from '../api/client.ts';
  import { Job, ticketFor } from '../api/job.svelte.ts';
  import { current } from '../case/current.svelte.ts';
  import JobStatus from '../parts/JobStatus.svelte';
  import { StudyRun } from '../study/study-run.svelte.ts';
  import { toast } from './toast.svelte.ts';

  const job = new Job<unknown>();

  onMount(async () => {
    const running = (await json(api.jobs.$get())) as RunningJob[];
    for (const own of running.filter((one) => !StudyRun.resume(one))) {
      await job.run(ticketFor(own.job));
      if (job.state === 'failed') toast.fail(job.error);
      await current.refresh();
    }
  });
</script>

{#if job.isRunning}<div><JobStatus {job} label="Finishing earlier work" /></div>{/if}

<style>
  div {
    position: fixed;
    right: var(--space-4);
    bottom: var(--space-4);
    z-index: 5;
    width: 22rem;
    box-shadow: var(--shadow);
  }
</style>
