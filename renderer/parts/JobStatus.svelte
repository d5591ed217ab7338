<!-- @component A job's progress with a way to cancel it, or why it gave nothing. -->
<script lang="ts">
  import type { Job } from '../api/job.svelte.ts';
  import Notice from './Notice.svelte';

  const { job, label = 'Starting' }: { job: Job<unknown>; label?: string } = $props();
  const share = $derived(job.progress?.total ? job.progress.done / job.progress.total : undefined);
</script>

{#if job.isRunning}
  <div class="card working">
    <p role="status">{job.progress?.stage ?? label}…</p>
    <button onclick={() => job.cancel()}>Cancel</button>
    {#if share}
      <progress aria-label="Progress" value={share}></progress>
    {:else}
      <progress aria-label="Progress"></progress>
    {/if}
  </div>
{:else if job.state === 'failed'}
  <Notice kind="error">{job.error}</Notice>
{:else if job.state === 'cancelled'}
  <Notice>Cancelled.</Notice>
{/if}

<style>
  .working {
    position: sticky;
    top: 0;
    z-index: 3;
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-1) var(--space-5);
    padding-block: var(--space-3);
  }

  button {
    grid-area: 1 / 2 / 3;
  }

  progress {
    width: 100%;
    height: 12px;
  }
</style>
