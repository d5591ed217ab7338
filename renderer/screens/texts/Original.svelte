<!-- @component A text as its file has it, with the excluded passages greyed. Any selection can be excluded. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { TextView } from '../../../src/api/case-view.ts';
  import AddHabit from '../../case/AddHabit.svelte';
  import { current } from '../../case/current.svelte.ts';
  import Icon from '../../parts/Icon.svelte';
  import { pageBreaks, passagesOf, rangeIn, selectionIn } from './passages.ts';

  const { text }: { text: TextView } = $props();
  const PAGE_LENGTH = 60_000;
  let wantedPage = $state(0);
  let element = $state<HTMLElement>();
  let selection = $state.raw<{ start: number; end: number }>();
  let variant = $state<string>();
  let drawing = $state(0);
  const breaks = $derived(pageBreaks(text.original, PAGE_LENGTH));
  const page = $derived(Math.min(wantedPage, breaks.length - 2));
  const passages = $derived(passagesOf(text.exclusions, breaks[page], breaks[page + 1]));

  export async function reveal(offset: number): Promise<void> {
    wantedPage = breaks.findLastIndex((start) => start <= offset);
    await tick();
    element?.children[passages.findIndex(({ end }) => end > offset)]?.scrollIntoView({ block: 'nearest' });
  }

  export async function select({ start, end }: { start: number; end: number }): Promise<void> {
    await reveal(start);
    if (!element) return;
    const range = rangeIn(element, start - breaks[page], end - breaks[page]);
    element.focus({ preventScroll: true });
    getSelection()?.setBaseAndExtent(
      range.startContainer,
      range.startOffset,
      range.endContainer,
      range.endOffset,
    );
    element.scrollTop +=
      range.getBoundingClientRect().top - element.getBoundingClientRect().top - element.clientHeight / 3;
  }

  async function exclude(): Promise<void> {
    if (!selection) return;
    const [start, end] = [breaks[page] + selection.start, breaks[page] + selection.end];
    getSelection()?.removeAllRanges();
    await current.rework({ kind: 'exclude', id: text.id, exclusion: { start, end, active: true } });
  }

  function addHabit(): void {
    variant =
      selection &&
      text.original
        .slice(breaks[page] + selection.start, breaks[page] + selection.end)
        .replace(/\s+/g, ' ')
        .trim();
  }
</script>

<svelte:document onselectionchange={() => (selection = element && selectionIn(element))} />

<div class="card stack">
  <div class="row">
    <p class="small muted">
      Greyed passages are not analysed. Select words to exclude them, or to make a habit of them.
    </p>
    {#if breaks.length > 2}
      <button
        class="quiet"
        aria-label="Previous page"
        disabled={page === 0}
        onclick={() => (wantedPage = page - 1)}
      >
        <Icon name="back" />
      </button>
      <span class="small">Page {page + 1} of {breaks.length - 1}</span>
      <button
        class="quiet"
        aria-label="Next page"
        disabled={page === breaks.length - 2}
        onclick={() => (wantedPage = page + 1)}
      >
        <Icon name="next" />
      </button>
    {/if}
    <button disabled={!selection} onclick={addHabit}>Add as a habit…</button>
    <button disabled={!selection} onclick={exclude}>Exclude selection</button>
  </div>
  <!-- Editable only so that it has a caret, and the keyboard can select. What an input method slips in is redrawn. -->
  {#key `${page} ${drawing}`}
    <div
      bind:this={element}
      class="prose"
      role="textbox"
      aria-label="Original text"
      aria-readonly="true"
      aria-multiline="true"
      tabindex="0"
      dir="auto"
      contenteditable="true"
      spellcheck="false"
      onbeforeinput={(event) => event.preventDefault()}
      oninput={() => drawing++}
    >
      {#each passages as { start, end, reason } (start)}
        <span class={{ excluded: reason }} title={reason && `Excluded: ${reason}`}>
          {text.original.slice(start, end)}
        </span>
      {/each}
    </div>
  {/key}
</div>
{#if variant !== undefined}<AddHabit selected={variant} onclose={() => (variant = undefined)} />{/if}

<style>
  .card {
    gap: var(--space-2);
  }

  p {
    flex: 1 1 12rem;
  }

  .prose {
    max-height: max(16rem, 100vh - 14.5rem);
    padding-right: var(--space-2);
    overflow-y: auto;
  }

  .excluded {
    background: var(--sunken);
    color: var(--muted);
    text-decoration: line-through var(--line-strong) 1px;
  }
</style>
