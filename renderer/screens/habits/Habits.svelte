<script lang="ts">
  import AddHabit from '../../case/AddHabit.svelte';
  import { current } from '../../case/current.svelte.ts';
  import Icon from '../../parts/Icon.svelte';
  import OptionFields from '../../parts/OptionFields.svelte';
  import Term from '../../parts/Term.svelte';
  import { tableOf } from '../../results/tables.ts';
  import StudyScreen from '../../study/StudyScreen.svelte';
  import { lackOf, textCounts } from '../../study/texts.ts';
  import DataTable from '../../table/DataTable.svelte';
  import Comparison from './Comparison.svelte';
  import HabitDialog from './HabitDialog.svelte';
  import { habitsRun, place } from './habits.svelte.ts';
  import Lines from './Lines.svelte';

  let isAdding = $state(false);
  const { added = [], rejected = [] } = $derived(current.view?.habits ?? { added: [], rejected: [] });
</script>

<StudyScreen
  run={habitsRun}
  title="Habits"
  action="Find habits"
  lead="Where there is a choice, such as “u” or “you”, what does each writer do?"
  icon="habits"
  lack={lackOf('known', 'Add known texts by one candidate or more.')}
>
  {#snippet settings()}
    {#if textCounts().questioned > 1}
      <OptionFields schemas={habitsRun.schemas} names={['pool']} bind:values={habitsRun.values} />
    {/if}
    <section class="list" aria-label="Your habits">
      <h2 class="eyebrow">Your habits</h2>
      {#each added as { variants, isPostHoc } (variants.join('|'))}
        <p>
          <bdi>{variants.join(' | ')}</bdi>
          {#if isPostHoc}<span class="small muted">chosen after seeing the questioned text</span>{/if}
        </p>
      {:else}
        <p class="small muted">Add one that Publius does not know, here or by selecting words in any text.</p>
      {/each}
      <p>
        <button disabled={!current.view} onclick={() => (isAdding = true)}>
          <Icon name="add" /> Add a habit…
        </button>
      </p>
    </section>
    {#if rejected.length}
      <section class="list" aria-label="Rejected habits">
        <h2 class="eyebrow">Rejected</h2>
        {#each rejected as { habit } (habit)}
          <p class="row">
            <bdi>{habit}</bdi>
            <button
              class="quiet"
              aria-label="Restore {habit}"
              onclick={() => current.arrange({ kind: 'restore-habit', habit })}
            >
              Restore
            </button>
          </p>
        {/each}
      </section>
    {/if}
  {/snippet}

  {#snippet introduction()}
    Publius will find each candidate’s <Term name="Habit">habits</Term> of spelling, punctuation and more, and set
    those of the questioned texts beside them. They show a court what the texts share. They give no verdict.
  {/snippet}

  {#snippet children(finding)}
    {const { result } = $derived(finding)}
    {#if tableOf(result, 'balance').rows.length}<Comparison {result} />{/if}
    <div class="card">
      <DataTable
        table={tableOf(result, 'habits')}
        hidden={['origin', ...(Number(result.summary.candidates) > 2 ? [] : ['pairs'])]}
        empty="The known texts show no habit in which anyone differs."
        onrow={({ habit }) => (place.habit = String(habit))}
      />
    </div>
    {#each ['rejected', 'counts'].map((id) => tableOf(result, id)) as table (table.id)}
      {#if table.rows.length}<div class="card"><DataTable {table} height={6} /></div>{/if}
    {/each}
    {#if place.habit}<HabitDialog {result} habit={place.habit} />{/if}
    {#if place.sought}<Lines {finding} sought={place.sought} />{/if}
  {/snippet}
</StudyScreen>
{#if isAdding}<AddHabit onclose={() => (isAdding = false)} />{/if}

<style>
  .list {
    display: grid;
    gap: var(--space-2);
  }

  .list span {
    display: block;
  }

  .row {
    justify-content: space-between;
  }
</style>
