<script lang="ts">
  import { setup } from '../../case/setup.ts';
  import Term from '../../parts/Term.svelte';
  import { openText, tableOf } from '../../results/tables.ts';
  import { lackOfTexts } from '../../study/texts.ts';
  import DataTable from '../../table/DataTable.svelte';
  import LanguagePage from './LanguagePage.svelte';
  import { identification as run } from './runs.svelte.ts';
</script>

<LanguagePage
  {run}
  title="Identify"
  lead="Which language is each text in?"
  lack={lackOfTexts()}
  legend="Languages to choose from"
  choices={[
    [undefined, 'Built in', `${setup.languages.length} widely written languages.`],
    [
      'both',
      'Built in and my own',
      'Add known texts in a folder for each language or dialect. The other texts are identified.',
    ],
    ['own', 'My own alone', 'Only the known texts’ folders compete.'],
  ]}
>
  {#snippet introduction()}
    Publius compares the letter n-grams in each text with each language’s <Term name="Profile">profile</Term>,
    and says “undetermined” where there is too little to go on.
  {/snippet}

  {#snippet children({ result })}
    {const table = $derived(tableOf(result, 'languages'))}
    <div class="card">
      <DataTable
        table={{ ...table, note: `${table.note} To correct one, click its text.` }}
        hidden={table.rows.some((row) => row.corrected) ? [] : ['corrected']}
        onrow={openText}
      />
    </div>
  {/snippet}
</LanguagePage>
