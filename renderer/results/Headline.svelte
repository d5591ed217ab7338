<!-- @component A result's finding, and the warnings that qualify it. -->
<script lang="ts">
  import { advised } from '../../src/core/advice.ts';
  import type { Result } from '../../src/studies/result.ts';
  import Notice from '../parts/Notice.svelte';
  import { href } from '../shell/route.svelte.ts';

  const { result }: { result: Result } = $props();
  const MOST_SHOWN = 3;
  const warnings = $derived(result.warnings);
  const more = $derived(warnings.slice(MOST_SHOWN));
</script>

{#snippet line(warning: string)}
  <p>
    {warning}
    {#if warning.includes(advised('maskNames'))}<a href={href('texts')}>Go to the checks</a>{/if}
  </p>
{/snippet}

<p class={['headline', { long: result.headline.length > 130 }]} role="status">
  {result.headline}
</p>
{#if warnings.length}
  <Notice kind="warning">
    {#each warnings.slice(0, MOST_SHOWN) as warning, index (index)}{@render line(warning)}{/each}
    {#if more.length}
      <details>
        <summary>{more.length} more</summary>
        {#each more as warning, index (index)}{@render line(warning)}{/each}
      </details>
    {/if}
  </Notice>
{/if}

<style>
  .headline {
    max-width: 54rem;
    font: 1.3rem / 1.35 var(--serif);
  }

  .long {
    font-size: 1.1rem;
    line-height: 1.45;
  }

  p + :is(p, details) {
    margin-top: var(--space-2);
  }
</style>
