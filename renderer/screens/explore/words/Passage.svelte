<!-- @component The window or stretch of a row, within a little of the text around it. -->
<script lang="ts">
  import { shown } from '../../../../src/core/cell.ts';
  import type { Row } from '../../../../src/studies/result.ts';
  import { current } from '../../../case/current.svelte.ts';
  import { themed } from '../../../charts/colours.ts';
  import Caption from '../../../parts/Caption.svelte';
  import { openText } from '../../../results/tables.ts';

  const { text, row }: { text: string; row: Row } = $props();
  const CONTEXT = 240;
  const MOST_SHOWN = 30_000;
  const start = $derived(Number(row.start));
  const end = $derived(Math.min(Number(row.end), start + MOST_SHOWN));
  const before = $derived(
    start > CONTEXT
      ? text.slice(start - CONTEXT, start).replace(/^\S{0,20}\s|^\p{Cs}?/u, '… ')
      : text.slice(0, start),
  );
  const after = $derived(
    end + CONTEXT < text.length
      ? text.slice(end, end + CONTEXT).replace(/\s\S{0,20}$|\p{Cs}?$/u, ' …')
      : text.slice(end),
  );
  const title = $derived(
    row.position === undefined
      ? `Words ${shown(row.from, 'integer')} to ${shown(row.to, 'integer')}`
      : `The window around word ${shown(row.position, 'integer')}`,
  );
  const finding = $derived(
    row.position !== undefined
      ? `${row.author}’s share among the candidates is ${shown(row.share, 'probability')}.`
      : row.probability === null
        ? `Nobody is named. The nearest is ${row.nearest}.`
        : `${row.author}: ${shown(row.probability, 'probability')}.`,
  );
  const colour = $derived(current.colourOf(row.author));
  const isCut = $derived(end < Number(row.end));
</script>

<Caption {title} note="{finding}{isCut ? ' Only the beginning is shown.' : ''}">
  <button class="quiet" onclick={() => openText(row)}>Open the text</button>
</Caption>
{#key row}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll the text) -->
  <div class="prose" role="group" aria-label="Passage" dir="auto" tabindex="0">
    <span class="muted">{before}</span><mark style:--author={colour && themed(colour)}>
      {text.slice(start, end)}
    </mark><span class="muted">{after}</span>
  </div>
{/key}

<style>
  .prose {
    max-height: 50vh;
    overflow-y: auto;
  }

  mark {
    background: color-mix(in srgb, var(--author, var(--muted)) 16%, transparent);
    color: inherit;
  }
</style>
