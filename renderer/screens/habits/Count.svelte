<!-- @component A count that opens its concordance. -->
<script lang="ts">
  import type { Cell } from '../../../src/core/cell.ts';
  import { place, type Sought } from './habits.svelte.ts';

  const { count, sought }: { count: Cell; sought: Sought } = $props();
</script>

{#if count !== null}
  <button
    class="plain"
    title="Show these places"
    onclick={(event) => (event.stopPropagation(), (place.sought = sought))}
  >
    {count}
  </button>
{/if}

<style>
  button.plain {
    color: var(--accent);
    font-variant-numeric: tabular-nums;
    text-decoration: underline dotted;
    text-underline-offset: 3px;
    white-space: nowrap;
  }
</style>
