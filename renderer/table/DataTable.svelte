<!-- @component A table that sorts, copies and exports. Of a long one, only the rows in view are drawn. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { shown } from '../../src/core/cell.ts';
  import { counted } from '../../src/core/wording.ts';
  import type { Column, Row, Table } from '../../src/studies/result.ts';
  import Caption from '../parts/Caption.svelte';
  import Icon from '../parts/Icon.svelte';
  import { copyTable, saveCsv, saveLatex } from './export.ts';
  import HeaderCell from './HeaderCell.svelte';
  import { isNumeric, sorted, widestRow, type Order } from './rows.ts';

  interface Props {
    table: Table;
    /** Makes each row a button, which the arrow keys move between. */
    onrow?: (row: Row) => void;
    isSelected?: (row: Row) => boolean;
    /** Draws the cells of some columns, by key. */
    cells?: Readonly<Record<string, Snippet<[Row]>>>;
    /** The keys of columns that are exported but not shown. */
    hidden?: readonly string[];
    /** How many rows show before the table scrolls. */
    height?: number;
    empty?: string;
    tools?: Snippet;
  }
  const {
    table,
    onrow,
    isSelected,
    cells = {},
    hidden = [],
    height = 12,
    empty = 'Nothing to show.',
    tools,
  }: Props = $props();

  const ROW_PX = 32;
  const MOST_DRAWN_WHOLE = 100;
  const SPARE_ROWS = 12;
  const MOST_COLUMNS = 60;
  const MOST_FITTING_COLUMNS = 12;

  let order = $state.raw<Order>();
  let scrolled = $state(0);
  let focused = $state(0);
  let frame: HTMLElement;

  const unhidden = $derived(table.columns.filter(({ key }) => !hidden.includes(key)));
  const columns = $derived(unhidden.slice(0, MOST_COLUMNS));
  const rows = $derived(sorted(table.rows, order));
  const isLong = $derived(rows.length > MOST_DRAWN_WHOLE);
  const topRow = $derived(Math.min(Math.floor(scrolled / ROW_PX), rows.length - height));
  const first = $derived(isLong ? Math.max(0, topRow - SPARE_ROWS) : 0);
  const end = $derived(isLong ? Math.min(rows.length, first + height + 2 * SPARE_ROWS) : rows.length);
  const tabStop = $derived(focused >= first && focused < end ? focused : Math.max(0, topRow));
  const widest = $derived(isLong ? widestRow({ ...table, columns }) : {});

  /** All the rows as they are sorted, drawn or not. */
  export const rowsInOrder = (): readonly Row[] => rows;

  function sortBy(column: Column): void {
    const descending = isNumeric(column);
    if (order?.key !== column.key) order = { ...column, descending };
    else order = order.descending === descending ? { ...column, descending: !descending } : undefined;
    frame.scrollTop = 0;
  }

  async function step(event: KeyboardEvent, index: number): Promise<void> {
    const moves = { ArrowUp: -1, ArrowDown: 1, PageUp: -height, PageDown: height };
    const move = { ...moves, Home: -Infinity, End: Infinity }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    const to = Math.max(0, Math.min(rows.length - 1, index + move));
    if (to < first || to >= end) frame.scrollTop = scrolled = to * ROW_PX;
    await tick();
    frame.querySelector<HTMLElement>(`[aria-rowindex="${to + 2}"] .opener`)?.focus();
  }
</script>

{#snippet content(row: Row, { key, format }: Column)}
  {#if cells[key]}{@render cells[key](row)}{:else}<bdi>{shown(row[key], format)}</bdi>{/if}
{/snippet}

{#snippet gap(count: number)}
  {#if count > 0}<tr aria-hidden="true" style:height="{count * ROW_PX}px"></tr>{/if}
{/snippet}

<div class="data-table" role="group" aria-label={table.title}>
  <Caption title={table.title} note={table.note}>
    {@render tools?.()}
    {#if unhidden.length > MOST_COLUMNS}
      <span class="count muted small">The first {MOST_COLUMNS} of {counted(unhidden.length, 'column')}</span>
    {/if}
    {#if rows.length > height}<span class="count muted small">{counted(rows.length, 'row')}</span>{/if}
    <button class="quiet" onclick={() => copyTable({ ...table, rows })}>
      <Icon name="copy" /> Copy
    </button>
    <button class="quiet" onclick={() => saveCsv({ ...table, rows })}><Icon name="save" /> CSV</button>
    <button class="quiet" onclick={() => saveLatex({ ...table, columns: unhidden, rows })}>
      <Icon name="save" /> LaTeX
    </button>
  </Caption>
  <div
    bind:this={frame}
    class="frame"
    style:max-height={rows.length > height ? `${(height + 1.5) * ROW_PX}px` : undefined}
    onscroll={() => (scrolled = frame.scrollTop)}
  >
    <table
      class={{ long: isLong, wide: columns.length > MOST_FITTING_COLUMNS }}
      aria-label={table.title}
      aria-rowcount={rows.length + 1}
    >
      <thead>
        <tr aria-rowindex={1}>
          {#each columns as column (column.key)}
            <HeaderCell {column} {order} onsort={() => sortBy(column)} />
          {/each}
        </tr>
      </thead>
      <tbody>
        {@render gap(first)}
        {#each rows.slice(first, end) as row, offset (first + offset)}
          {const index = $derived(first + offset)}
          <tr
            aria-rowindex={index + 2}
            aria-current={isSelected?.(row) || undefined}
            class={{ opens: onrow }}
            style:height="{ROW_PX}px"
            onclick={() => onrow?.(row)}
          >
            {#each columns as column, place (column.key)}
              <td class={{ numeric: isNumeric(column) }}>
                {#if onrow && place === 0}
                  <button
                    class="plain opener"
                    tabindex={index === tabStop ? 0 : -1}
                    onfocus={() => (focused = index)}
                    onkeydown={(event) => step(event, index)}
                  >
                    {@render content(row, column)}
                  </button>
                {:else}
                  {@render content(row, column)}
                {/if}
              </td>
            {/each}
          </tr>
        {:else}
          <tr><td class="muted" colspan={columns.length}>{empty}</td></tr>
        {/each}
        {@render gap(rows.length - end)}
        {#if isLong}
          <!-- Holds the columns at one width while rows come and go. -->
          <tr class="sizer" aria-hidden="true">
            {#each columns as { key, format } (key)}<td>{shown(widest[key], format)}</td>{/each}
          </tr>
        {/if}
      </tbody>
    </table>
  </div>
</div>

<style>
  .data-table {
    min-width: 0;
  }

  .count {
    padding: 0 var(--space-2);
    white-space: nowrap;
  }

  .frame {
    position: relative;
    overflow: auto;
    overflow-anchor: none;
    scroll-padding-top: 36px;
  }

  table {
    width: 100%;
    border-spacing: 0;
  }

  td {
    padding: 3px var(--space-2);
    border-bottom: 1px solid var(--line);
    overflow-wrap: break-word;
  }

  .long td,
  .numeric {
    white-space: nowrap;
  }

  /* A row keeps its name in view while the table scrolls sideways. */
  .wide :global(:is(th, td):first-child) {
    position: sticky;
    left: 0;
    border-right: 1px solid var(--line);
    background: var(--surface);
  }

  .wide :global(th:first-child) {
    z-index: 2;
  }

  .wide td:first-child > :global(*) {
    display: block;
    width: max-content;
    max-width: 16rem;
  }

  /* The rows of a long table must be of one height, so a name cannot wrap. */
  .wide.long td:first-child > :global(*) {
    max-width: none;
  }

  .numeric {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .opens {
    cursor: pointer;
  }

  .opens:hover {
    background: var(--hover);
  }

  tr[aria-current] {
    background: var(--accent-soft);
  }

  tr[aria-current] td:first-child {
    box-shadow: inset 2px 0 var(--accent);
  }

  button.opener {
    color: var(--accent);
    white-space: inherit;
  }

  .sizer {
    visibility: collapse;
  }

  @container (max-width: 40rem) {
    table {
      --meter: 1rem;
      --space-2: 4px;
      font-size: var(--text-small);
    }
  }
</style>
