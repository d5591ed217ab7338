<script lang="ts">
  import ResultFiles from '../../results/ResultFiles.svelte';
  import { openText, tableOf } from '../../results/tables.ts';
  import DataTable from '../../table/DataTable.svelte';
  import DraftScreen from './DraftScreen.svelte';
  import LinesDialog from './LinesDialog.svelte';
  import { settings } from './settings.svelte.ts';

  let lines = $state<LinesDialog>();
  const showItem = $derived(settings.table ? undefined : lines?.open);
</script>

<DraftScreen study="frequencies" title="Frequencies" lead="How often does each text use the commonest items?">
  {#snippet about()}
    An item is what is counted: a word, a character n-gram or a tag. Every page of this group starts from this
    table. Click an item to read it in the texts.
  {/snippet}

  {#snippet children(result)}
    <div class="card"><DataTable table={tableOf(result, 'frequencies')} onrow={openText} /></div>
    <ResultFiles {result} />
    <div class="card"><DataTable table={tableOf(result, 'items')} onrow={showItem} /></div>
    <LinesDialog bind:this={lines} within={settings.concordance} />
  {/snippet}
</DraftScreen>
