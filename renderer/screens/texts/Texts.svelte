<script lang="ts">
  import { spelled } from '../../../src/core/wording.ts';
  import { current } from '../../case/current.svelte.ts';
  import DropZones from '../../case/DropZones.svelte';
  import PastImports from '../../case/PastImports.svelte';
  import Icon from '../../parts/Icon.svelte';
  import JobStatus from '../../parts/JobStatus.svelte';
  import Screen from '../../parts/Screen.svelte';
  import { href, route } from '../../shell/route.svelte.ts';
  import { toast } from '../../shell/toast.svelte.ts';
  import Authors from './Authors.svelte';
  import Findings from './Findings.svelte';
  import SpellingDialog from './SpellingDialog.svelte';
  import TextList from './TextList.svelte';
  import TextPage from './TextPage.svelte';

  const view = $derived(current.view);
  const id = $derived(route.path.at(0));
  const hasTexts = $derived(Boolean(view?.texts.length));
  let areImportsShown = $state(false);
  let isSpellingShown = $state(false);

  async function reverse(direction: 'undo' | 'redo'): Promise<void> {
    const did = await current.reverse(direction);
    if (did) toast.say(`${direction === 'undo' ? 'Undone' : 'Done again'}: ${did}`);
  }

  function shortcut(event: KeyboardEvent): void {
    const isTyping =
      event.target instanceof Element && event.target.closest('dialog, textarea, input:not([type=checkbox])');
    const key = event.key.toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
    event.preventDefault();
    void reverse(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }

  async function switchQuotations(input: HTMLInputElement): Promise<void> {
    await current.rework({ kind: 'quotations', exclude: input.checked });
    input.checked = current.view?.excludeQuotations ?? false;
  }
</script>

<svelte:window onkeydown={shortcut} />

<Screen title="Texts" lead="Who wrote what, and which words count.">
  {#snippet actions()}
    {#if view}
      <label class="choice">
        <input
          type="checkbox"
          role="switch"
          checked={view.excludeQuotations}
          onchange={({ currentTarget }) => switchQuotations(currentTarget)}
        />
        Exclude direct quotations
      </label>
      {#if hasTexts}
        <button onclick={() => (isSpellingShown = true)}>
          Spelling{view.spelling ? `: ${spelled(view.spelling)}` : '…'}
        </button>
      {/if}
      {#if view.imports.length}<button onclick={() => (areImportsShown = true)}>Imports…</button>{/if}
      <button disabled={!view.undo} title={view.undo} onclick={() => reverse('undo')}>Undo</button>
      <button disabled={!view.redo} title={view.redo} onclick={() => reverse('redo')}>Redo</button>
      {#if hasTexts}<a class="button primary" href={href('attribute')}>
          Go to Attribute <Icon name="next" />
        </a>{/if}
    {/if}
  {/snippet}
  {#if current.reworking.progress || current.reworking.state === 'failed'}<JobStatus
      job={current.reworking}
    />{/if}
  {#if view && id}
    {#key id}<TextPage {id} {view} />{/key}
  {:else}
    <DropZones compact={hasTexts} />
    {#if view && hasTexts}
      <Findings {view} onspelling={() => (isSpellingShown = true)} />
      <div class="lists">
        <div class="card"><Authors texts={view.texts} /></div>
        <div class="card"><TextList texts={view.texts} /></div>
      </div>
    {/if}
  {/if}
</Screen>
{#if view && areImportsShown}<PastImports
    times={view.imports}
    onclose={() => (areImportsShown = false)}
  />{/if}
{#if isSpellingShown}<SpellingDialog onclose={() => (isSpellingShown = false)} />{/if}

<style>
  .choice {
    margin-right: var(--space-3);
  }

  .lists {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    align-items: start;
    gap: var(--space-4);
  }

  /* What acts on a list stays in reach, however far the findings push the list down. */
  .lists :global(.actions) {
    position: sticky;
    bottom: calc(-1 * var(--space-6));
    margin-bottom: calc(-1 * var(--space-2));
    padding-block: var(--space-2);
    background: var(--surface);
  }

  @container (max-width: 54rem) {
    .lists {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
