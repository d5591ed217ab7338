<!-- @component The heading of a table or a chart, with its tools. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, note, children }: { title: string; note?: string; children?: Snippet } = $props();
</script>

<div class="caption">
  <h2>{title}</h2>
  <div class="tools">{@render children?.()}</div>
  {#if note}<p class="muted small">{note}</p>{/if}
</div>

<style>
  .caption {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-3);
    margin-bottom: var(--space-2);
  }

  h2 {
    flex: 1 1 9rem;
    min-width: 0;
    font-size: 0.94rem;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin-right: calc(-1 * var(--space-2));
  }

  p {
    flex-basis: 100%;
    padding-right: max(0px, 100% - 46rem);
  }
</style>
