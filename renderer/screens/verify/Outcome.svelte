<!-- @component The likelihood ratio of each questioned text, and the grounds of the one that is chosen. -->
<script lang="ts">
  import { shown } from '../../../src/core/cell.ts';
  import type { Result, Row } from '../../../src/studies/result.ts';
  import { GLOSSARY } from '../../parts/glossary.ts';
  import Term from '../../parts/Term.svelte';
  import Conclusion from '../../results/Conclusion.svelte';
  import Headline from '../../results/Headline.svelte';
  import { tableOf } from '../../results/tables.ts';
  import DataTable from '../../table/DataTable.svelte';
  import ReportButton from '../runs/ReportButton.svelte';
  import Grounds from './Grounds.svelte';
  import type { VerifyForm } from './verification.svelte.ts';

  const { form, result }: { form: VerifyForm; result: Result & { run?: number } } = $props();
  const table = $derived(tableOf(result, 'answers'));
  let answer = $derived(table.rows[0]);
  const isSeveral = $derived(table.rows.length > 1);
  const toneOf = ({ log10_lr: log }: Row): string =>
    log === null ? 'warning' : Number(log) > 0 ? 'accent' : '';
</script>

{#snippet verdict(row: Row)}<span class={['badge', toneOf(row)]}>{row.verdict}</span>{/snippet}

<Headline {result} />
{#if isSeveral}
  <div class="card">
    <DataTable
      table={{ ...table, note: undefined }}
      hidden={['author', 'validation']}
      cells={{ verdict }}
      height={8}
      isSelected={(row) => row === answer}
      onrow={(row) => (answer = row)}
    />
  </div>
{/if}
<section class="card stack" aria-label="Selected text">
  <Conclusion title={String(answer.verdict)}>
    {#snippet before()}
      {#if answer.ratio}
        <div class="ratio">
          <p class="eyebrow">Likelihood ratio<Term name="Likelihood ratio" /></p>
          <p class="figure">{answer.ratio}</p>
        </div>
      {/if}
    {/snippet}
    {#if isSeveral}<p>{answer.statement}</p>{/if}
    {#if result.summary.pooled}<p>
        This assumes that the {result.summary.pooled} texts have one author.
      </p>{/if}
    {#if answer.ratio}
      <p class="small muted">
        Validated with a <Term name="Cllr">Cllr</Term> of {shown(answer.cllr, 'number')}. {table.note}
      </p>
    {:else}
      <p class="muted">{GLOSSARY.Inconclusive} It can be reported like any other result.</p>
    {/if}
    {#snippet after()}<ReportButton run={result.run} primary />{/snippet}
  </Conclusion>
  {#if answer.ratio}
    {#key answer}<Grounds {form} {result} {answer} />{/key}
  {/if}
</section>

<style>
  .ratio {
    padding-right: var(--space-5);
    border-right: 1px solid var(--line);
  }

  .figure {
    font: 600 2.4rem / 1.2 var(--serif);
  }
</style>
