<!-- @component What the classes are, and what a classifier goes by. -->
<script lang="ts">
  import { counted } from '../../../src/core/wording.ts';
  import Field from '../../case/Field.svelte';
  import Lookup from '../../study/Lookup.svelte';
  import { census } from '../../study/texts.ts';
  import Choices from './Choices.svelte';
  import { classes } from './tools.svelte.ts';
</script>

{#if census().known > 0}
  <Lookup study="labels" options={{}} label="Reading the labels">
    {#snippet children({ tables: [{ rows }] })}
      {const columns = $derived([
        ...new Set(['author', classes.label, ...rows.map(({ column }) => String(column))]),
      ])}
      <Field label="Classes from">
        <select bind:value={classes.label} onchange={() => (classes.oneAgainstRest = undefined)}>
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
          {#each rows.filter(({ column }) => column === classes.label) as { label, texts } (label)}
            <option value={label}>{label} ({counted(Number(texts), 'text')}) against the rest</option>
          {/each}
        </select>
      </Field>
    {/snippet}
  </Lookup>
{/if}
<Choices
  legend="Go by"
  choices={[
    ['topic', 'Topic', 'Content words and names.'],
    [undefined, 'Style', 'The features of Attribute, which suit genre or period.'],
  ]}
  bind:value={classes.preset}
/>
