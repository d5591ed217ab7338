<!-- @component What a paper says of a run: its methods, their references, and the command that repeats it. -->
<script lang="ts">
  import type { Methods } from '../../../src/report/publishing.ts';
  import { api, json } from '../../api/client.ts';
  import Icon from '../../parts/Icon.svelte';
  import { toast } from '../../shell/toast.svelte.ts';

  const { id }: { id: number } = $props();
  let methods = $state.raw<Methods>();

  async function load(): Promise<void> {
    methods ??= await json(api.runs[':run{[0-9]+}'].methods.$get({ param: { run: String(id) } }));
  }

  async function copy({ paragraph, references, command }: Methods): Promise<void> {
    await navigator.clipboard.writeText([paragraph, ...references, command].join('\n\n'));
    toast.say('Copied the methods.');
  }
</script>

<details class="card" ontoggle={load}>
  <summary>Methods, for a paper</summary>
  {#if methods}
    <div class="stack">
      <p>{methods.paragraph}</p>
      {#each methods.references as reference (reference)}<p class="small muted">{reference}</p>{/each}
      <p>This repeats it, on the texts and settings that it had: <code>{methods.command}</code></p>
      <p><button onclick={() => methods && copy(methods)}><Icon name="copy" /> Copy all</button></p>
    </div>
  {/if}
</details>

<style>
  details {
    padding-block: var(--space-2);
  }

  div {
    max-width: 54rem;
    margin-block: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
