<!-- @component A document with each of its stretches in a colour of its own. -->
<script lang="ts">
  import { counted } from '../../../src/core/wording.ts';
  import { seriesColour } from '../../../src/figures/palette.ts';
  import type { Table } from '../../../src/studies/result.ts';
  import { themed } from '../../charts/colours.ts';
  import Caption from '../../parts/Caption.svelte';

  const { text, table }: { text: string; table: Table } = $props();
  /** Of a longer stretch only the two ends are shown, where the changes are. */
  const END = 8000;
  const ends = (own: string): string =>
    own.length > 3 * END ? `${own.slice(0, END)}\n[…]\n${own.slice(-END)}` : own;
  const sections: HTMLElement[] = $state([]);
</script>

<Caption title={table.title} note={table.note} />
<div class="strip">
  {#each table.rows as { stretch, words }, at (stretch)}
    <button
      style:--own={themed(seriesColour(at))}
      style:flex-grow={Number(words)}
      aria-label="Go to stretch {stretch}"
      onclick={() => sections[at].scrollIntoView({ block: 'nearest' })}
    >
      {stretch}
    </button>
  {/each}
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll the text) -->
<div class="text" role="group" aria-label="Coloured text" tabindex="0">
  {#each table.rows as { stretch, from, to, words, start, end }, at (stretch)}
    <section bind:this={sections[at]} style:--own={themed(seriesColour(at))}>
      <h3>
        Stretch {stretch}: {from === to ? `paragraph ${from}` : `paragraphs ${from} to ${to}`}, {counted(
          Number(words),
          'word',
        )} of prose
      </h3>
      <div class="prose" dir="auto">{ends(text.slice(Number(start), Number(end)))}</div>
    </section>
  {/each}
</div>

<style>
  .strip {
    display: flex;
    gap: 2px;
  }

  .text {
    max-height: 55vh;
    overflow-y: auto;
  }

  button,
  section {
    background: color-mix(in srgb, var(--own) 14%, transparent);
  }

  button {
    border-color: var(--own);
  }

  section {
    padding: var(--space-3);
    border-left: 4px solid var(--own);
  }
</style>
