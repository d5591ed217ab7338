<script lang="ts">
  import type { Row } from '../../../src/studies/result.ts';
  import Field from '../../parts/Field.svelte';
  import { openText, tableOf, where } from '../../results/tables.ts';
  import StudyScreen from '../../study/StudyScreen.svelte';
  import { lackOf } from '../../study/texts.ts';
  import DataTable from '../../table/DataTable.svelte';
  import About from '../explore/About.svelte';
  import { changing, place } from './hands.svelte.ts';
  import Stretches from './Stretches.svelte';
</script>

<StudyScreen
  run={changing}
  title="Changes of hand"
  action="Find changes"
  lead="Does the writer change inside a text, and where?"
  icon="hands"
  lack={lackOf('questioned', 'Add the text that someone else may have added to, as a questioned text.')}
>
  {#snippet settings()}
    <About>
      Headings, lists and quotations are set aside. A change is claimed only where a stretch stands out more
      than nearly any does in one person’s writing, so a short insertion is often missed. If you have
      suspects, Rolling in Explore finds more.
    </About>
  {/snippet}

  {#snippet introduction()}
    Publius will compare the paragraphs of each questioned text with each other. It needs no suspects.
  {/snippet}

  {#snippet children({ result })}
    {const paragraphs = $derived(tableOf(result, 'paragraphs'))}
    {const changed = $derived(new Set(result.colourings?.map(({ document }) => document)))}
    {const texts = $derived(paragraphs.rows.filter(({ paragraph }) => paragraph === 2))}
    {const id = $derived(
      [place.document, ...changed, texts.at(0)?.document].find((own) =>
        texts.some(({ document }) => document === own),
      ),
    )}
    {const isOwn = ({ document }: Row): boolean => document === id}
    {const colouring = $derived(result.colourings?.find(({ document }) => document === id))}
    {#if texts.length > 1}
      <Field label="Text">
        <select value={id} onchange={({ currentTarget }) => (place.document = currentTarget.value)}>
          {#each texts as { document, file } (document)}
            <option value={document}>{file}{changed.has(String(document)) ? ' (changes)' : ''}</option>
          {/each}
        </select>
      </Field>
    {/if}
    {#if colouring}
      <div class="card stack">
        {#key colouring}<Stretches
            text={colouring.text}
            table={where(tableOf(result, 'stretches'), isOwn)}
          />{/key}
      </div>
      <div class="card">
        <DataTable
          table={where(tableOf(result, 'differences'), isOwn)}
          hidden={['file']}
          height={8}
          empty="No one habit or word differs by much. The finding rests on many small differences."
        />
      </div>
    {/if}
    <div class="card">
      <DataTable
        table={where(paragraphs, isOwn)}
        hidden={['file']}
        height={8}
        empty="No text has a second paragraph."
        onrow={openText}
      />
    </div>
  {/snippet}
</StudyScreen>
