<script lang="ts">
  import type { GivenFile } from '../../../src/studies/file-option.ts';
  import Answers from '../../results/Answers.svelte';
  import { openText, tableOf } from '../../results/tables.ts';
  import StudyScreen from '../../study/StudyScreen.svelte';
  import { textCounts, lackOf } from '../../study/texts.ts';
  import FileField from '../explore/FileField.svelte';
  import ClassSettings from './ClassSettings.svelte';
  import SaveModel from './SaveModel.svelte';
  import { classes, classification as run } from './runs.svelte.ts';

  const lack = $derived(
    (run.values.classifier
      ? undefined
      : lackOf('known', 'Add texts whose classes you know, or choose a saved classifier.')) ??
      lackOf('questioned', 'Add the texts that you want labelled.'),
  );
</script>

<StudyScreen
  {run}
  title="Classify"
  lead="Which topic, genre or period does each text belong to?"
  icon="tools"
  {lack}
>
  {#snippet settings()}
    {#if !run.values.classifier}<ClassSettings />{/if}
    <h2 class="eyebrow">Classifier</h2>
    {#if !run.values.classifier && textCounts().known > 0}
      <SaveModel study="train" options={classes} label="Save this classifier" />
    {/if}
    <FileField
      title="Saved classifier"
      help={run.schemas.classifier.description ?? ''}
      bind:file={
        () => run.values.classifier as GivenFile | undefined, (file) => (run.values.classifier = file)
      }
    />
  {/snippet}

  {#snippet introduction()}
    Publius learns the classes of the known texts, and labels the questioned ones. The classes can be folders,
    or any column of a table. A semicolon parts several labels.
  {/snippet}

  {#snippet children({ result })}
    {const table = $derived(tableOf(result, 'answers'))}
    <div class="card">
      <Answers {table} hidden={['nearest_probability']} onrow={openText} />
    </div>
  {/snippet}
</StudyScreen>
