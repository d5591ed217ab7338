<!-- @component The frame of a page that redraws as its settings move. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Result } from '../../../src/studies/result.ts';
  import type { Options } from '../../api/job.svelte.ts';
  import { current } from '../../case/current.svelte.ts';
  import Empty from '../../parts/Empty.svelte';
  import JobStatus from '../../parts/JobStatus.svelte';
  import Screen from '../../parts/Screen.svelte';
  import Headline from '../../results/Headline.svelte';
  import ResultChart from '../../results/ResultChart.svelte';
  import { openText, tableOf } from '../../results/tables.ts';
  import DataTable from '../../table/DataTable.svelte';
  import { href } from '../../shell/route.svelte.ts';
  import ReportButton from '../runs/ReportButton.svelte';
  import About from './About.svelte';
  import { DRAFTS } from './drafts.ts';
  import { settings as chosen } from './settings.svelte.ts';
  import TableSettings from './TableSettings.svelte';

  interface Props {
    study: string;
    title: string;
    lead: string;
    /** The options that belong to this study alone. */
    own?: readonly string[];
    /** Options that the page sets itself. */
    fixed?: Options;
    about: Snippet;
    /** The ids of the charts and tables that lead to texts. They are shown first. */
    charts?: readonly string[];
    tables?: readonly string[];
    children?: Snippet<[Result]>;
  }
  const { study, title, lead, own = [], fixed, about, charts = [], tables = [], children }: Props = $props();
  /** Quicker work shows no progress, so that the picture stays put while a slider moves. */
  const PATIENCE_MS = 700;

  const draft = $derived(DRAFTS[study]);
  const options = $derived({ ...chosen.optionsFor(study), ...fixed });
  const hasTexts = $derived(Boolean(chosen.table ?? current.view?.texts.length));
  const result = $derived(draft.job.state === 'failed' ? undefined : draft.finding?.result);
  const canKeep = $derived(draft.job.state === 'done' && hasTexts && current.view !== undefined);
  let isSlow = $state(false);

  $effect(() => {
    if (hasTexts) draft.follow(options);
  });
  $effect(() => {
    isSlow = false;
    if (!draft.job.isRunning) return;
    const timer = setTimeout(() => (isSlow = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  });
</script>

<Screen {title} {lead}>
  {#snippet actions()}
    {#if result?.run}
      <span class="muted small" role="status">Kept as run {result.run}</span>
      <ReportButton run={result.run} />
    {:else}
      <button
        aria-disabled={!canKeep}
        title="A run is stored in the case, and can be repeated and put into a report"
        onclick={() => canKeep && draft.run({}, options)}
      >
        Keep as a run
      </button>
    {/if}
  {/snippet}

  {#snippet settings()}<TableSettings {study} {own} /><About children={about} />{/snippet}

  {#if !hasTexts}
    <Empty icon="texts" title="No texts yet">
      Drop in some texts, with or without authors, or open the sample. A table of frequencies from stylo will
      do too: choose it under “Words and files”.
      {#snippet actions()}<a class="button" href={href('start')}>Go to Start</a>{/snippet}
    </Empty>
  {:else}
    {#if isSlow || !result || !draft.job.isRunning}<JobStatus job={draft.job} />{/if}
    {#if draft.job.state === 'cancelled'}
      <p><button onclick={() => draft.run({ isDraft: true }, options)}>Draw again</button></p>
    {:else if result}
      <div class={['stack', { waiting: isSlow }]} aria-busy={draft.job.isRunning}>
        <Headline {result} />
        {#each charts as id (id)}<div class="card"><ResultChart {result} {id} onrow={openText} /></div>{/each}
        {#each tables as id (id)}
          <div class="card"><DataTable table={tableOf(result, id)} onrow={openText} /></div>
        {/each}
        {@render children?.(result)}
      </div>
    {/if}
  {/if}
</Screen>

<style>
  .waiting {
    opacity: 0.45;
  }
</style>
