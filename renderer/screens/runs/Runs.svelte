<script lang="ts">
  import type { RunList } from '../../../src/case/runs.ts';
  import type { Row, Table } from '../../../src/studies/result.ts';
  import { api, json } from '../../api/client.ts';
  import { current } from '../../case/current.svelte.ts';
  import { shownTime } from '../../case/setup.ts';
  import Empty from '../../parts/Empty.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Screen from '../../parts/Screen.svelte';
  import { go, href, route } from '../../shell/route.svelte.ts';
  import DataTable from '../../table/DataTable.svelte';
  import Comparison from './Comparison.svelte';
  import ReportButton from './ReportButton.svelte';
  import RunPage from './RunPage.svelte';
  import { titleOf } from './studies.ts';

  const POLL_MS = 2000;
  const [first, second] = $derived(route.path.map(Number));
  const inputs = $derived(current.view?.inputs);
  let list = $state.raw<RunList>();
  const table: Table = $derived({
    id: 'runs',
    title: 'Runs',
    note: 'A run is stale once the texts that it used have changed. It can still be opened and repeated.',
    columns: [
      { key: 'name', label: 'Run' },
      { key: 'started', label: 'When' },
      { key: 'state', label: 'State' },
      { key: 'headline', label: 'Finding' },
    ],
    rows: (list?.runs ?? []).toReversed().map(({ id, study, started, stale, repeats, headline }) => ({
      id,
      name: `${id}. ${titleOf(study)}`,
      started,
      state: stale ? 'Stale' : 'Current',
      repeat: repeats ? `${repeats.identical ? 'Identical to' : 'Differs from'} run ${repeats.id}` : null,
      headline,
    })),
  });

  async function load(): Promise<void> {
    const now = (await json(api.runs.$get())) as RunList;
    if (JSON.stringify(now) !== JSON.stringify(list)) list = now;
  }

  $effect(() => {
    void first;
    if (!inputs) return;
    void load();
    // A run that another screen or the command line started may end while this one is open.
    const timer = setInterval(() => load().catch(() => clearInterval(timer)), POLL_MS);
    return () => clearInterval(timer);
  });
</script>

{#snippet name(row: Row)}<span class="whole">{row.name}</span>{/snippet}
{#snippet started(row: Row)}<span class="whole">{shownTime(String(row.started))}</span>{/snippet}
{#snippet state(row: Row)}
  <span class="whole">
    <span class={['badge', { warning: row.state === 'Stale' }]}>{row.state}</span>
    {#if row.repeat}<span class="badge accent">{row.repeat}</span>{/if}
  </span>
{/snippet}

<Screen title="Runs" lead="Every result of this case, kept with its settings and the texts that it used.">
  {#snippet actions()}
    {#if first}<a class="button" href={href('runs')}><Icon name="back" /> All runs</a>{/if}
    {#if list?.runs.length}<ReportButton run={second ? undefined : first} primary={!first} />{/if}
  {/snippet}
  {#if !current.view || (list?.runs.length === 0 && list.faults.length === 0)}
    <Empty icon="runs" title="No runs yet">
      Each result of a study is kept here, to reopen, compare, repeat and put into a report.
      {#snippet actions()}
        <a class="button primary" href={href(current.view ? 'attribute' : 'start')}>
          {current.view ? 'Go to Attribute' : 'Start a case'}
        </a>
      {/snippet}
    </Empty>
  {:else if first && second}
    {#key `${first} ${second}`}<Comparison {first} {second} />{/key}
  {:else if first}
    {#key `${first} ${inputs}`}<RunPage id={first} others={list?.runs ?? []} />{/key}
  {:else if list}
    {#each list.faults as fault (fault)}<Notice kind="error">{fault}</Notice>{/each}
    <div class="card">
      <DataTable
        {table}
        height={14}
        cells={{ name, started, state }}
        onrow={(row) => go('runs', String(row.id))}
      />
    </div>
  {/if}
</Screen>

<style>
  .whole {
    white-space: nowrap;
  }
</style>
