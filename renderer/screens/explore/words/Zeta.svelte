<script lang="ts">
  import type { Row } from '../../../../src/studies/result.ts';
  import ResultChart from '../../../results/ResultChart.svelte';
  import { openText, tableOf } from '../../../results/tables.ts';
  import StudyScreen from '../../../study/StudyScreen.svelte';
  import { lackOfAuthors } from '../../../study/texts.ts';
  import DataTable from '../../../table/DataTable.svelte';
  import LinesDialog from './LinesDialog.svelte';
  import PairSettings from './PairSettings.svelte';
  import { zeta } from './runs.svelte.ts';

  let opened = $state.raw<Row>();
  const open = (row: Row): void => void (opened = row);
</script>

<StudyScreen
  run={zeta}
  title="Contrast words"
  lead="Which words does one author prefer and the other avoid?"
  icon="explore"
  lack={lackOfAuthors()}
>
  {#snippet settings()}
    <PairSettings
      study="zeta"
      names={['variant', 'slice']}
      advanced={['leastCount', 'threshold', 'tokeniser']}
    />
  {/snippet}

  {#snippet introduction()}
    Publius will cut the known texts into slices and give each word its Zeta, by how many of each author’s
    slices have it.
  {/snippet}

  {#snippet children({ result })}
    <div class="card"><ResultChart {result} id="strongest" onrow={open} /></div>
    <div class="card"><ResultChart {result} id="texts" onrow={openText} /></div>
    <div class="card"><DataTable table={tableOf(result, 'zeta')} onrow={open} /></div>
    <LinesDialog {result} bind:row={opened} />
  {/snippet}
</StudyScreen>
