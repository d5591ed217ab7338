<!-- @component A text shaded by what each part speaks for. What speaks against is underlined too. -->
<script lang="ts">
  import type { Colouring } from '../../src/studies/result.ts';
  import { fullWeight, SHADES, stretchesOf } from '../../src/report/figure/colouring.ts';

  interface Props {
    colouring: Colouring;
    forLabel?: string;
    againstLabel?: string;
  }
  const { colouring, forLabel = 'For the answer', againstLabel = 'Against it' }: Props = $props();

  /** A novel is shown a part at a time, since all its words at once would stall the window. */
  const PART = 30_000;
  let limit = $derived(Math.min(PART, colouring.text.length));
  const full = $derived(fullWeight(colouring));
  const stretches = $derived(stretchesOf(colouring, full, limit));
</script>

{#snippet shaded(text: string, shade: number)}
  <span class={shade > 0 ? 'for' : 'against'} style:--depth="{(44 * Math.abs(shade)) / SHADES}%">{text}</span>
{/snippet}

<p class="row small">
  {@render shaded(forLabel, 3)}
  {@render shaded(againstLabel, -3)}
  <span class="muted">The deeper the shade, the greater the weight.</span>
</p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll the text) -->
<div class="prose" role="group" aria-label="Coloured text" dir="auto" tabindex="0">
  {#each stretches as { text, shade }, index (index)}{#if shade}{@render shaded(
        text,
        shade,
      )}{:else}{text}{/if}{/each}
</div>
{#if limit < colouring.text.length}
  <p><button onclick={() => (limit += PART)}>Show more of the text</button></p>
{/if}

<style>
  .prose {
    max-height: 60vh;
    overflow-y: auto;
  }

  .row > :not(.muted) {
    padding: 0 6px;
  }

  .for {
    border-radius: 2px;
    background: color-mix(in srgb, var(--for) var(--depth), transparent);
  }

  .against {
    border-radius: 2px;
    background: color-mix(in srgb, var(--against) var(--depth), transparent);
    text-decoration: underline dotted var(--against);
    text-underline-offset: 4px;
  }
</style>
