<script lang="ts">
  import { counted } from '../../../src/core/wording.ts';
  import type { Row } from '../../../src/studies/result.ts';
  import { optionsOf } from '../../api/catalogue.ts';
  import { model } from '../../model/model.svelte.ts';
  import ModelSettings from '../../model/ModelSettings.svelte';
  import { scheme } from '../../model/scheme.svelte.ts';
  import SchemeSettings from '../../model/SchemeSettings.svelte';
  import Dialog from '../../parts/Dialog.svelte';
  import OptionFields from '../../parts/OptionFields.svelte';
  import Term from '../../parts/Term.svelte';
  import ResultChart from '../../results/ResultChart.svelte';
  import { openText, tableOf, where } from '../../results/tables.ts';
  import StudyScreen from '../../study/StudyScreen.svelte';
  import { census, lackOfAuthors } from '../../study/texts.ts';
  import DataTable from '../../table/DataTable.svelte';
  import { evaluation, own } from './evaluation.svelte.ts';
  import Scores from './Scores.svelte';

  /** A cell of the confusion matrix, or an author's whole row. */
  let opened = $state.raw<Row>();
  const open = (row: Row): void => void (opened = row);
</script>

<StudyScreen
  run={evaluation}
  title="Evaluate"
  lead="How well does the method tell these authors apart?"
  icon="evaluate"
  lack={lackOfAuthors() ?? scheme.lack ?? model.lack}
>
  {#snippet settings()}
    <SchemeSettings />
    <ModelSettings hasOpenSet>
      <OptionFields schemas={optionsOf('evaluate')} names={['beta']} bind:values={own.values} />
    </ModelSettings>
  {/snippet}

  {#snippet introduction()}
    Publius will attribute texts that it has not learned from but whose authors you know, and count how often
    it is right. There are {counted(census().known, 'text')} of <Term name="Known text">
      known authorship
    </Term>, by
    {census().authors} authors.
  {/snippet}

  {#snippet children({ result })}
    {const predictions = $derived(tableOf(result, 'predictions'))}
    {#if 'microF1' in result.summary}
      {#each result.tables as table (table.id)}<div class="card">
          <DataTable {table} onrow={table === predictions ? openText : undefined} />
        </div>{/each}
    {:else}
      <Scores {result} />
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
      <div class="card"><DataTable table={predictions} height={8} onrow={openText} /></div>
    {/if}

    {#if opened}
      {const { author, predicted } = $derived(opened)}
      {const isInside = (row: Row): boolean =>
        row.author === author && (!predicted || row.predicted === predicted)}
      <Dialog
        title={predicted ? `By ${author}, given to ${predicted}` : `By ${author}`}
        wide
        onclose={() => (opened = undefined)}
      >
        <DataTable table={where(predictions, isInside)} onrow={openText} />
      </Dialog>
    {/if}
  {/snippet}
</StudyScreen>
