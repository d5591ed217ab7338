<!-- @component The three figures that sum up an evaluation, each beside what it should be compared with. -->
<script lang="ts">
  import { shown, type Cell } from '../../../src/core/cell.ts';
  import type { Result } from '../../../src/studies/result.ts';
  import Term from '../../parts/Term.svelte';
  import { tableOf } from '../../results/tables.ts';

  const { result }: { result: Result } = $props();
  const { summary } = $derived(result);
  const macro = $derived(tableOf(result, 'scores').rows.find(({ measure }) => measure === 'macro F1'));
  const share = (cell?: Cell): string => shown(cell, 'percent');
</script>

{#snippet baselines(majority?: Cell, chance?: Cell)}
  <dd><Term name="Baseline">Majority</Term> {share(majority)}, chance {share(chance)}</dd>
{/snippet}

<dl>
  <div class="card">
    <dt class="eyebrow">Accuracy</dt>
    <dd class="figure">{share(summary.accuracy)}</dd>
    <dd>
      <Term name="Interval">95% interval</Term>
      {share(summary.accuracyLow)} to {share(summary.accuracyHigh)}
    </dd>
    {@render baselines(summary.majorityBaseline, summary.chanceBaseline)}
  </div>
  <div class="card">
    <dt class="eyebrow">Macro F1<Term name="Macro F1" /></dt>
    <dd class="figure">{share(summary.macroF1)}</dd>
    <dd>Every author weighs the same</dd>
    {@render baselines(macro?.majority, macro?.chance)}
  </div>
  <div class="card">
    <dt class="eyebrow">Calibration error<Term name="Calibration error" /></dt>
    <dd class="figure">{share(summary.calibrationError)}</dd>
    <dd>How far the probabilities were from the truth. Lower is better</dd>
  </div>
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-4);
  }

  dd {
    color: var(--muted);
    font-size: var(--text-small);
  }

  .figure {
    color: var(--ink);
    font: 600 1.8rem / 1.4 var(--serif);
  }
</style>
