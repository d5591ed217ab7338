<script lang="ts">
  import type { Row } from '../../../src/studies/result.ts';
  import ResultFiles from '../../results/ResultFiles.svelte';
  import { openText, tableOf } from '../../results/tables.ts';
  import DataTable from '../../table/DataTable.svelte';
  import DraftScreen from './DraftScreen.svelte';
  import ItemLines from './ItemLines.svelte';
  import { settings } from './settings.svelte.ts';

  let item = $state.raw<Row>();
  const showItem = $derived(settings.table ? undefined : (row: Row) => (item = row));
</script>

<DraftScreen study="frequencies" title="Frequencies" lead="How often does each text use the commonest items?">
  {#snippet children(result)}
    <div class="card"><DataTable table={tableOf(result, 'frequencies')} onrow={openText} /></div>
    <ResultFiles {result} />
    <div class="card"><DataTable table={tableOf(result, 'items')} onrow={showItem} /></div>
    {#if item}<ItemLines row={item} onclose={() => (item = undefined)} />{/if}
  {/snippet}
</DraftScreen>
