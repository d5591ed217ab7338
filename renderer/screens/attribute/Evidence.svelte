<!-- @component The items that speak for the best candidate and against, each of which opens its concordance. -->
<script lang="ts">
  import { shown } from '../../../src/core/cell.ts';
  import { coloursOf } from '../../../src/figures/authors.ts';
  import type { Result, Row } from '../../../src/studies/result.ts';
  import type { Options } from '../../api/job.svelte.ts';
  import { current } from '../../case/current.svelte.ts';
  import Dialog from '../../parts/Dialog.svelte';
  import Meter from '../../parts/Meter.svelte';
  import Term from '../../parts/Term.svelte';
  import Concordance from '../../results/Concordance.svelte';
  import ResultChart from '../../results/ResultChart.svelte';
  import { tableOf, where } from '../../results/tables.ts';
  import Lookup from '../../study/Lookup.svelte';
  import DataTable from '../../table/DataTable.svelte';

  const { result, options }: { result: Result; options: Options } = $props();
  const { winner, rival } = $derived(result.summary);
  const table = $derived(tableOf(result, 'evidence'));
  // The last column says that these are rates, which leaves room for the names.
  const names = $derived<Row>({ rate_text: 'This text', rate_winner: winner, rate_rival: rival });
  const columns = $derived(
    table.columns.map((column) =>
      names[column.key] ? { ...column, label: String(names[column.key]), help: undefined } : column,
    ),
  );
  const sizeOf = ({ contribution }: Row): number => Math.abs(Number(contribution));
  const largest = $derived(Math.max(...table.rows.map(sizeOf)));
  const sides = $derived([
    { author: winner, title: `For ${winner}` },
    { author: rival, title: `Against ${winner}, for ${rival}` },
  ]);
  const colours = $derived(coloursOf(current.authors, result));
  let opened = $state.raw<Row>();
</script>

{#snippet item(row: Row)}
  <bdi class="item">{row.item}</bdi>
  {#if row.rate_text === 0}<span class="muted small">absent</span>{/if}
{/snippet}
{#snippet feature(row: Row)}<span class="muted small">{row.kind}</span>{/snippet}
{#snippet unit(row: Row)}<span class="muted small">{row.unit}</span>{/snippet}
{#snippet contribution(row: Row)}
  <Meter share={sizeOf(row) / largest} colour={colours.sides[row.favours === rival ? 1 : 0]}>
    {shown(row.contribution, 'number')}
  </Meter>
{/snippet}

<div class="sides">
  {#each sides as { author, title } (author)}
    <DataTable
      table={{
        ...where(table, ({ favours }) => favours === author),
        title,
        columns,
        note: undefined,
      }}
      hidden={['favours']}
      cells={{ item, feature, contribution, unit }}
      height={7}
      empty="Nothing speaks for {author}."
      onrow={(row) => (opened = row)}
    />
  {/each}
</div>
<p class="muted small">{table.note} Click one for its <Term name="Concordance">concordance</Term>.</p>
<ResultChart {result} id="families" />

{#if opened}
  {const { item, feature, kind } = $derived(opened)}
  <Dialog title="{kind}: {item}" wide onclose={() => (opened = undefined)}>
    <Lookup
      study="concordance"
      options={{
        item,
        feature,
        set: options.set,
        ...(options.pool ? { texts: options.texts } : { text: options.text }),
        authors: [winner, rival],
      }}
      label="Searching the texts"
    >
      {#snippet children(found)}
        <Concordance table={{ ...tableOf(found, 'concordance'), note: found.headline }} />
      {/snippet}
    </Lookup>
  </Dialog>
{/if}

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 38rem), 1fr));
    gap: var(--space-5);
  }

  .item {
    font-family: var(--serif);
    font-weight: 600;
  }
</style>
