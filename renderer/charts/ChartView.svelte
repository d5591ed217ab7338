<!-- @component A chart that exports as an image and as data. Its table serves the keyboard and screen readers. -->
<script lang="ts">
  import { coloursOf } from '../../src/figures/authors.ts';
  import { figureOf } from '../../src/figures/figure.ts';
  import type { Figure } from '../../src/figures/shapes.ts';
  import { SVG_FONT } from '../../src/figures/svg.ts';
  import type { Chart, Result, Row, Table } from '../../src/studies/result.ts';
  import { current } from '../case/current.svelte.ts';
  import Caption from '../parts/Caption.svelte';
  import Icon from '../parts/Icon.svelte';
  import DataTable from '../table/DataTable.svelte';
  import { saveCsv } from '../table/export.ts';
  import { drawingOf, paint } from './canvas.ts';
  import { saveNewick, savePng, saveSvg } from './export.ts';
  import FigureView from './FigureView.svelte';
  import { rulerFor } from './labels.ts';
  import PdfDialog from './PdfDialog.svelte';

  interface Props {
    result: Result;
    chart: Chart;
    table: Table;
    note?: string;
    onrow?: (row: Row) => void;
  }
  const { result, chart, table, note = table.note, onrow }: Props = $props();
  const colours = $derived(coloursOf(current.authors, result));
  const drawing = $derived(drawingOf(chart, table, colours));
  const printed = (): Figure => figureOf(chart, table, rulerFor(SVG_FONT), colours);
  let showsTable = $state(false);
  let isSavingPdf = $state(false);
</script>

<figure aria-label={chart.title}>
  <Caption title={chart.title} {note}>
    <button class="quiet" aria-pressed={showsTable} onclick={() => (showsTable = !showsTable)}>
      <Icon name="table" /> Table
    </button>
    <button class="quiet" onclick={() => saveSvg(printed())}><Icon name="save" /> SVG</button>
    <button class="quiet" onclick={() => savePng(printed())}><Icon name="save" /> PNG</button>
    <button class="quiet" onclick={() => (isSavingPdf = true)}><Icon name="save" /> PDF…</button>
    {#if chart.kind === 'tree'}
      <button class="quiet" onclick={() => saveNewick(chart, table)}><Icon name="save" /> Newick</button>
    {/if}
    <button class="quiet" onclick={() => saveCsv(table)}><Icon name="save" /> CSV</button>
  </Caption>
  {#if showsTable}
    <DataTable table={{ ...table, note: undefined }} {onrow} />
  {:else if !drawing}
    <FigureView {chart} {table} {colours} {onrow} />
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
          <canvas {@attach (canvas) => paint(canvas, drawing, table, onrow)}></canvas>
        </div>
      {/key}
    </div>
  {/if}
</figure>
{#if isSavingPdf}<PdfDialog {result} {chart} {table} {colours} onclose={() => (isSavingPdf = false)} />{/if}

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
