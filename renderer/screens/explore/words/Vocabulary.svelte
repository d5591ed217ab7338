<script lang="ts">
  import { optionsOf } from '../../../api/catalogue.ts';
  import OptionFields from '../../../parts/OptionFields.svelte';
  import ResultChart from '../../../results/ResultChart.svelte';
  import { tableOf } from '../../../results/tables.ts';
  import StudyScreen from '../../../study/StudyScreen.svelte';
  import DataTable from '../../../table/DataTable.svelte';
  import AuthorTicks from './AuthorTicks.svelte';
  import { lackOfTexts } from './lack.ts';
  import { choices, vocabulary } from './runs.svelte.ts';
</script>

<StudyScreen
  run={vocabulary}
  title="Measure vocabulary"
  lead="How varied are each author’s words, and how long?"
  icon="explore"
  lack={lackOfTexts()}
>
  {#snippet settings()}
    <AuthorTicks />
    <OptionFields
      schemas={optionsOf('vocabulary')}
      names={['ranks']}
      bind:values={choices.values.vocabulary}
    />
  {/snippet}

  {#snippet introduction()}
    Publius will draw Zipf’s plot, the growth of the vocabulary and Mendenhall’s word-length curve for each
    author.
  {/snippet}

  {#snippet children({ result })}
    <div class="card"><DataTable table={tableOf(result, 'vocabulary')} /></div>
    {#each result.charts as { id } (id)}<div class="card"><ResultChart {result} {id} /></div>{/each}
  {/snippet}
</StudyScreen>
