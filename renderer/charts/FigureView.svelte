<!-- @component A chart's printed figure in the colours of the theme. A mark or a name opens its row. -->
<script lang="ts">
  import { shown } from '../../src/core/cell.ts';
  import type { Colours } from '../../src/figures/authors.ts';
  import { describedRow } from '../../src/figures/data.ts';
  import { figureOf } from '../../src/figures/figure.ts';
  import type { Raster, Shape } from '../../src/figures/shapes.ts';
  import { elementsOf } from '../../src/figures/svg.ts';
  import type { Chart, Row, Table } from '../../src/studies/result.ts';
  import { themed } from './colours.ts';
  import { ruler } from './labels.ts';

  interface Props {
    chart: Chart;
    table: Table;
    colours: Colours;
    onrow?: (row: Row) => void;
  }
  const { chart, table, colours, onrow }: Props = $props();
  /** Shrunk further than this to fit, names are hard to read. */
  const LEAST_READABLE = 0.8;

  const figure = $derived(figureOf(chart, table, ruler, colours));
  const raster = $derived(figure.shapes.find((shape) => shape.kind === 'raster'));
  const isOfTexts = $derived(['tree', 'map', 'heat'].includes(chart.kind));
  let room = $state(Infinity);
  let isFullSize = $state(false);
  let picked = $state<string>();
  let tip = $state.raw<{ x: number; y: number; lines: string[] }>();

  const isDim = ({ series }: Shape): boolean =>
    picked !== undefined && series !== undefined && series !== picked;

  function cellAt(
    { clientX, clientY }: MouseEvent,
    svg: SVGSVGElement,
    { x, y, cell, rows }: Raster,
  ): number[] {
    const point = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    const pair = [point.y - y, point.x - x].map((offset) => rows[Math.floor(offset / cell)]);
    return pair.every(Number.isInteger) ? pair : [];
  }

  /** The row under the pointer or, on a cell, its row and that of its column. */
  function rowsAt(event: MouseEvent): number[] {
    const { row } = (event.target as SVGElement).dataset;
    if (row !== undefined) return [Number(row)];
    return raster ? cellAt(event, event.currentTarget as SVGSVGElement, raster) : [];
  }

  function describe(event: MouseEvent): void {
    const at = rowsAt(event);
    picked = at.length > 0 ? undefined : (event.target as SVGElement).dataset.series;
    const lines = at.flatMap((row) => {
      if (!isOfTexts) return describedRow(table, table.rows[row]);
      const { file, item, group } = table.rows[row];
      return [file ?? item, group].filter(Boolean).join(' · ');
    });
    if (at.length === 2) lines.push(`Distance: ${shown(table.rows[at[0]][at[1]], 'number')}`);
    tip = lines.length ? { x: event.clientX, y: event.clientY, lines } : undefined;
  }

  function open(event: MouseEvent): void {
    const [row] = rowsAt(event);
    if (row !== undefined) onrow?.(table.rows[row]);
  }
</script>

{#if room < LEAST_READABLE * figure.width}
  <label class="choice small muted">
    <input type="checkbox" role="switch" bind:checked={isFullSize} /> Full size
  </label>
{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll a wide figure) -->
<div
  bind:clientWidth={room}
  class={['frame', { full: isFullSize }]}
  role="img"
  aria-label="{chart.title}. The Table button gives its figures."
  tabindex="0"
>
  <svg
    class={{ opens: onrow && tip }}
    role="presentation"
    width={figure.width}
    height={figure.height}
    style:--width="{figure.width}px"
    style:--aspect={figure.width / figure.height}
    viewBox="{figure.left} {figure.top} {figure.width} {figure.height}"
    stroke-linejoin="round"
    onclick={open}
    onpointermove={describe}
    onpointerleave={() => (tip = picked = undefined)}
  >
    {#each figure.shapes as shape, index (index)}
      {#each elementsOf(shape, themed) as { attributes, text }, part (part)}
        {#if text === undefined}
          <path {...attributes} class={{ dim: isDim(shape) }} data-row={shape.row} />
        {:else}
          <text
            {...attributes}
            class={{ dim: shape.row !== undefined && isDim(shape) }}
            data-row={shape.row}
            data-series={shape.series}
          >
            {text}
          </text>
        {/if}
      {/each}
    {/each}
  </svg>
</div>
{#if tip}
  <div
    class="tip small"
    role="tooltip"
    style:left="min({tip.x + 12}px, 100vw - 20rem)"
    style:bottom="calc(100vh - {tip.y - 10}px)"
  >
    {#each tip.lines as line, index (index)}<p><bdi>{line}</bdi></p>{/each}
  </div>
{/if}

<style>
  .frame {
    overflow: auto;
  }

  /* A figure grows in a large window, as long as it stays in view. */
  svg {
    display: block;
    width: clamp(var(--width), 64vh * var(--aspect), 1.5 * var(--width));
    max-width: 100%;
    height: auto;
    margin: 0 auto;
  }

  .full svg {
    max-width: none;
  }

  .full {
    max-height: 80vh;
  }

  svg :not([data-row], [data-series]) {
    pointer-events: none;
  }

  .dim {
    opacity: 0.1;
  }

  .opens {
    cursor: pointer;
  }

  .opens text:hover {
    text-decoration: underline;
  }

  .tip {
    position: fixed;
    z-index: 4;
    max-width: 19rem;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--surface);
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
