<script lang="ts">
  import ResultChart from '../../results/ResultChart.svelte';
  import { openText } from '../../results/tables.ts';
  import StudyScreen from '../../study/StudyScreen.svelte';
  import DataTable from '../../table/DataTable.svelte';
  import ClassSettings from './ClassSettings.svelte';
  import { classificationTest as tool, lackOf } from './tools.svelte.ts';

  const SHOWN = ['scores', 'authors', 'labels', 'predictions'];
</script>

<StudyScreen
  run={tool.run}
  title="Test"
  lead="How well can these classes be told apart?"
  icon="evaluate"
  lack={lackOf('known', 'Add texts whose classes you know.')}
>
  {#snippet settings()}<ClassSettings />{/snippet}

  {#snippet introduction()}
    Publius tests on the questioned texts if they have labels, and else holds out the known ones in turn. If
    topic alone tells your authors apart, an attribution may rest on what they write about.
  {/snippet}

  {#snippet children({ result })}
    {#if result.charts.length > 0}
      <div class="card">
        <ResultChart {result} id="confusion" note="Right answers lie on the diagonal." />
      </div>
    {/if}
    {#each result.tables.filter(({ id }) => SHOWN.includes(id)) as table (table.id)}
      <div class="card">
        <DataTable {table} height={9} onrow={table.id === 'predictions' ? openText : undefined} />
      </div>
    {/each}
  {/snippet}
</StudyScreen>
