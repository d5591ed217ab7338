<!-- @component A table's rows for each author, side by side. -->
<script lang="ts">
  import type { Table } from '../../../src/studies/result.ts';
  import { where } from '../../results/tables.ts';
  import DataTable from '../../table/DataTable.svelte';

  const { table, width }: { table: Table; width: string } = $props();
  const authors = $derived([...new Set(table.rows.map(({ author }) => String(author)))]);
</script>

<div class="all" style:--width={width}>
  {#each authors as author (author)}
    <div class="card">
      <DataTable
        table={{ ...where(table, (row) => row.author === author), title: author, note: undefined }}
        hidden={['author', 'rank', 'step']}
      />
    </div>
  {/each}
</div>

<style>
  .all {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--width)), 1fr));
    align-items: start;
    gap: var(--space-4);
  }
</style>
