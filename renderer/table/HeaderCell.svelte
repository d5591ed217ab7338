<script lang="ts">
  import type { Column } from '../../src/studies/result.ts';
  import Help from '../parts/Help.svelte';
  import Icon from '../parts/Icon.svelte';
  import { isNumeric, type Order } from './rows.ts';

  const { column, order, onsort }: { column: Column; order?: Order; onsort: () => void } = $props();
  const direction = $derived(
    order?.key !== column.key ? undefined : order.descending ? 'descending' : 'ascending',
  );
</script>

<th scope="col" aria-sort={direction}>
  <div class={{ numeric: isNumeric(column) }}>
    <button class="plain" onclick={onsort}>
      {column.label}{#if direction}<Icon name={direction === 'ascending' ? 'up' : 'down'} size={12} />{/if}
    </button>
    {#if column.help}<Help about={column.label} text={column.help} />{/if}
  </div>
</th>

<style>
  th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 6px var(--space-2);
    border-bottom: 1px solid var(--line-strong);
    background: var(--surface);
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 600;
    line-height: 1.3;
    text-align: left;
    vertical-align: bottom;
  }

  th[aria-sort],
  button:hover {
    color: var(--ink);
  }

  div {
    display: flex;
    align-items: end;
  }

  .numeric {
    justify-content: end;
    text-align: right;
  }

  @container (max-width: 40rem) {
    div {
      flex-wrap: wrap;
    }
  }
</style>
