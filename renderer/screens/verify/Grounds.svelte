<!-- @component What stands behind one ratio. Each phrase opens its concordance. -->
<script lang="ts">
  import type { Result, Row, Table } from '../../../src/studies/result.ts';
  import Dialog from '../../parts/Dialog.svelte';
  import Tabs from '../../parts/Tabs.svelte';
  import Term from '../../parts/Term.svelte';
  import ColouredText from '../../results/ColouredText.svelte';
  import Concordance from '../../results/Concordance.svelte';
  import ResultChart from '../../results/ResultChart.svelte';
  import { tableOf, where } from '../../results/tables.ts';
  import DataTable from '../../table/DataTable.svelte';
  import { TABS, type VerifyForm } from './verification.svelte.ts';

  const { form, result, answer }: { form: VerifyForm; result: Result; answer: Row } = $props();
  const HIDDEN = ['file', 'author'];
  const own = (id: string): Table =>
    where(tableOf(result, id), ({ question }) => question === answer.question);
  const colourings = $derived(
    result.colourings?.filter(({ document }) => result.summary.pooled || document === answer.document),
  );
  let opened = $state.raw<Row>();

  function linesOf({ item }: Row): Table {
    const { columns, ...table } = where(own('concordance'), (line) => line.item === item);
    const note = 'The first places in the questioned text, and then in other texts that have it.';
    return { ...table, note, columns: columns.filter(({ key }) => key !== 'item') };
  }
</script>

{#snippet item(row: Row)}<bdi class="item">{row.item}</bdi>{/snippet}

{#if !colourings}
  <p class="muted">To see the evidence, go back to the propositions and choose fewer texts.</p>
{:else}
  <Tabs label="Grounds" names={TABS} bind:current={() => form.tab, (tab) => (form.tab = tab)}>
    {#if form.tab === 'Phrases'}
      <div class="columns">
        {#each ['evidence-for', 'evidence-against'] as id (id)}
          <DataTable
            table={own(id)}
            hidden={HIDDEN}
            cells={{ item }}
            empty="There are none."
            onrow={(row) => (opened = row)}
          />
        {/each}
      </div>
      <p class="muted small">Click one for its <Term name="Concordance">concordance</Term>.</p>
      <DataTable table={own('sole-phrases')} hidden={HIDDEN} />
    {:else if form.tab === 'In the text'}
      {#each colourings as colouring (colouring.document)}
        {#if colourings.length > 1}
          <h3>{form.questioned.find(({ id }) => id === colouring.document)?.name}</h3>
        {/if}
        <ColouredText
          {result}
          {colouring}
          forLabel="Like {answer.author}"
          againstLabel="Like the reference authors"
        />
      {/each}
    {:else if form.tab === 'Priors'}
      <div class="columns"><DataTable table={own('priors')} hidden={HIDDEN} /><span></span></div>
    {:else}
      <ResultChart {result} id="tippett-{answer.validation}" />
      <DataTable table={own('scores')} hidden={HIDDEN} />
    {/if}
  </Tabs>
{/if}

{#if opened}
  <Dialog title={String(opened.item)} wide onclose={() => (opened = undefined)}>
    <Concordance table={linesOf(opened)} />
  </Dialog>
{/if}

<style>
  .item {
    font-family: var(--serif);
    font-weight: 600;
  }
</style>
