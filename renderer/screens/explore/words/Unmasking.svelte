<script lang="ts">
  import ResultChart from '../../../results/ResultChart.svelte';
  import { openText, tableOf } from '../../../results/tables.ts';
  import StudyScreen from '../../../study/StudyScreen.svelte';
  import { lackOf, lackOfQuestioned } from '../../../study/texts.ts';
  import Field from '../../../parts/Field.svelte';
  import DataTable from '../../../table/DataTable.svelte';
  import About from '../About.svelte';
  import AuthorTicks from '../AuthorTicks.svelte';
  import { lackOfTicks } from './lack.ts';
  import { choices, questionedTexts, unmasking } from './runs.svelte.ts';
</script>

<StudyScreen
  run={unmasking}
  title="Unmask"
  lead="Does a book differ from an author’s others in only a few words?"
  icon="explore"
  lack={lackOf('known', 'Add books by the candidate, and by some other authors.') ??
    lackOfQuestioned() ??
    lackOfTicks(1)}
>
  {#snippet settings()}
    <Field label="Text">
      <select bind:value={choices.text}>
        {#each questionedTexts() as text (text.id)}<option value={text.id}>{text.name}</option>{/each}
      </select>
    </Field>
    <AuthorTicks authors={choices.authors} />
    <About>
      Any two books can be told apart. If one author wrote both, that soon fails once the most telling words
      are removed. It takes 5,000 words a side at the least, and works by five authors or more to show what is
      usual.
    </About>
  {/snippet}

  {#snippet introduction()}
    Publius will draw a curve for the text against each candidate, and compare it with the curves of works
    whose authors are known.
  {/snippet}

  {#snippet children({ result })}
    {#each result.charts as { id } (id)}<div class="card"><ResultChart {result} {id} /></div>{/each}
    <div class="card"><DataTable table={tableOf(result, 'answers')} hidden={['file', 'chunks']} /></div>
    <div class="card">
      <DataTable
        table={tableOf(result, 'known')}
        height={6}
        empty="No two other works are long enough."
        onrow={openText}
      />
    </div>
  {/snippet}
</StudyScreen>
