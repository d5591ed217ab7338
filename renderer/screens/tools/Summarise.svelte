<script lang="ts">
  import type { GivenFile } from '../../../src/studies/file-option.ts';
  import { current } from '../../case/current.svelte.ts';
  import Field from '../../case/Field.svelte';
  import OptionFields from '../../parts/OptionFields.svelte';
  import Tabs from '../../parts/Tabs.svelte';
  import { tableOf } from '../../results/tables.ts';
  import StudyScreen from '../../study/StudyScreen.svelte';
  import FileField from '../explore/FileField.svelte';
  import InPlace from './InPlace.svelte';
  import { lackOfTexts, summary as tool } from './tools.svelte.ts';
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

  $effect(() => {
    if (!texts.some(({ id }) => id === tool.values.text)) tool.values.text = texts[0]?.id;
  });
</script>

<StudyScreen
  run={tool.run}
  title="Summarise"
  lead="Which sentences sum up a long text?"
  icon="texts"
  lack={lackOfTexts()}
>
  {#snippet settings()}
    <Field label="Text">
      <select bind:value={tool.values.text}>
        {#each texts as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </Field>
    <OptionFields schemas={tool.schemas} names={['sentences', 'percent']} bind:values={tool.values} />
    <FileField
      title="Trained summariser"
      help={tool.schemas.weights.description ?? ''}
      bind:file={() => tool.values.weights as GivenFile | undefined, (file) => (tool.values.weights = file)}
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
  select {
    width: 100%;
    min-width: 0;
  }
</style>
