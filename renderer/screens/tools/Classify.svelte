<script lang="ts">
  import type { GivenFile } from '../../../src/studies/file-option.ts';
  import { openText, tableOf } from '../../results/tables.ts';
  import StudyScreen from '../../study/StudyScreen.svelte';
  import { census } from '../../study/texts.ts';
  import DataTable from '../../table/DataTable.svelte';
  import FileField from '../explore/FileField.svelte';
  import ClassSettings from './ClassSettings.svelte';
  import SaveModel from './SaveModel.svelte';
  import { classes, classification as tool, lackOf } from './tools.svelte.ts';

  const lack = $derived(
    (tool.values.classifier
      ? undefined
      : lackOf('known', 'Add texts whose classes you know, or choose a saved classifier.')) ??
      lackOf('questioned', 'Add the texts that you want labelled.'),
  );
</script>

<StudyScreen
  run={tool.run}
  title="Classify"
  lead="Which topic, genre or period does each text belong to?"
  icon="tools"
  {lack}
>
  {#snippet settings()}
    {#if !tool.values.classifier}<ClassSettings />{/if}
    <h2 class="eyebrow">For later</h2>
    {#if !tool.values.classifier && census().known > 0}
      <SaveModel study="train" options={classes} label="Save this classifier" />
    {/if}
    <FileField
      title="Saved classifier"
      help={tool.schemas.classifier.description ?? ''}
      bind:file={
        () => tool.values.classifier as GivenFile | undefined, (file) => (tool.values.classifier = file)
      }
    />
  {/snippet}

  {#snippet introduction()}
    Publius learns the classes of the known texts, and labels the questioned ones. The classes can be folders,
    or any column of a table. A semicolon parts several labels.
  {/snippet}

  {#snippet children({ result })}
    <div class="card"><DataTable table={tableOf(result, 'answers')} onrow={openText} /></div>
  {/snippet}
</StudyScreen>
