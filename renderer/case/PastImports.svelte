<!-- @component The reconciliation of each import that the case has had. -->
<script lang="ts">
  import { api, json } from '../api/client.ts';
  import Dialog from '../parts/Dialog.svelte';
  import Field from '../parts/Field.svelte';
  import Notice from '../parts/Notice.svelte';
  import Reconciliation from './Reconciliation.svelte';
  import { shownTime } from './setup.ts';

  /** `times` has the time of each import. */
  const { times, onclose }: { times: readonly string[]; onclose: () => void } = $props();
  let chosen = $derived(times.length);
  const asked = $derived(json(api.case.imports[':number'].$get({ param: { number: String(chosen) } })));
</script>

<Dialog title="What became of every file and message" wide {onclose}>
  <div class="row">
    <Field label="Import">
      <select bind:value={chosen}>
        {#each times as time, at (at)}<option value={at + 1}>{at + 1}. {shownTime(time)}</option>{/each}
      </select>
    </Field>
  </div>
  {#await asked then account}
    <p role="status">{account.headline}</p>
    <Reconciliation {account} height={6} />
  {:catch error}
    <Notice kind="error">{(error as Error).message}</Notice>
  {/await}
  {#snippet actions()}<button class="primary" onclick={onclose}>Done</button>{/snippet}
</Dialog>
