<!-- @component The case as a whole: its name, notes, integrity, export and log of changes. -->
<script lang="ts">
  import type { CaseView } from '../../src/api/case-view.ts';
  import type { LogEntry } from '../../src/case/format.ts';
  import type { Row } from '../../src/studies/result.ts';
  import { api, json } from '../api/client.ts';
  import { Job } from '../api/job.svelte.ts';
  import Dialog from '../parts/Dialog.svelte';
  import Field from '../parts/Field.svelte';
  import Icon from '../parts/Icon.svelte';
  import JobStatus from '../parts/JobStatus.svelte';
  import Notice from '../parts/Notice.svelte';
  import { saveAs } from '../parts/save.ts';
  import Term from '../parts/Term.svelte';
  import DataTable from '../table/DataTable.svelte';
  import { current } from './current.svelte.ts';
  import Notes from './Notes.svelte';
  import { shownTime } from './setup.ts';

  const { view, onclose }: { view: CaseView; onclose: () => void } = $props();
  const checking = new Job();
  const packing = new Job<{ transfer: string }>();
  const name = $derived(view.name);
  /** A fingerprint holds only until the next change. */
  const present = (): string => JSON.stringify([view.name, view.notes, view.inputs]);
  let checked = $state('');
  let details: HTMLElement;
  let log = $state.raw<readonly LogEntry[]>([]);
  const changes = $derived({
    id: 'log',
    title: 'Changes',
    columns: [
      { key: 'at', label: 'When' },
      { key: 'did', label: 'What' },
      { key: 'texts', label: 'Text no.' },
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

  /** Work and its result are shown at the top, which a small window may have scrolled past. */
  const showTop = (): void => details.parentElement?.scrollTo({ top: 0 });

  async function exportCase(): Promise<void> {
    showTop();
    await current.refresh();
    const param = await packing.run(api.case.export.$post());
    if (!param) return;
    saveAs(await (await api.transfers[':transfer'].archive.$get({ param })).blob(), `${name}.zip`);
    await api.transfers[':transfer'].$delete({ param });
  }

  async function check(): Promise<void> {
    showTop();
    await current.refresh();
    checked = present();
    await checking.run(api.case.integrity.$post());
  }
</script>

<Dialog title="This case" wide {onclose}>
  <JobStatus job={packing} label="Packing the case" />
  <JobStatus job={checking} label="Checking" />
  {#if checking.state === 'done' && checking.output && checked === present()}
    {const { headline, summary, tables } = $derived(checking.output)}
    <Notice kind={summary.faults ? 'error' : 'info'}>
      {headline}
      {#if summary.fingerprint}<p>
          <Term name="Fingerprint">Fingerprint</Term> <code>{summary.fingerprint}</code>
        </p>{/if}
    </Notice>
    {#if summary.faults}<DataTable table={tables[0]} height={5} />{/if}
  {/if}
  <div class="columns" bind:this={details}>
    <div class="stack">
      <Field label="Name">
        <input value={name} maxlength="200" onchange={({ currentTarget }) => rename(currentTarget)} />
      </Field>
      <Notes />
      <p class="small muted">Every change is saved at once, in <code>{view.folder}</code></p>
    </div>
    <DataTable table={changes} height={7} cells={{ at, texts }} />
  </div>
  {#snippet actions()}
    <button disabled={checking.isRunning} onclick={check}><Icon name="check" /> Check integrity</button>
    <button disabled={packing.isRunning} onclick={exportCase}><Icon name="save" /> Export as zip</button>
    <button class="primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

{#snippet at(row: Row)}<span class="when">{shownTime(String(row.at))}</span>{/snippet}
{#snippet texts(row: Row)}<span class="ids" title={String(row.texts ?? '')}>{row.texts}</span>{/snippet}

<style>
  .ids {
    display: block;
    max-width: 7rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .ids,
  .when {
    white-space: nowrap;
  }
</style>
