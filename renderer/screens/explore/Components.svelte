<script lang="ts">
  import type { Row } from '../../../src/studies/result.ts';
  import ResultChart from '../../results/ResultChart.svelte';
  import { openText, tableOf } from '../../results/tables.ts';
  import DataTable from '../../table/DataTable.svelte';
  import DraftScreen from './DraftScreen.svelte';
  import ItemLines from './ItemLines.svelte';
  import { settings } from './settings.svelte.ts';

  let item = $state.raw<Row>();
  const showItem = $derived(settings.table ? undefined : (row: Row) => (item = row));
</script>

<DraftScreen
  study="pca"
  title="Principal components"
  lead="How do the texts differ, and in which words?"
  own={['matrix', 'across', 'up', 'names']}
>
  {#snippet children(result)}
    <div class="card"><ResultChart {result} id="map" onrow={openText} /></div>
    <div class="card"><ResultChart {result} id="loadings" onrow={showItem} /></div>
    <div class="card"><DataTable table={tableOf(result, 'variances')} /></div>
    {#if item}<ItemLines row={item} onclose={() => (item = undefined)} />{/if}
  {/snippet}
</DraftScreen>
