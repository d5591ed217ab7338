<!-- @component The two authors to compare, and a study's other options. -->
<script lang="ts">
  import { optionsOf } from '../../../api/catalogue.ts';
  import Field from '../../../parts/Field.svelte';
  import OptionFields from '../../../parts/OptionFields.svelte';
  import { withNumberOfFolds } from './folds.ts';
  import { choices } from './runs.svelte.ts';

  const { study, names, advanced }: { study: string; names: string[]; advanced: string[] } = $props();
  const schemas = $derived(optionsOf(study));
  const POOLS = { classic: 'The classic 70 words', 'function-words': 'Function words', all: 'All words' };
</script>

{#each [schemas.first, schemas.second] as { title = '' }, side (side)}
  <Field label={title}>
    <select value={choices.pair[side]} onchange={(event) => choices.choose(side, event.currentTarget.value)}>
      {#each choices.authors.all.filter(Boolean) as name (name)}<option value={name}>{name}</option>{/each}
    </select>
  </Field>
{/each}
{#if schemas.pool}
  <Field label={schemas.pool.title ?? ''} help={schemas.pool.description}>
    <select
      value={choices.values[study].pool ?? schemas.pool.default}
      onchange={(event) => (choices.values[study].pool = event.currentTarget.value)}
    >
      {#each Object.entries(POOLS) as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
  </Field>
{/if}
<OptionFields {schemas} {names} bind:values={choices.values[study]} />
<details open={Boolean(schemas.words && choices.ownWords[study])}>
  <summary>Advanced</summary>
  <div class="advanced">
    <OptionFields schemas={withNumberOfFolds(schemas)} names={advanced} bind:values={choices.values[study]} />
    {#if schemas.words}
      <Field label={schemas.words.title ?? ''} help={schemas.words.description}>
        <textarea
          rows="3"
          value={choices.ownWords[study]}
          onchange={(event) => (choices.ownWords[study] = event.currentTarget.value)}></textarea>
      </Field>
    {/if}
  </div>
</details>

<style>
  .advanced {
    display: grid;
    gap: var(--space-3);
    padding-top: var(--space-2);
  }
</style>
