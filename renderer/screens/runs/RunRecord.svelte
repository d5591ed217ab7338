<!-- @component What went into a run: its settings, and its texts as they were then. -->
<script lang="ts">
  import type { Run } from '../../../src/case/runs.ts';
  import { spelled } from '../../../src/core/wording.ts';
  import type { Result, Row } from '../../../src/studies/result.ts';
  import { optionsOf } from '../../api/catalogue.ts';
  import { api, json } from '../../api/client.ts';
  import DataTable from '../../table/DataTable.svelte';

  const { run }: { run: Run } = $props();
  let inputs = $state.raw<Result>();

  async function load(): Promise<void> {
    const param = { run: String(run.id) };
    inputs ??= (await json(api.runs[':run{[0-9]+}'].inputs.$get({ param }))) as Result;
  }
</script>

{#snippet sha256(row: Row)}<code class="small">{row.sha256}</code>{/snippet}

<details class="card" ontoggle={load}>
  <summary>Settings and texts</summary>
  <dl>
    {#each Object.entries(run.options) as [name, value] (name)}
      <div>
        <dt class="small muted">{optionsOf(run.study)[name]?.title ?? name}</dt>
        <dd>{spelled(value) || 'none'}</dd>
      </div>
    {/each}
  </dl>
  {#if inputs}
    <DataTable table={inputs.tables[0]} height={5} hidden={['id', 'exclusions']} cells={{ sha256 }} />
  {/if}
</details>

<style>
  details {
    padding-block: var(--space-2);
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
    margin: var(--space-2) 0 var(--space-4);
    overflow-wrap: anywhere;
  }

  code {
    white-space: nowrap;
  }
</style>
