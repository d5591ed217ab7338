<!-- @component Chooses the case's spelling rules, after showing what they would do to its texts. -->
<script lang="ts">
  import type { GivenFile } from '../../../src/studies/file-option.ts';
  import { current } from '../../case/current.svelte.ts';
  import Dialog from '../../parts/Dialog.svelte';
  import Field from '../../parts/Field.svelte';
  import Lookup from '../../study/Lookup.svelte';
  import DataTable from '../../table/DataTable.svelte';
  import FileField from '../explore/FileField.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const RULES = {
    none: 'As written',
    latin: 'Latin',
    'early-english': 'Early Modern English',
    greek: 'Polytonic Greek',
    own: 'My own table',
  };
  const held = current.view?.spelling ?? 'none';
  let rules = $state<keyof typeof RULES>(typeof held === 'string' ? held : 'own');
  let file = $state.raw<GivenFile | undefined>(typeof held === 'string' ? undefined : held);
  const spelling = $derived(rules === 'own' ? file : rules);

  async function apply(): Promise<void> {
    if (spelling && (await current.arrange({ kind: 'spelling', spelling }))) onclose();
  }
</script>

<Dialog title="Spelling" wide {onclose}>
  <p class="muted">
    Editions differ in u and v, the long s and the like. Rules even that out for every study of the case, so
    that Publius does not attribute the editor. The files stay as they are.
  </p>
  <div class="choices">
    <Field label="Rules">
      <select bind:value={rules}>
        {#each Object.entries(RULES) as [value, name] (value)}<option {value}>{name}</option>{/each}
      </select>
    </Field>
    {#if rules === 'own'}
      <FileField
        title="Table"
        help="Two columns: what to replace, and with what, such as vpon and upon."
        bind:file
      />
    {/if}
  </div>
  {#if spelling && spelling !== 'none'}
    <Lookup study="spelling" options={{ spelling }} label="Trying the rules">
      {#snippet children({ headline, tables: [table] })}
        <DataTable table={{ ...table, note: headline }} height={7} empty="These rules change no word." />
      {/snippet}
    </Lookup>
  {/if}
  {#snippet actions()}<button class="primary" disabled={!spelling} onclick={apply}>
      Use these rules
    </button>{/snippet}
</Dialog>

<style>
  .choices {
    display: grid;
    gap: var(--space-2);
    max-width: 22rem;
  }
</style>
