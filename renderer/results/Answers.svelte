<!-- @component A table of answers and verdicts, as the study gave them. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { shown } from '../../src/core/cell.ts';
  import type { Row } from '../../src/studies/result.ts';
  import DataTable from '../table/DataTable.svelte';
  import { meaningOf } from './verdicts.ts';

  const { table, hidden = [], ...props }: ComponentProps<typeof DataTable> = $props();
  /** The headline states the assumption, and a column with nothing new in it takes room from the others. */
  const idle = $derived([
    'assumption',
    ...(table.rows.every((row) => row.nearest === (row.author ?? row.label)) ? ['nearest'] : []),
    ...['probability', 'nearest_probability', 'note'].filter((key) =>
      table.rows.every((row) => row[key] == null),
    ),
  ]);
</script>

{#snippet author(row: Row)}
  {#if row.probability === null}<span class="muted">
      {row.author === null ? 'Not named' : 'None of these'}
    </span>
  {:else}<strong><bdi>{row.author}</bdi></strong>{/if}
{/snippet}
{#snippet label(row: Row)}
  {#if row.label === null}<span class="muted">None</span>{:else}<strong><bdi>{row.label}</bdi></strong>{/if}
{/snippet}
{#snippet probability(row: Row)}{shown(row.probability, 'probability') || '–'}{/snippet}
{#snippet nearest(row: Row)}<bdi class="muted">{row.nearest}</bdi>{/snippet}
{#snippet note(row: Row)}<span class="muted small" title={shown(row.note)}>{row.note}</span>{/snippet}
{#snippet verdict(row: Row)}<span class={['badge', meaningOf(row).tone]}>{row.verdict}</span>{/snippet}

<DataTable
  {...props}
  {table}
  hidden={[...hidden, ...idle]}
  cells={{ author, label, probability, nearest, note, verdict }}
/>

<style>
  strong {
    font-weight: 600;
  }
</style>
