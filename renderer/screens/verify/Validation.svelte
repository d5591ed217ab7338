<!-- @component How the method did on the reference authors. It shows nothing of the questioned text. -->
<script lang="ts">
  import { shown, type Cell } from '../../../src/core/cell.ts';
  import type { Result } from '../../../src/studies/result.ts';
  import Term from '../../parts/Term.svelte';
  import Headline from '../../results/Headline.svelte';
  import KeyFigure from '../../results/KeyFigure.svelte';
  import KeyFigures from '../../results/KeyFigures.svelte';
  import ResultChart from '../../results/ResultChart.svelte';
  import { tableOf } from '../../results/tables.ts';
  import DataTable from '../../table/DataTable.svelte';

  const { result }: { result: Result } = $props();
  const table = $derived(tableOf(result, 'validation'));
  let row = $derived(table.rows.at(0));
  const interval = (low: Cell, high: Cell): string =>
    `95% interval ${shown(low, 'percent')} to ${shown(high, 'percent')}`;
  const IN_CARDS = [
    'same_trials',
    'different_trials',
    'cllr_min',
    'auc',
    'eer',
    'misleading_same',
    'misleading_different',
    'lowest',
    'highest',
    ...['same', 'different'].flatMap((side) => [`${side}_low`, `${side}_high`]),
  ];
</script>

{#snippet lengths()}
  <div class="card">
    <DataTable
      {table}
      hidden={IN_CARDS}
      height={5}
      isSelected={(own) => own === row}
      onrow={(own) => (row = own)}
    />
  </div>
{/snippet}

<Headline {result} />
{#if row}
  {#if table.rows.length > 1}{@render lengths()}{/if}
  <KeyFigures>
    <KeyFigure label="Cllr" term="Cllr" value={shown(row.cllr, 'number')}>
      <Term name="Cllr min">Cllr min</Term>
      {shown(row.cllr_min, 'number')},
      <Term name="AUC">AUC</Term>
      {shown(row.auc, 'number')},
      <Term name="Equal error rate">equal error rate</Term>
      {shown(row.eer, 'percent')}
    </KeyFigure>
    <KeyFigure
      label="Missed the author"
      term="Misleading evidence"
      value={shown(row.misleading_same, 'percent')}
    >
      of {shown(row.same_trials, 'integer')} same-author trials; {interval(row.same_low, row.same_high)}
    </KeyFigure>
    <KeyFigure
      label="Pointed to another"
      term="Misleading evidence"
      value={shown(row.misleading_different, 'percent')}
    >
      of {shown(row.different_trials, 'integer')} different-author trials; {interval(
        row.different_low,
        row.different_high,
      )}
    </KeyFigure>
    <KeyFigure label="Bounds" term="Bounds" value="{row.lowest} to {row.highest}">
      The ratios that these trials can support
    </KeyFigure>
  </KeyFigures>
  {#key row}<div class="card"><ResultChart {result} id="tippett-{row.validation}" /></div>{/key}
  {#if table.rows.length === 1}{@render lengths()}{/if}
{/if}
