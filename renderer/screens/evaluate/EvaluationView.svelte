<!-- @component An evaluation's figures, charts and tables. A cell of the matrix, or an author, opens its texts. -->
<script lang="ts" module>
  import { SvelteMap } from 'svelte/reactivity';

  /** The open list of the result in view, which is there again when the user comes back from one of its texts. */
  const lists = new SvelteMap<Result, Row>();
</script>

<script lang="ts">
  import type { Result, Row } from '../../../src/studies/result.ts';
  import Dialog from '../../parts/Dialog.svelte';
  import ResultChart from '../../results/ResultChart.svelte';
  import { openText, tableOf, where } from '../../results/tables.ts';
  import DataTable from '../../table/DataTable.svelte';
  import Scores from './Scores.svelte';

  const { result, noun }: { result: Result; noun: 'author' | 'class' } = $props();
  const predictions = $derived(tableOf(result, 'predictions'));
  const hasSeveralLabels = $derived('microF1' in result.summary);
  const opened = $derived(lists.get(result));

  function open(row: Row): void {
    lists.clear();
    lists.set(result, row);
  }
</script>

{#if hasSeveralLabels}
  <div class="card"><DataTable table={tableOf(result, 'scores')} /></div>
  <div class="card"><DataTable table={tableOf(result, 'labels')} /></div>
{:else}
  <Scores {result} {noun} />
  {#each result.tables.filter(({ id }) => id === 'across') as table (table.id)}
    <div class="card"><DataTable {table} /></div>
  {/each}
  <div class="card">
    <ResultChart
      {result}
      id="confusion"
      note="Right answers lie on the diagonal. Click a cell for its texts."
      onrow={open}
    />
  </div>
  <div class="card"><DataTable table={tableOf(result, 'authors')} onrow={open} /></div>
  <div class="columns">
    <div class="card"><ResultChart {result} id="reliability" /></div>
    <div class="card"><ResultChart {result} id="lengths" /></div>
  </div>
  <div class="card"><DataTable table={tableOf(result, 'scores')} /></div>
{/if}
<div class="card"><DataTable table={predictions} height={8} onrow={openText} /></div>

{#if opened}
  {const { author, predicted } = $derived(opened)}
  {const isInside = (row: Row): boolean =>
    row.author === author && (!predicted || row.predicted === predicted)}
  <Dialog
    title="{noun === 'author' ? 'By' : 'Of'} {author}{predicted ? `, given to ${predicted}` : ''}"
    wide
    onclose={() => lists.clear()}
  >
    <DataTable table={where(predictions, isInside)} onrow={openText} />
  </Dialog>
{/if}
