<script lang="ts">
  import type { RecentCase } from '../../../src/case/recent.ts';
  import { api, json } from '../../api/client.ts';
  import { Job, type Start } from '../../api/job.svelte.ts';
  import { current } from '../../case/current.svelte.ts';
  import DropZones from '../../case/DropZones.svelte';
  import { choose, type Chosen } from '../../case/files.ts';
  import { setup, shownTime } from '../../case/setup.ts';
  import Icon from '../../parts/Icon.svelte';
  import JobStatus from '../../parts/JobStatus.svelte';
  import Screen from '../../parts/Screen.svelte';
  import { go } from '../../shell/route.svelte.ts';
  import { toast } from '../../shell/toast.svelte.ts';
  import OpenDialog from './OpenDialog.svelte';

  const unpacking = new Job();
  const openFolder = $derived(current.view?.folder);
  let recent = $state.raw<readonly RecentCase[]>();
  let isAskingPath = $state(false);
  let isOpeningSample = $state(false);

  $effect(() => {
    void openFolder;
    void json(api.cases.$get()).then((cases) => (recent = cases));
  });

  async function trySample(): Promise<void> {
    isOpeningSample = true;
    await current.openSample().finally(() => (isOpeningSample = false));
    go('attribute', 'run');
  }

  async function open(path: string): Promise<void> {
    await current.open(path);
    go('texts');
  }

  async function browse(): Promise<void> {
    // A browser tells a page no paths, so there the user types one.
    isAskingPath = !setup.hasDialogs;
    const path = setup.hasDialogs && (await choose('folder', 'Open a case'))?.paths?.[0];
    if (path) await open(path);
  }

  async function unpack({ files = [], paths = [] }: Chosen): Start {
    const param = await json(api.transfers.$post({ json: { paths: [...paths] } }));
    const transfer = api.transfers[':transfer'];
    if (files.length) await transfer.archive.$put({ param }, { init: { body: files[0].file } });
    return transfer.unpack.$post({ param, json: { name: files.at(0)?.path } });
  }

  async function importCase(): Promise<void> {
    const chosen = await choose('files', 'Import a case', '.zip');
    const integrity = chosen && (await unpacking.run(unpack(chosen)));
    await current.refresh();
    if (!integrity) return;
    if (integrity.summary.faults) toast.fail(integrity.headline);
    else toast.say(integrity.headline);
    go('texts');
  }
</script>

<Screen
  title="Start"
  lead="Find out who wrote a text, how sure you may be, and why. Nothing leaves this computer."
>
  <JobStatus job={unpacking} label="Importing the case" />
  <div class="row heading">
    <h2>{current.view ? `Add texts to “${current.view.name}”` : 'Start a case with your own texts'}</h2>
    {#if current.view}<button onclick={() => current.close()}><Icon name="add" /> New case</button>{/if}
  </div>
  <DropZones />
  <div class="lower">
    <section class="card stack" aria-labelledby="recent">
      <div class="row heading">
        <h2 id="recent">Recent cases</h2>
        <button onclick={browse}><Icon name="folder" /> Open a case…</button>
        <button onclick={importCase}>Import a case…</button>
      </div>
      {#if recent?.length}
        <ul>
          {#each recent as { folder, name, used } (folder)}
            <li>
              <button class="plain" onclick={() => open(folder)}>
                <bdi class="name">{name}</bdi>
                <span class="small muted">{folder === openFolder ? 'Open now' : shownTime(used)}</span>
                <span class="small muted path">{folder}</span>
              </button>
            </li>
          {/each}
        </ul>
      {:else if recent}
        <p class="muted">
          None yet. A case keeps your files, edits and results, and saves itself at every change.
        </p>
      {/if}
    </section>
    <section class="card stack" aria-labelledby="sample">
      <h2 id="sample">See it work</h2>
      <p class="muted">
        Washington, Jefferson, Madison and Monroe each gave a yearly address to Congress. One of each is held
        back. Can their style alone tell whose it is?
      </p>
      <button class="primary" disabled={isOpeningSample} onclick={trySample}>
        {isOpeningSample ? 'Opening the sample…' : 'Try the sample'}
      </button>
    </section>
  </div>
</Screen>
{#if isAskingPath}<OpenDialog {open} onclose={() => (isAskingPath = false)} />{/if}

<style>
  .heading h2 {
    flex: 1;
  }

  .lower {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-4);
    margin-top: var(--space-2);
  }

  .lower > :first-child {
    grid-column: span 2;
  }

  @container (max-width: 44rem) {
    .lower > :is(:first-child, :last-child) {
      grid-column: 1 / -1;
    }
  }

  ul {
    margin: 0 calc(-1 * var(--space-2));
    padding: 0;
    list-style: none;
  }

  li button.plain {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 var(--space-4);
    width: 100%;
    padding: 6px var(--space-2);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  li button.plain:hover {
    background: var(--hover);
  }

  .name {
    color: var(--accent);
    font-weight: 600;
    text-align: left;
  }

  .path {
    grid-column: 1 / -1;
  }
</style>
