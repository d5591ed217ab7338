<!-- @component A text shaded by what each part speaks for. What speaks against is underlined too. -->
<script lang="ts">
  import { coloursOf } from '../../src/figures/authors.ts';
  import { depthOf, fullWeight, stretchesOf } from '../../src/figures/colouring.ts';
  import type { Colouring, Result } from '../../src/studies/result.ts';
  import { current } from '../case/current.svelte.ts';
  import { themed } from '../charts/colours.ts';

  interface Props {
    result: Result;
    colouring: Colouring;
    forLabel?: string;
    againstLabel?: string;
    /** False where every mark has one weight. */
    isGraded?: boolean;
  }
  const {
    result,
    colouring,
    forLabel = 'For the answer',
    againstLabel = 'Against it',
    isGraded = true,
  }: Props = $props();

  /** A novel is shown a page at a time, since all its words at once would stall the window. */
  const PAGE = 30_000;
  let limit = $derived(Math.min(PAGE, colouring.text.length));
  const full = $derived(fullWeight(colouring));
  const stretches = $derived(stretchesOf(colouring, full, limit));
  const sides = $derived(coloursOf(current.authors, result, colouring).sides.map(themed));
</script>

{#snippet shaded(text: string, shade: number)}
  <span
    class={['shaded', { against: shade < 0 }]}
    style:--side={sides[shade > 0 ? 0 : 1]}
    style:--depth="{100 * depthOf(shade)}%"
  >
    {text}
  </span>
{/snippet}

<p class="row small">
  {@render shaded(forLabel, 3)}
  {@render shaded(againstLabel, -3)}
  {#if isGraded}<span class="muted">The deeper the shade, the greater the weight.</span>{/if}
</p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll the text) -->
<div class="prose" role="group" aria-label="Coloured text" dir="auto" tabindex="0">
  {#each stretches as { text, shade }, index (index)}{#if shade}{@render shaded(
        text,
        shade,
      )}{:else}{text}{/if}{/each}
</div>
{#if limit < colouring.text.length}
  <p><button onclick={() => (limit += PAGE)}>Show more of the text</button></p>
{/if}

<style>
  .prose {
    max-height: 60vh;
    overflow-y: auto;
  }

  .row > :not(.muted) {
    padding: 0 6px;
  }

  .shaded {
    border-radius: 2px;
    background: color-mix(in srgb, var(--side) var(--depth), transparent);
  }

  .against {
    text-decoration: underline dotted var(--muted);
    text-underline-offset: 4px;
  }
</style>
