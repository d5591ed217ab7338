<!-- @component A family's switch, which unfolds into its features and their options. -->
<script lang="ts">
  import type { Catalogue } from '../../src/api/catalogue.ts';
  import Help from '../parts/Help.svelte';
  import Icon from '../parts/Icon.svelte';
  import OptionField from '../parts/OptionField.svelte';
  import { model } from './model.svelte.ts';

  interface Props {
    family: Catalogue['families'][number];
    /** What each feature counts in the user's own texts, once that is known. */
    examples?: ReadonlyMap<string, string>;
  }
  const { family, examples }: Props = $props();
  const panel = $props.id();
  const ids = $derived(family.features.map(({ id }) => id));
  const chosen = $derived(ids.filter((id) => model.features.includes(id)));
  const example = $derived([...chosen, ...ids].map((id) => examples?.get(id)).find(Boolean));
  let isOpen = $state(false);
</script>

{#snippet sample(text?: string)}
  <p class={['example', 'small', { found: text }]} title={text}>
    <bdi>{text || 'None seen in your texts'}</bdi>
  </p>
{/snippet}

<div class="family" role="group" aria-label={family.label}>
  <div class="head">
    <label class="choice">
      <input
        type="checkbox"
        role="switch"
        checked={chosen.length > 0}
        onchange={(event) => model.chooseFamily(ids, event.currentTarget.checked)}
      />
      {family.label}
    </label>
    <button class="quiet" aria-expanded={isOpen} aria-controls={panel} onclick={() => (isOpen = !isOpen)}>
      {chosen.length} of {ids.length} <span class="visually-hidden">features</span>
      <Icon name={isOpen ? 'up' : 'down'} size={12} />
    </button>
  </div>
  <div id={panel} class="body">
    {#if isOpen || !examples}<p class="muted small">{family.help}</p>{:else}{@render sample(example)}{/if}
    {#if isOpen}
      {#each family.features as { id, label, help, options } (id)}
        <div class="feature" role="group" aria-label={label}>
          <div>
            <label class="choice">
              <input
                type="checkbox"
                checked={chosen.includes(id)}
                onchange={(event) => model.choose([id], event.currentTarget.checked)}
              />
              {label}
            </label><Help about={label} text={help} />
          </div>
          <div class="details small">
            {#if examples}{@render sample(examples.get(id))}{/if}
            {#each chosen.includes(id) ? Object.entries(options) : [] as [name, schema] (name)}
              <OptionField
                {schema}
                value={model.set[`${id}.${name}`]}
                onchange={(value) => (model.set[`${id}.${name}`] = value)}
              />
            {/each}
          </div>
        </div>
      {/each}
    {/if}
  </div>
</div>

<style>
  .family {
    padding: 6px 0 var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  .head {
    display: flex;
    justify-content: space-between;
    margin-right: calc(-1 * var(--space-2));
    font-weight: 600;
  }

  .body {
    padding-left: 38px;
  }

  .feature {
    margin: 6px 0 0 -23px;
  }

  .feature > :first-child {
    display: flex;
    align-items: center;
  }

  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding-left: 23px;
  }

  .example {
    overflow: hidden;
    color: var(--muted);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .found {
    font-family: var(--serif);
  }
</style>
