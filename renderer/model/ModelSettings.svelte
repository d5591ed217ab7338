<!-- @component The method, the features and the advanced options. The children are a screen's own advanced ones. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { catalogue } from '../api/catalogue.ts';
  import { startStudy } from '../api/job.svelte.ts';
  import OptionFields from '../parts/OptionFields.svelte';
  import Term from '../parts/Term.svelte';
  import Help from '../parts/Help.svelte';
  import { lookupJob } from '../study/lookups.ts';
  import { census } from '../study/texts.ts';
  import FamilySettings from './FamilySettings.svelte';
  import { model } from './model.svelte.ts';

  const { children }: { children?: Snippet } = $props();
  const id = $props.id();

  // Examples are a nicety: while they are missing, for whatever reason, each family shows its description.
  const wanted = $derived({ set: model.options.set });
  const job = $derived(lookupJob('examples', wanted));
  const rows = $derived(job.output?.tables[0].rows);
  const examples = $derived(rows && new Map(rows.map((row) => [String(row.feature), String(row.examples)])));
  $effect(() => {
    if (job.state === 'idle' && census().known > 0) void job.run(startStudy('examples', wanted));
  });
</script>

<div class="method">
  <div>
    <label class="eyebrow" for={id}>Method</label><Help about={model.method.label} text={model.method.help} />
  </div>
  <select {id} bind:value={model.methodId}>
    {#each catalogue.methods as method (method.id)}<option value={method.id}>{method.label}</option>{/each}
  </select>
</div>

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
  .method,
  .advanced {
    display: grid;
    gap: 6px;
  }

  .advanced {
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
