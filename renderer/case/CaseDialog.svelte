<!-- @component The case as a whole: its name, notes, integrity, export and log of changes. -->
<script lang="ts">
  import type { CaseView } from '../../src/api/case-view.ts';
  import type { Row } from '../../src/studies/result.ts';
  import { api, json } from '../api/client.ts';
  import { Job } from '../api/job.svelte.ts';
  import Dialog from '../parts/Dialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import JobStatus from '../parts/JobStatus.svelte';
  import Notice from '../parts/Notice.svelte';
  import { save } from '../parts/save.ts';
  import DataTable from '../table/DataTable.svelte';
  import { current } from './current.svelte.ts';
  import Field from './Field.svelte';
  import Notes from './Notes.svelte';
  import { shownTime } from './setup.ts';

  const { view, onclose }: { view: CaseView; onclose: () => void } = $props();
  const checking = new Job();
  const packing = new Job<{ tray: string }>();
  const name = $derived(view.name);
  let log = $state.raw<readonly { at: string; did: string }[]>([]);
  const changes = $derived({
    id: 'log',
    title: 'Changes',
    columns: [
      { key: 'at', label: 'When' },
      { key: 'did', label: 'What' },
    ],
    rows: log.toReversed(),
  });

  $effect(() => {
    // A new name is logged too.
    if (name) void json(api.case.log.$get()).then((entries) => (log = entries));
  });

  async function rename(input: HTMLInputElement): Promise<void> {
    if (input.value.trim()) await current.rename(input.value);
    else input.value = name;
  }

  async function exportCase(): Promise<void> {
    await current.refresh();
    const param = await packing.run(api.case.export.$post());
    if (!param) return;
    save(await (await api.trays[':tray'].archive.$get({ param })).blob(), name, 'zip');
    await api.trays[':tray'].$delete({ param });
  }

  async function check(): Promise<void> {
    await current.refresh();
    await checking.run(api.case.integrity.$post());
  }
</script>

<Dialog title="This case" wide {onclose}>
  <div class="columns">
    <div class="stack">
      <Field label="Name">
        <input value={name} maxlength="200" onchange={({ currentTarget }) => rename(currentTarget)} />
      </Field>
      <Notes />
      <p class="small muted">Every change is saved at once, in <code>{view.folder}</code></p>
    </div>
    <DataTable table={changes} height={7} cells={{ at }} />
  </div>
  <JobStatus job={packing} label="Packing the case" />
  <JobStatus job={checking} label="Checking" />
  {#if checking.state === 'done' && checking.output}
    {const { headline, summary, tables } = $derived(checking.output)}
    <Notice kind={summary.faults ? 'error' : 'info'}>{headline}</Notice>
    {#if summary.faults}<DataTable table={tables[0]} height={5} />{/if}
  {/if}
  {#snippet actions()}
    <button disabled={checking.isRunning} onclick={check}><Icon name="check" /> Check integrity</button>
    <button disabled={packing.isRunning} onclick={exportCase}><Icon name="save" /> Export as zip</button>
    <button class="primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

{#snippet at(row: Row)}<span class="when">{shownTime(String(row.at))}</span>{/snippet}

<style>
  .when {
    white-space: nowrap;
  }
</style>
