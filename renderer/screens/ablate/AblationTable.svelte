<script lang="ts">
  import { shown } from '../../../src/core/cell.ts';
  import type { Row, Table } from '../../../src/studies/result.ts';
  import DataTable from '../../table/DataTable.svelte';

  const { table }: { table: Table } = $props();
  const TONES: Readonly<Record<string, string>> = { helps: 'accent', harms: 'warning' };
</script>

{#snippet removed(row: Row)}<span class={row.kind === 'feature' ? 'feature' : 'family'}>
    {row.label}
  </span>{/snippet}
{#snippet change(row: Row)}
  {#if typeof row.change === 'number'}
    {shown(row.change, 'points')}
    <span class="muted small">({shown(row.low, 'points')} to {shown(row.high, 'points')})</span>
  {/if}
{/snippet}
{#snippet finding({ finding }: Row)}
  <span class={TONES[finding ?? ''] ? ['badge', TONES[finding ?? '']] : 'muted small'}>{finding}</span>
{/snippet}

<DataTable
  {table}
  cells={{ removed, change, finding }}
  hidden={['low', 'high', 'alone_macro_f1', 'kind', 'label']}
  height={table.rows.length}
/>

<style>
  .family {
    font-weight: 600;
  }

  .feature {
    display: block;
    padding-left: var(--space-3);
  }
</style>
