<!-- @component The choices that the known texts' labels leave open. A row is one label of one column. -->
<script lang="ts">
  import { counted } from '../../../src/core/wording.ts';
  import type { Row } from '../../../src/studies/result.ts';
  import Field from '../../parts/Field.svelte';
  import Term from '../../parts/Term.svelte';
  import Choices from './Choices.svelte';
  import { classes } from './runs.svelte.ts';

  const { rows }: { rows: readonly Row[] } = $props();
  const labelsIn = (name: string): Row[] => rows.filter(({ column }) => column === name);
  const columns = $derived(
    [...new Set(rows.map(({ column }) => String(column)))].filter((name) => labelsIn(name).length > 1),
  );
  const labels = $derived(labelsIn(classes.label));
  const hasSeveral = $derived(!classes.oneAgainstRest && labels.some((row) => row.with_others));

  // A choice belongs to the texts that it was made for.
  $effect(() => {
    if (!columns.includes(classes.label))
      classes.label = columns.find((name) => /^topics?$/.test(name)) ?? columns.at(0) ?? 'author';
    if (!labels.some(({ label }) => label === classes.oneAgainstRest)) classes.oneAgainstRest = undefined;
  });
</script>

{#if columns.length === 0}
  <p class="muted">
    The known texts need two or more classes. Put them in a folder for each, or add a table with a column of
    labels.
  </p>
{:else}
  <Field label="Classes from">
    <select bind:value={classes.label}>
      {#each columns as column (column)}
        <option value={column}>
          {column === 'author' ? 'The authors or folders' : `The column “${column}”`}
        </option>
      {/each}
    </select>
  </Field>
  <Field label="Tell apart">
    <select bind:value={classes.oneAgainstRest}>
      <option value={undefined}>All the classes</option>
      {#each labels as { label, texts } (label)}
        <option value={label}>{label} from the rest ({counted(Number(texts), 'text')})</option>
      {/each}
    </select>
  </Field>
  <Choices
    legend="Go by"
    choices={[
      ['topic', 'Topic', 'Content words and names.'],
      hasSeveral
        ? [undefined, 'All the words', 'The small ones too, which suit genre or period.']
        : [undefined, 'Style', 'The automatic method of Attribute, which suits genre or period.'],
    ]}
    bind:value={classes.preset}
  />
  {#if hasSeveral}
    <p class="small">
      Some texts have several labels. Only the <Term name="Topic SVM">topic SVM</Term> learns those, and it then
      gives no probabilities. For a probability, or to go by style, tell one label from the rest.
    </p>
  {/if}
{/if}

<style>
  select {
    text-overflow: ellipsis;
  }
</style>
