<!-- @component A chart that exports as an image and as data. Its table serves the keyboard and screen readers. -->
<script lang="ts">
  import { DARK, LIGHT } from '../../src/report/figure/palette.ts';
  import type { Chart, Row, Table } from '../../src/studies/result.ts';
  import Caption from '../parts/Caption.svelte';
  import Icon from '../parts/Icon.svelte';
  import { theme } from '../shell/theme.svelte.ts';
  import DataTable from '../table/DataTable.svelte';
  import { saveCsv } from '../table/export.ts';
  import { drawingOf, paint } from './canvas.ts';
  import { saveNewick, savePng, saveSvg } from './export.ts';
  import FigureView from './FigureView.svelte';

  interface Props {
    chart: Chart;
    table: Table;
    note?: string;
    onrow?: (row: Row) => void;
  }
  const { chart, table, note = table.note, onrow }: Props = $props();
  const drawing = $derived(drawingOf(chart, table, theme.isDark ? DARK : LIGHT));
  let showsTable = $state(false);
</script>

<figure aria-label={chart.title}>
  <Caption title={chart.title} {note}>
    <button class="quiet" aria-pressed={showsTable} onclick={() => (showsTable = !showsTable)}>
      <Icon name="table" /> Table
    </button>
    <button class="quiet" onclick={() => saveSvg(chart, table)}><Icon name="save" /> SVG</button>
    <button class="quiet" onclick={() => savePng(chart, table)}><Icon name="save" /> PNG</button>
    {#if chart.kind === 'tree'}
      <button class="quiet" onclick={() => saveNewick(chart, table)}><Icon name="save" /> Newick</button>
    {/if}
    <button class="quiet" onclick={() => saveCsv(table)}><Icon name="save" /> CSV</button>
  </Caption>
  {#if showsTable}
    <DataTable table={{ ...table, note: undefined }} {onrow} />
  {:else if !drawing}
    <FigureView {chart} {table} {onrow} />
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll a wide chart) -->
    <div
      class="frame"
      role="img"
      aria-label="{chart.title}. The Table button gives its figures."
      tabindex="0"
    >
      {#key drawing}
        <div style:width={drawing.width && `${drawing.width}px`} style:height="{drawing.height}px">
          <canvas {@attach (canvas) => paint(canvas, drawing, onrow)}></canvas>
        </div>
      {/key}
    </div>
  {/if}
</figure>

<style>
  figure {
    min-width: 0;
  }

  .frame {
    overflow: auto hidden;
  }

  .frame div {
    position: relative;
    margin: 0 auto;
  }
</style>
