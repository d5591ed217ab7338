<!-- @component What was understood of some files, to be confirmed or corrected before anything is added. -->
<script lang="ts">
  import { advised } from '../../src/core/advice.ts';
  import { counted } from '../../src/core/wording.ts';
  import Dialog from '../parts/Dialog.svelte';
  import JobStatus from '../parts/JobStatus.svelte';
  import Notice from '../parts/Notice.svelte';
  import { current } from './current.svelte.ts';
  import ImportSettings from './ImportSettings.svelte';
  import ImportTexts from './ImportTexts.svelte';
  import type { Intake } from './intake.svelte.ts';
  import Reconciliation from './Reconciliation.svelte';

  const { intake }: { intake: Intake } = $props();
  const MOST_LISTED = 500;
  const preview = $derived(intake.reading.output);
  const kept = $derived(intake.texts.filter(({ leaveOut }) => !leaveOut));
  const authors = $derived(
    new Set(kept.flatMap(({ role, author }) => (role !== 'questioned' && author) || [])).size,
  );
  const nameless = $derived(kept.filter(({ role, author }) => role === 'known' && !author).length);
  const hasLabels = $derived(kept.some(({ role, author }) => role === 'questioned' && author));
  const isBusy = $derived(intake.reading.isRunning || intake.saving.isRunning);
  const isReady = $derived(intake.reading.state === 'done' && !isBusy && kept.length > 0);
  let confirm = $state<HTMLButtonElement>();
  let isAccountShown = $state(false);
  let isFirst = true;

  $effect(() => {
    if (intake.reading.state === 'cancelled' && !preview) intake.close();
    if (!isReady || !isFirst) return;
    isFirst = false;
    confirm?.focus();
  });
</script>

{#snippet lines(all: readonly string[])}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long list scrolls, by the keyboard too) -->
  <ul tabindex={all.length > 2 ? 0 : undefined}>
    {#each all.slice(0, MOST_LISTED) as line, index (index)}<li>{line}</li>{/each}
    {#if all.length > MOST_LISTED}<li>and {(all.length - MOST_LISTED).toLocaleString('en')} more</li>{/if}
  </ul>
{/snippet}

<Dialog
  title={current.view ? `Add to “${current.view.name}”` : 'Start a case'}
  wide
  onclose={() => intake.close()}
>
  <JobStatus job={intake.reading} label="Opening files" />
  <JobStatus job={intake.saving} label="Saving" />
  {#if preview}
    <fieldset class="stack" disabled={intake.saving.isRunning}>
      <ImportSettings {intake} {preview} />
      {#if preview.skipped.length}
        <Notice kind="warning">
          <strong>{counted(preview.skipped.length, 'file')} left out</strong>
          {@render lines(preview.skipped.map(({ path, cause }) => `${path}: ${cause}.`))}
          {#snippet action()}
            {#if preview.skipped.some(({ cause }) => cause.includes(advised('whole')))}
              <button onclick={() => intake.adjust({ heading: '' })}>Keep them whole</button>
            {/if}
          {/snippet}
        </Notice>
      {/if}
      <details bind:open={isAccountShown}>
        <summary>Reconciliation of {preview.reconciliation.headline}</summary>
        {#if isAccountShown}<Reconciliation account={preview.reconciliation} height={5} />{/if}
      </details>
      {#if preview.notes.length}<Notice>{@render lines(preview.notes)}</Notice>{/if}
      {#if intake.texts.length}
        <fieldset disabled={intake.reading.isRunning}><ImportTexts {intake} {preview} /></fieldset>
        {#if hasLabels}
          <p class="small muted">
            A name beside a questioned text, such as the sender that it claims, changes no answer. Evaluate
            takes it for the true author, so clear it if that is in doubt.
          </p>
        {/if}
      {:else}
        <Notice kind="error">No text was found. Choose files that hold text, or a folder of them.</Notice>
      {/if}
    </fieldset>
  {/if}
  {#snippet actions()}
    <p class="muted count" role="status">
      {#if kept.length}{counted(kept.length, 'text')}{authors
          ? ` by ${counted(authors, 'author')}`
          : ''}.{/if}
      {#if nameless}<span class="badge warning">
          {counted(nameless, 'known text')} without an author
        </span>{/if}
    </p>
    {#if !isBusy}<button onclick={() => intake.close()}>Cancel</button>{/if}
    <button bind:this={confirm} class="primary" disabled={!isReady} onclick={() => intake.confirm()}>
      Add {kept.length ? counted(kept.length, 'text') : 'texts'}
    </button>
  {/snippet}
</Dialog>

<style>
  .count {
    flex: 1;
  }

  ul {
    max-height: 7.5em;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
    white-space: normal;
  }
</style>
