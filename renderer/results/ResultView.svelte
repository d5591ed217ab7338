<!-- @component Any study's result: the finding, its charts, its other tables and its coloured texts. -->
<script lang="ts">
  import type { Result, Row, Table } from '../../src/studies/result.ts';
  import ChartView from '../charts/ChartView.svelte';
  import DataTable from '../table/DataTable.svelte';
  import ColouredText from './ColouredText.svelte';
  import Headline from './Headline.svelte';
  import ResultFiles from './ResultFiles.svelte';
  import { openText } from './tables.ts';

  const { result }: { result: Result } = $props();

  const openerFor = ({ rows }: Table): ((row: Row) => void) | undefined =>
    rows.some(({ document }) => document) ? openText : undefined;
</script>

{#snippet feature(row: Row)}<bdi>{row.kind ?? row.feature}</bdi>{/snippet}

<Headline {result} />
<ResultFiles {result} />
{#each result.tables as table, index (table.id)}
  {const charts = $derived(result.charts.filter((chart) => chart.table === table.id))}
  {#if index === 0 || charts.length === 0}
    <div class="card"><DataTable {table} cells={{ feature }} onrow={openerFor(table)} /></div>
  {/if}
  {#each charts as chart (chart.id)}
    <div class="card"><ChartView {result} {chart} {table} onrow={openerFor(table)} /></div>
  {/each}
{/each}
{#each result.colourings ?? [] as colouring (colouring.document)}
  <div class="card stack"><ColouredText {result} {colouring} /></div>
{/each}
