<!-- @component A small bar beside the figure that it pictures. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { PAPER } from '../../src/figures/palette.ts';
  import { themed } from '../charts/colours.ts';

  const {
    share,
    colour = PAPER.muted,
    children,
  }: { share: number; colour?: string; children: Snippet } = $props();
</script>

<span class="meter">
  <span class="figure">{@render children()}</span>
  <span class="track"><span style:background={themed(colour)} style:width="{100 * share}%"></span></span>
</span>

<style>
  .meter {
    display: inline-flex;
    align-items: center;
    gap: var(--space-2);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .track {
    display: flex;
    width: var(--meter, 3.5rem);
    height: 6px;
    overflow: hidden;
    forced-color-adjust: none;
    border-radius: 3px;
    background: var(--line);
  }
</style>
