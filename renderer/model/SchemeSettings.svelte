<script lang="ts">
  import { optionsOf } from '../api/catalogue.ts';
  import type { TermName } from '../parts/glossary.ts';
  import Term from '../parts/Term.svelte';
  import ColumnChoice from './ColumnChoice.svelte';
  import { scheme, type SchemeKind } from './scheme.svelte.ts';

  const PARTS = ['Training', 'Development', 'Test'];
</script>

{#snippet kind(value: SchemeKind, label: string, term: TermName)}
  <div>
    <label class="choice">
      <input
        type="radio"
        name="scheme"
        checked={scheme.kind === value}
        onchange={() => (scheme.kind = value)}
      />
      {label}
    </label><Term name={term} />
  </div>
{/snippet}

<fieldset>
  <legend class="eyebrow">Test by</legend>
  {@render kind('folds', 'Cross-validation', 'Cross-validation')}
  {#if scheme.kind === 'folds'}
    <label class="number">Folds <input type="number" min="2" required bind:value={scheme.folds} /></label>
  {/if}
  {@render kind('loo', 'Leaving one out', 'Leave-one-out')}
  {@render kind('split', 'Splitting the texts', 'Split')}
  {#if scheme.kind === 'split'}
    {#each PARTS as part, index (part)}
      <label class="number">
        {part} share <input type="number" min="0" step="any" required bind:value={scheme.split[index]} />
      </label>
    {/each}
  {/if}
  {@render kind('questioned', 'Questioned texts', 'Test set')}
</fieldset>
{#if scheme.kind !== 'questioned'}
  <ColumnChoice
    schema={optionsOf('evaluate').groupBy}
    unset="Works, if found"
    others={{ none: 'Nothing' }}
    bind:value={scheme.groupBy}
  />
{/if}

<style>
  fieldset {
    display: grid;
    gap: var(--space-1);
  }

  legend {
    margin-bottom: var(--space-1);
    padding: 0;
  }

  div {
    display: flex;
    align-items: center;
  }

  .number {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: 23px;
    color: var(--muted);
  }

  .number input {
    width: 4.5rem;
    color: var(--ink);
  }
</style>
