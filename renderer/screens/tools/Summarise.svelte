<script lang="ts">
  import type { GivenFile } from '../../../src/studies/file-option.ts';
  import { current } from '../../case/current.svelte.ts';
  import Field from '../../parts/Field.svelte';
  import Tabs from '../../parts/Tabs.svelte';
  import { tableOf } from '../../results/tables.ts';
  import StudyScreen from '../../study/StudyScreen.svelte';
  import { lackOfTexts } from '../../study/texts.ts';
  import FileField from '../explore/FileField.svelte';
  import InPlace from './InPlace.svelte';
  import { extent, summary as run } from './runs.svelte.ts';
  import WrappedTable from './WrappedTable.svelte';

  const MOST_OFFERED = 2000;
  const VIEWS = ['In the text', 'As a table'] as const;
  let view = $state<(typeof VIEWS)[number]>(VIEWS[0]);
  /** The questioned texts first, and then the longest. */
  const texts = $derived(
    (current.view?.texts ?? [])
      .toSorted(
        (a, b) => Number(b.role === 'questioned') - Number(a.role === 'questioned') || b.words - a.words,
      )
      .slice(0, MOST_OFFERED),
  );

  const lackOfLength = $derived(
    extent.amount ? undefined : { title: 'No length given', advice: 'Give the summary a length above 0.' },
  );

  $effect(() => {
    if (!texts.some(({ id }) => id === run.values.text)) run.values.text = texts[0]?.id;
  });
</script>

<StudyScreen
  {run}
  title="Summarise"
  lead="Which sentences sum up a long text?"
  icon="texts"
  lack={lackOfTexts() ?? lackOfLength}
>
  {#snippet settings()}
    <Field label="Text">
      <select bind:value={run.values.text}>
        {#each texts as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </Field>
    <div class="length">
      <Field label="Length"><input type="number" min="1" required bind:value={extent.amount} /></Field>
      <select aria-label="Unit of length" bind:value={extent.unit}>
        <option value="sentences">sentences</option>
        <option value="percent">per cent</option>
      </select>
    </div>
    <FileField
      title="Trained summariser"
      help={run.schemas.weights.description ?? ''}
      bind:file={() => run.values.weights as GivenFile | undefined, (file) => (run.values.weights = file)}
    />
  {/snippet}

  {#snippet introduction()}
    Publius marks the sentences that are likeliest to belong in a summary, and says why it chose each. It
    changes no word.
  {/snippet}

  {#snippet children({ result })}
    {const table = $derived(tableOf(result, 'summary'))}
    <Tabs label="Summary" names={VIEWS} bind:current={view}>
      {#if view === VIEWS[0]}
        <InPlace text={result.colourings?.[0].text ?? ''} rows={table.rows} />
      {:else}
        <WrappedTable {table} hidden={['file']} />
      {/if}
    </Tabs>
  {/snippet}
</StudyScreen>

<style>
  .length {
    display: grid;
    grid-template-columns: 5rem 1fr;
    align-items: end;
    gap: var(--space-2);
  }

  select {
    width: 100%;
    min-width: 0;
  }
</style>
