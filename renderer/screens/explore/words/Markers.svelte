<script lang="ts">
  import type { Row } from '../../../../src/studies/result.ts';
  import ResultChart from '../../../results/ResultChart.svelte';
  import { tableOf } from '../../../results/tables.ts';
  import StudyScreen from '../../../study/StudyScreen.svelte';
  import { lackOfAuthors } from '../../../study/texts.ts';
  import DataTable from '../../../table/DataTable.svelte';
  import LinesDialog from './LinesDialog.svelte';
  import PairSettings from './PairSettings.svelte';
  import { markers } from './runs.svelte.ts';

  let opened = $state.raw<Row>();
  const open = (row: Row): void => void (opened = row);
</script>

<StudyScreen
  run={markers}
  title="Find markers"
  lead="Which words tell two authors apart, in text after text?"
  icon="explore"
  lack={lackOfAuthors()}
>
  {#snippet settings()}<PairSettings study="markers" names={['top']} advanced={['seed']} />{/snippet}

  {#snippet introduction()}
    Publius will rank the words by how well their rates part the two authors’ known texts, and by how steadily
    they are used.
  {/snippet}

  {#snippet children({ result })}
    <div class="card">
      <DataTable table={tableOf(result, 'markers')} onrow={open} empty="No word varies among these texts." />
    </div>
    <div class="card">
      <ResultChart
        {result}
        id="markers"
        note="The best markers are at the top right. Point at one for its word, and click for its lines."
        onrow={open}
      />
    </div>
    <LinesDialog {result} bind:row={opened} />
  {/snippet}
</StudyScreen>
