<!-- @component A scan's pages beside the text that OCR read from them, which can be corrected. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { TextView } from '../../../src/api/case-view.ts';
  import type { PageView } from '../../../src/corpus/ocr/tasks.ts';
  import { api } from '../../api/client.ts';
  import { Job } from '../../api/job.svelte.ts';
  import { current } from '../../case/current.svelte.ts';
  import Icon from '../../parts/Icon.svelte';
  import JobStatus from '../../parts/JobStatus.svelte';
  import Notice from '../../parts/Notice.svelte';

  const { text }: { text: TextView } = $props();
  const { id, name, ocr } = untrack(() => text);
  const drawing = new Job<PageView>();
  let page = $state(1);
  let turns = $state(0);
  let isEnlarged = $state(false);
  /** What has been typed since the text was last saved. */
  let draft = $state<string>();
  let isChecked = $derived(!text.ocr?.isUncorrected);
  const pages = $derived(drawing.output?.pages ?? 1);

  $effect(() => {
    const json = { page, turns };
    if (ocr?.hasImage)
      untrack(() => void drawing.run(api.case.texts[':id'].page.$post({ param: { id }, json })));
  });
  $effect(() => {
    if (text.original === draft) draft = undefined;
  });
  onDestroy(() => drawing.cancel());

  async function save(): Promise<void> {
    if (!(await current.rework({ kind: 'correct', id, text: draft, isChecked })))
      isChecked = !text.ocr?.isUncorrected;
  }
</script>

<section class="card" aria-label="Correction of OCR">
  <div class="row">
    <h3>The image</h3>
    {#if pages > 1}
      <button
        class="quiet"
        aria-label="Previous page of the image"
        disabled={page === 1}
        onclick={() => page--}
      >
        <Icon name="back" />
      </button>
      <span class="small">Page {page} of {pages}</span>
      <button
        class="quiet"
        aria-label="Next page of the image"
        disabled={page === pages}
        onclick={() => page++}
      >
        <Icon name="next" />
      </button>
    {/if}
    <button onclick={() => (turns = (turns + 1) % 4)}>Turn</button>
    <button onclick={() => (isEnlarged = !isEnlarged)}>{isEnlarged ? 'Fit' : 'Enlarge'}</button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="sheet" role="group" aria-label="Image" tabindex="0">
    <JobStatus job={drawing} label="Drawing the page" />
    {#if drawing.output}
      <img class={{ isEnlarged }} src={drawing.output.image} alt="Page {page} of {name}" />
    {:else if !ocr?.hasImage}
      <Notice>
        This scan is attached to a mail. To see it, save the original and open that in a mail program.
      </Notice>
    {/if}
  </div>
  <div class="row">
    <h3>What OCR read</h3>
    <label class="choice">
      <input type="checkbox" role="switch" bind:checked={isChecked} onchange={save} />
      I have checked all of it against the image
    </label>
  </div>
  <textarea
    aria-label="Text read by OCR"
    dir="auto"
    spellcheck="false"
    bind:value={() => draft ?? text.original, (typed) => (draft = typed)}
    onchange={save}></textarea>
  <p class="small muted">
    Make the text say what the page says, with the writer’s own mistakes. Each change is saved and logged when
    you leave the box; the image never changes.
    {#if !isChecked}Until all is checked, its spelling and punctuation are not trusted, and answers are
      limited.{/if}
  </p>
</section>

<style>
  section {
    display: grid;
    grid-template: auto max(16rem, 100vh - 21rem) auto / repeat(2, minmax(0, 1fr));
    gap: var(--space-2) var(--space-4);
  }

  h3 {
    flex: 1;
  }

  .sheet {
    grid-area: 2 / 1;
    overflow: auto;
    border: 1px solid var(--line-strong);
    background: var(--sunken);
  }

  img {
    display: block;
    width: 100%;
  }

  img.isEnlarged {
    width: 200%;
    max-width: none;
  }

  textarea {
    grid-area: 2 / 2;
    width: 100%;
    font-family: var(--serif);
    font-size: var(--text-small);
    /* Line for line with the image. */
    white-space: pre;
    resize: none;
  }

  p {
    grid-column: 1 / -1;
  }
</style>
