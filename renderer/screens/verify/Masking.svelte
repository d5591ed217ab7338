<script lang="ts">
  import { optionsOf } from '../../api/catalogue.ts';
  import OptionFields from '../../parts/OptionFields.svelte';
  import Headline from '../../results/Headline.svelte';
  import { tableOf } from '../../results/tables.ts';
  import Lookup from '../../study/Lookup.svelte';
  import { LEAST_AUTHORS, type VerifyForm } from './verification.svelte.ts';

  const { form }: { form: VerifyForm } = $props();
  const schemas = optionsOf('verify');
  const settings = $derived(form.choices.settings);
</script>

<div class="masking">
  <section class="card stack">
    <h2>Hide what the texts are about</h2>
    <p class="muted">
      Two people who write of the same matter use the same names and nouns. Masking leaves the grammar,
      punctuation and common words, which belong more to the writer.
    </p>
    <OptionFields {schemas} names={['masking']} bind:values={() => settings, () => undefined} />
    <details>
      <summary>Advanced</summary>
      <OptionFields
        {schemas}
        names={['frequentWords', 'method', 'seed']}
        bind:values={() => settings, () => undefined}
      />
    </details>
  </section>
  <div class="stack">
    {#if form.populationSize < LEAST_AUTHORS}
      <p class="card muted">
        There is nothing to preview yet: the reference authors’ texts decide which words are common.
      </p>
    {:else}
      <Lookup study="mask" options={form.options} label="Masking the topic">
        {#snippet children(result)}
          <Headline {result} />
          <table class="card" aria-label="Topic masking">
            <thead><tr class="eyebrow"><th>As written</th><th>As compared</th></tr></thead>
            <tbody>
              {#each tableOf(result, 'masking').rows as { written, masked }, row (row)}
                <tr>
                  <td dir="auto">{written}</td>
                  <td dir="auto">
                    {#each String(masked).split(/‹(\w+)›/) as part, at (at)}{#if at % 2}<span class="badge">
                          {part}
                        </span>{:else}{part}{/if}{/each}
                  </td>
                </tr>
              {/each}
            </tbody>
          </table>
        {/snippet}
      </Lookup>
    {/if}
  </div>
</div>

<style>
  .masking {
    display: grid;
    align-items: start;
    gap: var(--space-4);

    @container (min-width: 52rem) {
      grid-template-columns: 20rem minmax(0, 1fr);
    }
  }

  summary {
    margin-bottom: var(--space-2);
  }

  table {
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border-spacing: 0;
    table-layout: fixed;
  }

  th,
  td {
    padding: var(--space-2);
    text-align: start;
    vertical-align: top;
  }

  td {
    border-top: 1px solid var(--line);
    font: 0.94rem / 1.6 var(--serif);
    overflow-wrap: anywhere;
  }

  .badge {
    padding: 0 5px;
    border-radius: 4px;
  }
</style>
