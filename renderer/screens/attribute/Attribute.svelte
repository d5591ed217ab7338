<script lang="ts">
  import { Job, startStudy } from '../../api/job.svelte.ts';
  import JobStatus from '../../parts/JobStatus.svelte';
  import Screen from '../../parts/Screen.svelte';
  import ResultView from '../../results/ResultView.svelte';

  const job = new Job();
</script>

<Screen title="Attribute" lead="Which of the known authors wrote each questioned text?">
  {#snippet actions()}
    <button class="primary" onclick={() => job.run(startStudy('attribute', {}))}>Attribute</button>
  {/snippet}
  <JobStatus {job} />
  {#if job.output}<ResultView result={job.output} />{/if}
</Screen>
