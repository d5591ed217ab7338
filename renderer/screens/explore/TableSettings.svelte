<!-- @component What is counted and compared. `own` names the options that belong to the page's study alone. -->
<script lang="ts">
  import { catalogue, optionsOf } from '../../api/catalogue.ts';
  import { current } from '../../case/current.svelte.ts';
  import OptionField from '../../parts/OptionField.svelte';
  import OptionFields from '../../parts/OptionFields.svelte';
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
  const DISTANCE_NAMES: Readonly<Record<string, string>> = {
    delta: 'Burrows’ Delta',
    argamon: 'Argamon’s Delta',
    eder: 'Eder’s Delta',
    wurzburg: 'Cosine Delta (Würzburg)',
    simple: 'Eder’s Simple',
    minmax: 'Min-max',
    'kullback-leibler': 'Kullback-Leibler',
    keselj: 'Kešelj',
  };

  const schemas = $derived(optionsOf(study));
  const isRange = $derived('least' in schemas);
  const featureSchemas = $derived(
    catalogue.families.flatMap(({ features }) => features).find(({ id }) => id === settings.feature)
      ?.options ?? {},
  );
  const usualTop = $derived(settings.table || settings.wordList ? undefined : 100);
  const top = $derived(Number(settings.values.top ?? usualTop ?? Infinity));

  function setFeatureOption(name: string, value: unknown): void {
    settings.featureOptions[settings.feature] = {
      ...settings.featureOptions[settings.feature],
      [name]: value,
    };
  }

  function include(author: string, isIncluded: boolean): void {
    const others = settings.leftOutAuthors.filter((name) => name !== author);
    settings.leftOutAuthors = isIncluded ? others : [...others, author];
  }

  function leaveOut(typed: string): void {
    const words = typed.split(/[\s,;]+/).filter(Boolean);
    settings.values.stopWords = words.length ? words : undefined;
  }
</script>

<div class="group">
  <h2 class="eyebrow">Count</h2>
  {#if settings.table}
    {@render tableField()}
  {:else}
    <select aria-label="What to count" bind:value={settings.feature}>
      {#each catalogue.families as family (family.id)}
        <optgroup label={family.label}>
          {#each family.features as { id, label } (id)}<option value={id}>{label}</option>{/each}
        </optgroup>
      {/each}
    </select>
    {#each Object.entries(featureSchemas) as [name, schema] (settings.feature + name)}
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
    <h2 class="eyebrow">Compare</h2>
    {#if schemas.distance}
      <select
        aria-label="Distance"
        value={settings.values.distance ?? schemas.distance.default}
        onchange={({ currentTarget }) => (settings.values.distance = currentTarget.value)}
      >
        {#each schemas.distance.enum ?? [] as name (name)}
          <option value={name}>{DISTANCE_NAMES[name] ?? name[0].toUpperCase() + name.slice(1)}</option>
        {/each}
      </select>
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
      {#if settings.authors.length > 1}
        <fieldset>
          <legend class="eyebrow">Authors</legend>
          <button class="quiet" onclick={() => (settings.leftOutAuthors = [])}>All</button>
          <button class="quiet" onclick={() => (settings.leftOutAuthors = settings.authors)}>None</button>
          <div class="authors">
            {#each settings.authors as author (author)}
              <label class="choice">
                <input
                  type="checkbox"
                  checked={!settings.leftOutAuthors.includes(author)}
                  onchange={({ currentTarget }) => include(author, currentTarget.checked)}
                />
                <bdi>{author || 'No author'}</bdi>
              </label>
            {/each}
          </div>
        </fieldset>
      {/if}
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

  .authors {
    display: grid;
    max-height: 12rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  legend {
    padding: 0;
  }

  [type='range'] {
    margin: 0;
    accent-color: var(--accent);
  }
</style>
