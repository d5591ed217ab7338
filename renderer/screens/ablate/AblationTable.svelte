<script lang="ts">
  import { shown } from '../../../src/core/cell.ts';
  import type { Row, Table } from '../../../src/studies/result.ts';
  import { GLOSSARY } from '../../parts/glossary.ts';
  import DataTable from '../../table/DataTable.svelte';

  const { table }: { table: Table } = $props();
  /** Under the heading “Removed”, a bare “helps” could be said of the removal. */
  const CLEAR: Readonly<Record<string, string>> = { helps: 'better with it', harms: 'better without it' };
  const HELP: Readonly<Record<string, string>> = {
    macro_f1: GLOSSARY['Macro F1'],
    finding: 'An effect is clear only if the interval leaves out zero.',
  };
  const columns = $derived(
    table.columns.map((column) => ({ ...column, help: HELP[column.key] ?? column.help })),
  );
</script>

{#snippet removed(row: Row)}<span class={row.kind === 'feature' ? 'feature' : 'family'}>
    {row.label}
  </span>{/snippet}
{#snippet change(row: Row)}
  {#if typeof row.change === 'number'}
    {shown(row.change, 'points')}
    {#if row.low !== null}<span class="muted small">
        ({shown(row.low, 'points')} to {shown(row.high, 'points')})
      </span>{/if}
  {/if}
{/snippet}
{#snippet finding({ finding }: Row)}
  {const clear = $derived(CLEAR[finding ?? ''])}
  <span class={clear ? 'badge accent' : 'muted small'}>{clear ?? finding}</span>
{/snippet}

<DataTable
  table={{ ...table, columns }}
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
