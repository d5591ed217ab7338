<!-- @component The frame of a study's screen: its settings, its button, and each state that its work can be in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Empty from '../parts/Empty.svelte';
  import type { IconName } from '../parts/icons.ts';
  import Notice from '../parts/Notice.svelte';
  import Screen from '../parts/Screen.svelte';
  import Headline from '../results/Headline.svelte';
  import ReportButton from '../screens/runs/ReportButton.svelte';
  import { href } from '../shell/route.svelte.ts';
  import LastRun from './LastRun.svelte';
  import RunStatus from './RunStatus.svelte';
  import type { Lack } from './texts.ts';
  import type { Finding, StudyRun } from './study-run.svelte.ts';

  interface Props {
    run: StudyRun;
    title: string;
    /** What the button says, unless the title is a verb. */
    action?: string;
    lead: string;
    icon: IconName;
    /** What the study cannot run without. */
    lack?: Lack;
    settings: Snippet;
    /** Something that the user is asked, above the result. */
    question?: Snippet;
    /** What a run will do, said before the first one. */
    introduction: Snippet;
    children: Snippet<[Finding]>;
  }
  const {
    run,
    title,
    action = title,
    lead,
    icon,
    lack,
    settings,
    question,
    introduction,
    children,
  }: Props = $props();
  const canRun = $derived(!lack && !run.job.isRunning);
  const hasFailed = $derived(run.job.state === 'failed' && !run.otherCase);
  let top: HTMLElement;

  function start(): void {
    if (!canRun) return;
    top.scrollIntoView({ block: 'end' });
    void run.run();
  }
</script>

<Screen {title} {lead} {settings}>
  {#snippet actions()}
    {#if run.finding?.result.run}<ReportButton run={run.finding.result.run} />{/if}
    <!-- A disabled button would drop the keyboard's focus. -->
    <button class="primary" aria-disabled={!canRun} onclick={start}>{action}</button>
  {/snippet}

  <div bind:this={top} class="top"></div>
  {#if !lack}{@render question?.()}{/if}
  <RunStatus {run} />
  {#if lack && !run.finding}
    <Empty icon="texts" title={lack.title}>
      {lack.advice}
      {#snippet actions()}
        {#if lack.screen}<a class="button" href={href(lack.screen.id)}>{lack.screen.label}</a>{:else}<LastRun
            {run}
          />{/if}
      {/snippet}
    </Empty>
  {:else if run.finding}
    {#if run.changed && !run.job.isRunning}
      <Notice kind="warning">
        The {run.changed} have changed since this result was made. {lack?.advice}
        {#snippet action()}{#if !lack}<button onclick={start}>Run again</button>{/if}{/snippet}
      </Notice>
    {/if}
    {#key run.finding}
      <div class={['stack', { waiting: run.job.isRunning }]} inert={run.job.isRunning}>
        <Headline result={run.finding.result} />
        {@render children(run.finding)}
      </div>
    {/key}
  {:else if run.job.isRunning}
    <p class="muted small">The work goes on while you look at other screens.</p>
  {:else}
    <Empty {icon} title={hasFailed ? 'No result' : `Ready to ${action.toLowerCase()}`}>
      {@render introduction()}
      {#snippet actions()}<button onclick={start}>Run with these settings</button>
        <LastRun {run} />{/snippet}
    </Empty>
  {/if}
</Screen>

<style>
  .top {
    position: absolute;
    top: 0;
  }

  .waiting {
    opacity: 0.45;
  }
</style>
