<script lang="ts">
  import ResultChart from '../../../results/ResultChart.svelte';
  import { openText } from '../../../results/tables.ts';
  import StudyScreen from '../../../study/StudyScreen.svelte';
  import { lackOfAuthors } from '../../../study/texts.ts';
  import DataTable from '../../../table/DataTable.svelte';
  import About from '../About.svelte';
  import LinesDialog from '../LinesDialog.svelte';
  import PairSettings from './PairSettings.svelte';
  import { ofBoth, plane } from './runs.svelte.ts';

  let lines = $state<LinesDialog>();
</script>

<StudyScreen
  run={plane}
  title="Find the plane"
  lead="How few words are enough to part two authors?"
  icon="explore"
  lack={lackOfAuthors()}
>
  {#snippet settings()}
    <PairSettings study="sparse-svm" names={['mostWords']} advanced={['top', 'folds', 'seed']} />
    <About>
      A plane is a straight boundary in the rates of a few words. Some plane can be found for almost any
      texts, so go by the nested cross-validation: it repeats the whole search without some known texts, and
      tests on those.
    </About>
  {/snippet}

  {#snippet introduction()}
    As Fung did, Publius will look for the few words whose rates put the two authors on either side of a
    plane. It then repeats the search without some known texts at a time, to see how often such a plane is
    right.
  {/snippet}

  {#snippet children({ result })}
    <div class="card"><ResultChart {result} id="texts" onrow={openText} /></div>
    <p class="row">
      <span class="muted">The plane’s words in the texts:</span>
      {#each String(result.summary.words).split(', ') as word (word)}
        <button onclick={() => lines?.open({ word })}><bdi>{word}</bdi></button>
      {/each}
    </p>
    <LinesDialog bind:this={lines} within={ofBoth(result)} />
    {#each result.tables.filter(({ id }) => id !== 'texts') as table (table.id)}
      <div class="card"><DataTable {table} onrow={table.id === 'answers' ? openText : undefined} /></div>
    {/each}
  {/snippet}
</StudyScreen>
