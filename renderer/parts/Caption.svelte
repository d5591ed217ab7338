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
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 var(--space-3);
    margin-bottom: var(--space-2);
  }

  h2 {
    font-size: 0.94rem;
  }

  .tools {
    display: flex;
    align-items: center;
    margin-right: calc(-1 * var(--space-2));
  }

  p {
    grid-column: 1 / -1;
    max-width: 46rem;
  }
</style>
