<!-- @component Runs a lookup study as soon as it is shown, and gives its result to the children. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Result } from '../../src/studies/result.ts';
  import type { Options } from '../api/job.svelte.ts';
  import JobStatus from '../parts/JobStatus.svelte';
  import { lookup } from './lookups.ts';

  interface Props {
    study: string;
    options: Options;
    /** Names the work while it goes on. */
    label: string;
    children: Snippet<[Result]>;
  }
  const { study, options, label, children }: Props = $props();
  const run = $derived(lookup(study, options));

  $effect(() => run.follow());
</script>

{#if run.finding}
  {@render children(run.finding.result)}
{:else}
  <JobStatus job={run.job} {label} />
  {#if run.job.state === 'failed' || run.job.state === 'cancelled'}
    <p><button onclick={() => run.run({ isDraft: true })}>Try again</button></p>
  {/if}
{/if}
