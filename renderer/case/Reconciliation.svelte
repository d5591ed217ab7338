<!-- @component What became of every file of an import, and of every message that gave no text. -->
<script lang="ts">
  import type { Result, Row } from '../../src/studies/result.ts';
  import DataTable from '../table/DataTable.svelte';

  const { account, height }: { account: Result; height: number } = $props();
</script>

<div class="stack">
  {#each account.tables.filter(({ rows }) => rows.length) as table (table.id)}
    <DataTable {table} {height} cells={{ outcome, why }} />
  {/each}
</div>

{#snippet outcome(row: Row)}
  <span class={['badge', { warning: row.outcome === 'unreadable' }]}>{row.outcome}</span>
{/snippet}
{#snippet why(row: Row)}{String(row.why)}{/snippet}
