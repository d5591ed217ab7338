<script lang="ts">
  import type { Row } from '../../../../src/studies/result.ts';
  import ChartView from '../../../charts/ChartView.svelte';
  import ResultChart from '../../../results/ResultChart.svelte';
  import { openText, tableOf, where } from '../../../results/tables.ts';
  import StudyScreen from '../../../study/StudyScreen.svelte';
  import { lackOfAuthors } from '../../../study/texts.ts';
  import DataTable from '../../../table/DataTable.svelte';
  import About from '../About.svelte';
  import LinesDialog from '../LinesDialog.svelte';
  import PairSettings from './PairSettings.svelte';
  import { odds, ofBoth } from './runs.svelte.ts';

  let chosen = $state.raw<Row>();
  let lines = $state<LinesDialog>();
</script>

<StudyScreen
  run={odds}
  title="Weigh the odds"
  lead="Which of two authors do the rates of marker words favour?"
  icon="explore"
  lack={lackOfAuthors()}
>
  {#snippet settings()}
    <PairSettings study="mosteller-wallace" names={['markers']} advanced={['folds', 'seed']} />
    <About>
      Each marker word gives odds: how much likelier its count is at one author’s rate than at the other’s.
      Their logarithms add up to the log odds. A held-out text was judged without being learned from, so it
      shows what to expect of a new one.
    </About>
  {/snippet}

  {#snippet introduction()}
    As Mosteller and Wallace did, Publius will choose marker words from the known texts, and add up the odds
    that each gives for a questioned text.
  {/snippet}

  {#snippet children({ result })}
    {const answers = $derived(result.tables.find(({ id }) => id === 'answers'))}
    <div class="card"><ResultChart {result} id="texts" onrow={openText} /></div>
    {#if answers}
      {const text = $derived(
        answers.rows.find(({ document }) => document === chosen?.document) ?? answers.rows[0],
      )}
      <div class="card">
        <DataTable
          table={{ ...answers, note: `${answers.note} Click a text for each word’s share, below.` }}
          onrow={(row) => (chosen = row)}
          isSelected={(row) => row === text}
        />
      </div>
      <div class="card">
        <ChartView
          {result}
          chart={{
            kind: 'bars',
            id: 'shares',
            title: `Each word’s share for ${text.file}`,
            table: 'shares',
            label: 'word',
            values: ['log_odds'],
          }}
          table={where(tableOf(result, 'shares'), ({ document }) => document === text.document)}
          note="To the right is for {result.summary.first}, to the left for {result.summary
            .second}. A word’s absence counts too. Click one for its lines."
          onrow={lines?.open}
        />
      </div>
    {/if}
    <div class="card"><DataTable table={tableOf(result, 'markers')} onrow={lines?.open} /></div>
    <LinesDialog bind:this={lines} within={ofBoth(result)} />
  {/snippet}
</StudyScreen>
