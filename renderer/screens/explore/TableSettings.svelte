<!-- @component What is counted and compared. `own` names the options that belong to the page's study alone. -->
<script lang="ts">
  import { catalogue, optionsOf } from '../../api/catalogue.ts';
  import { current } from '../../case/current.svelte.ts';
  import ColumnChoice from '../../model/ColumnChoice.svelte';
  import Field from '../../parts/Field.svelte';
  import OptionField from '../../parts/OptionField.svelte';
  import OptionFields from '../../parts/OptionFields.svelte';
  import AuthorTicks from './AuthorTicks.svelte';
  import { DISTANCES } from './distances.ts';
  import FileField from './FileField.svelte';
  import { settings } from './settings.svelte.ts';

  const { study, own }: { study: string; own: readonly string[] } = $props();
  /** The slider's stops. Any other number can be typed. */
  const TOPS = [10, 20, 30, 50, 75, 100, 150, 200, 300, 400, 500, 750, 1000, 1500, 2000, 3000, 5000];
  const BY_SAMPLING: Readonly<Record<string, string[]>> = {
    consecutive: ['sampleSize'],
    overlapping: ['sampleSize', 'overlap'],
    random: ['sampleSize', 'samples', 'seed'],
  };

  const schemas = $derived(optionsOf(study));
  const isRange = $derived('least' in schemas);
  const feature = $derived(
    catalogue.families.flatMap(({ features }) => features).find(({ id }) => id === settings.feature),
  );
  const distance = $derived(String(settings.values.distance ?? schemas.distance?.default));
  const usualTop = $derived(settings.table || settings.wordList ? undefined : 100);
  const top = $derived(Number(settings.values.top ?? usualTop ?? Infinity));

  function setFeatureOption(name: string, value: unknown): void {
    settings.featureOptions[settings.feature] = {
      ...settings.featureOptions[settings.feature],
      [name]: value,
    };
  }

  function leaveOut(typed: string): void {
    const words = typed.split(/[\s,;]+/).filter(Boolean);
    settings.values.stopWords = words.length ? words : undefined;
  }
</script>

<div class="group">
  {#if settings.table}
    {@render tableField()}
  {:else}
    <Field label="Count" help={feature?.help}>
      <select bind:value={settings.feature}>
        {#each catalogue.families as family (family.id)}
          <optgroup label={family.label}>
            {#each family.features as own (own.id)}<option value={own.id}>{own.label}</option>{/each}
          </optgroup>
        {/each}
      </select>
    </Field>
    {#each Object.entries(feature?.options ?? {}) as [name, schema] (settings.feature + name)}
      <OptionField
        {schema}
        value={settings.featureOptions[settings.feature]?.[name]}
        onchange={(value) => setFeatureOption(name, value)}
      />
    {/each}
  {/if}
  {#if isRange}
    <OptionFields {schemas} names={['least', 'top', 'step']} bind:values={settings.range} />
  {:else}
    <OptionField
      schema={{ ...schemas.top, default: usualTop }}
      value={settings.values.top}
      onchange={(value) => (settings.values.top = value)}
    />
    <input
      type="range"
      aria-label="Number of items"
      aria-valuetext={Number.isFinite(top) ? String(top) : 'All'}
      max={TOPS.length - 1}
      value={Math.max(
        0,
        TOPS.findLastIndex((stop) => stop <= top),
      )}
      oninput={({ currentTarget }) => (settings.values.top = TOPS[currentTarget.valueAsNumber])}
    />
  {/if}
  <OptionFields {schemas} names={['culling', 'deletePronouns']} bind:values={settings.values} />
</div>

{#if study !== 'frequencies'}
  <div class="group">
    {#if schemas.distance}
      <Field label="Distance" help={DISTANCES[distance]?.[1]}>
        <select
          value={distance}
          onchange={({ currentTarget }) => (settings.values.distance = currentTarget.value)}
        >
          {#each schemas.distance.enum ?? [] as name (name)}
            <option value={name}>{DISTANCES[name]?.[0] ?? name}</option>
          {/each}
        </select>
      </Field>
    {:else}
      <h2 class="eyebrow">Map</h2>
    {/if}
    <OptionFields {schemas} names={own} bind:values={settings.values} />
    {#if !settings.table && current.view?.columns.length}
      <OptionField
        schema={{ ...schemas.colourBy, enum: [...new Set(['author', ...current.view.columns])] }}
        value={settings.colourBy}
        onchange={(value) => (settings.values.colourBy = value)}
      />
    {/if}
  </div>
{/if}

{#snippet tableField()}
  <FileField title="Table" help={schemas.table.description ?? ''} bind:file={settings.table} />
{/snippet}

{#if !settings.table}
  <details>
    <summary>Texts and samples</summary>
    <div class="group">
      <OptionFields
        {schemas}
        names={['sampling', ...(BY_SAMPLING[String(settings.values.sampling)] ?? []), 'knownOnly']}
        bind:values={settings.values}
      />
      <ColumnChoice
        schema={schemas.poolBy}
        unset="Nothing"
        others={{ author: 'Author' }}
        bind:value={settings.values.poolBy}
      />
      <AuthorTicks authors={settings.authors} />
    </div>
  </details>
{/if}

<details open={!current.view}>
  <summary>Words and files</summary>
  <div class="group">
    {#if !settings.table}
      {@render tableField()}
      {#if settings.isOfWords}
        <OptionFields {schemas} names={['tokeniser', 'lemmas']} bind:values={settings.values} />
      {/if}
    {/if}
    <FileField title="Word list" help={schemas.wordList.description ?? ''} bind:file={settings.wordList} />
    <OptionField
      schema={{ ...schemas.stopWords, default: '' }}
      value={(settings.values.stopWords as string[] | undefined)?.join(' ')}
      onchange={(typed) => leaveOut(String(typed ?? ''))}
    />
    <OptionFields {schemas} names={['startAt']} bind:values={settings.values} />
    {#if isRange}<OptionFields {schemas} names={['cullingTo']} bind:values={settings.range} />{/if}
  </div>
</details>

<p><button class="quiet" onclick={() => settings.reset()}>Reset settings</button></p>

<style>
  .group {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .group :global(.field :is(select, input:not([type='checkbox']))) {
    flex-basis: 45%;
  }

  details .group {
    padding-top: var(--space-2);
  }

  [type='range'] {
    margin: 0;
    accent-color: var(--accent);
  }
</style>
