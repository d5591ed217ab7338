<!-- @component Two texts side by side, with the habits and phrases that they share. -->
<script lang="ts">
  import type { Row } from '../../../src/studies/result.ts';
  import ColouredText from '../../results/ColouredText.svelte';
  import Conclusion from '../../results/Conclusion.svelte';
  import { tableOf } from '../../results/tables.ts';
  import Keep from '../../study/Keep.svelte';
  import Lookup from '../../study/Lookup.svelte';
  import type { Finding } from '../../study/study-run.svelte.ts';
  import DataTable from '../../table/DataTable.svelte';
  import { linking } from './hands.svelte.ts';

  const { finding, pair }: { finding: Finding; pair: Row } = $props();
  const options = $derived({ ...finding.options, first: pair.first, second: pair.second });
  let conclusion: ReturnType<typeof Conclusion>;

  export function reveal(): void {
    conclusion.reveal();
  }
</script>

<section class="card stack" aria-label="Selected pair">
  <Conclusion bind:this={conclusion} title={String(pair.verdict)}>
    {#snippet above()}<p class="small muted">
        <bdi>{pair.first}</bdi> and <bdi>{pair.second}</bdi>
      </p>{/snippet}
    <p class="muted">The likelihood ratio for one writer is {pair.ratio}.</p>
  </Conclusion>
  {#if linking.changed === 'texts'}
    <p class="muted">The texts have changed. Link again to see what these two share.</p>
  {:else}
    <Lookup study="shared" {options} label="Comparing the two">
      {#snippet children(result)}
        <p>{result.headline}</p>
        <div class="sides">
          {#each result.colourings ?? [] as colouring, at (at)}
            <div class="stack">
              <h3><bdi>{at ? pair.second : pair.first}</bdi></h3>
              <ColouredText {result} {colouring} forLabel="Shared" againstLabel="Differs" isGraded={false} />
            </div>
          {/each}
        </div>
        <DataTable
          table={tableOf(result, 'habits')}
          height={8}
          empty="They share no uncommon habit, and differ in none."
        />
        <DataTable table={tableOf(result, 'phrases')} height={5} empty="They share no rare phrase." />
        <Keep study="shared" {options} />
      {/snippet}
    </Lookup>
  {/if}
</section>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    align-items: start;
    gap: var(--space-5);
  }
</style>
