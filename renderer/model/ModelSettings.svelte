<!-- @component The method, the features and the advanced options. The children are a screen's own advanced ones. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { listed } from '../../src/core/wording.ts';
  import { catalogue } from '../api/catalogue.ts';
  import Field from '../parts/Field.svelte';
  import Notice from '../parts/Notice.svelte';
  import OptionFields from '../parts/OptionFields.svelte';
  import Term from '../parts/Term.svelte';
  import { lookup } from '../study/lookups.ts';
  import { textCounts } from '../study/texts.ts';
  import FamilySettings from './FamilySettings.svelte';
  import { model } from './model.svelte.ts';

  const { children }: { children?: Snippet } = $props();

  // Examples are a nicety: while they are missing, for whatever reason, each family shows its description.
  const run = $derived(lookup('examples', { set: model.options.set }));
  const rows = $derived(run.finding?.result.tables[0].rows);
  const examples = $derived(rows && new Map(rows.map((row) => [String(row.feature), String(row.examples)])));
  $effect(() => {
    if (textCounts().known > 0) run.follow();
  });
</script>

<Field label="Method" help={model.method.help} about={model.method.label}>
  <select bind:value={model.methodId}>
    {#each catalogue.methods as method (method.id)}<option value={method.id}>{method.label}</option>{/each}
  </select>
</Field>
{#if model.switchedOff.length}
  <Notice>
    <p class="small" role="status">
      {model.method.label} usually does without {listed(model.switchedOff, 5)}, so Publius has switched
      {model.switchedOff.length > 1 ? 'them' : 'it'} off. You can switch any on again.
    </p>
  </Notice>
{/if}

<div>
  <div class="heading">
    <h2 class="eyebrow">Features</h2>
    <Term name="Feature" />
    {#if model.isChanged}<button class="quiet" onclick={() => model.reset()}>Reset settings</button>{/if}
  </div>
  {#each catalogue.families as family (family.id)}<FamilySettings {family} {examples} />{/each}
</div>

<details>
  <summary>Advanced</summary>
  <div class="advanced">
    <OptionFields schemas={model.schemas} names={model.advancedNames} bind:values={model.advanced} />
    {@render children?.()}
  </div>
</details>

<style>
  .advanced {
    display: grid;
    gap: 6px;
    padding-top: var(--space-2);
  }

  .heading {
    display: flex;
    align-items: center;
    min-height: 26px;
  }

  .heading button {
    margin: 0 calc(-1 * var(--space-2)) 0 auto;
    color: var(--accent);
  }
</style>
