<!-- @component One of a result's charts, by its id. -->
<script lang="ts">
  import type { Result, Row } from '../../src/studies/result.ts';
  import ChartView from '../charts/ChartView.svelte';
  import { tableOf } from './tables.ts';

  interface Props {
    result: Result;
    id: string;
    note?: string;
    onrow?: (row: Row) => void;
  }
  const { result, id, note, onrow }: Props = $props();
  const chart = $derived(result.charts.find((candidate) => candidate.id === id));
</script>

{#if chart}<ChartView {result} {chart} table={tableOf(result, chart.table)} {note} {onrow} />{/if}
