<script lang="ts">
  import { setup } from '../../case/setup.ts';
  import { openText, tableOf } from '../../results/tables.ts';
  import StudyScreen from '../../study/StudyScreen.svelte';
  import DataTable from '../../table/DataTable.svelte';
  import Choices from './Choices.svelte';
  import { identification as tool, lackOfTexts } from './tools.svelte.ts';
</script>

<StudyScreen
  run={tool.run}
  title="Identify"
  lead="Which language is each text in?"
  icon="tools"
  lack={lackOfTexts()}
>
  {#snippet settings()}
    <Choices
      legend="Profiles"
      choices={[
        [undefined, 'Built in', `${setup.languages.length} widely written languages.`],
        [
          'both',
          'Built in and my own',
          'Add known texts in a folder for each language or dialect. The other texts are identified.',
        ],
        ['own', 'My own alone', 'Only the known texts’ folders compete.'],
      ]}
      bind:value={tool.values.profiles}
    />
  {/snippet}

  {#snippet introduction()}
    Publius compares the runs of letters in each text with those of each language, and says “undetermined”
    where there is too little to go on.
  {/snippet}

  {#snippet children({ result })}
    {const table = $derived(tableOf(result, 'languages'))}
    <div class="card">
      <DataTable
        {table}
        hidden={table.rows.some((row) => row.corrected) ? [] : ['corrected']}
        onrow={openText}
      />
    </div>
    <p class="small muted">To correct a language, open the text, or select several on the Texts screen.</p>
  {/snippet}
</StudyScreen>
