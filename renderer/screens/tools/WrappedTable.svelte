<!-- @component A table of whole sentences, which run over several lines. -->
<script lang="ts">
  import type { Table } from '../../../src/studies/result.ts';
  import DataTable from '../../table/DataTable.svelte';

  const { table, hidden }: { table: Table; hidden?: readonly string[] } = $props();
</script>

<div class="card"><DataTable {table} {hidden} height={16} /></div>

<style>
  .card :global(td) {
    padding-block: 6px;
    vertical-align: top;
    white-space: normal;
  }
</style>
