<!-- @component One questioned text beside one candidate. What points away gets the same room as what points to them. -->
<script lang="ts">
  import type { Result, Row, Table } from '../../../src/studies/result.ts';
  import Field from '../../parts/Field.svelte';
  import { tableOf, where } from '../../results/tables.ts';
  import DataTable from '../../table/DataTable.svelte';
  import { attribution } from '../attribute/attribution.svelte.ts';
  import Count from './Count.svelte';
  import { place, type Sought } from './habits.svelte.ts';

  const { result }: { result: Result } = $props();
  const balance = $derived(tableOf(result, 'balance'));
  const texts = $derived(balance.rows.filter(({ author }) => author === balance.rows[0].author));
  const { question, file } = $derived(texts.find((own) => own.question === place.question) ?? texts[0]);
  const pairs = $derived(where(balance, (row) => row.question === question));
  const answer = $derived(
    attribution.finding?.result.tables[0].rows.find(({ document }) => document === question),
  );
  const pair = $derived(
    pairs.rows.find(({ author }) => author === (place.author ?? answer?.author)) ?? pairs.rows[0],
  );
  const author = $derived(String(pair.author));
  const rivals = $derived(pairs.rows.filter((own) => own !== pair).map((own) => String(own.author)));
  const hidden = $derived([
    ...['file', 'author', 'side', 'note'],
    ...(rivals.length ? [] : ['in_rivals']),
    ...(result.summary.referenceAuthors ? [] : ['in_reference']),
  ]);

  const ofPair = (id: string): Table =>
    where(tableOf(result, id), (row) => row.question === question && row.author === author);
  const itemOf = (row: Row): Pick<Sought, 'item' | 'habit'> =>
    row.habit ? { habit: String(row.habit), item: String(row.variant) } : { item: String(row.phrase) };
</script>

{#snippet variant(row: Row)}
  <bdi class="item">{row.variant}</bdi>
  {#if row.note}<span class="small muted">{row.note}</span>{/if}
{/snippet}
{#snippet phrase(row: Row)}<bdi class="item">{row.phrase}</bdi>{/snippet}
{#snippet in_text(row: Row)}<Count
    count={row.in_text}
    sought={{ ...itemOf(row), role: 'questioned', question: String(question) }}
  />{/snippet}
{#snippet in_known(row: Row)}<Count
    count={row.in_known}
    sought={{ ...itemOf(row), role: 'known', authors: [author] }}
  />{/snippet}
{#snippet in_rivals(row: Row)}<Count
    count={row.in_rivals}
    sought={{ ...itemOf(row), role: 'known', authors: rivals }}
  />{/snippet}
{#snippet in_reference(row: Row)}<Count
    count={row.in_reference}
    sought={{ ...itemOf(row), role: 'reference' }}
  />{/snippet}

<div class="card stack">
  {#if texts.length > 1}
    <Field label="Questioned text">
      <select bind:value={() => question, (id) => (place.question = String(id))}>
        {#each texts as own (own.question)}<option value={own.question}>{own.file}</option>{/each}
      </select>
    </Field>
  {/if}
  <DataTable
    table={pairs}
    hidden={['file']}
    height={6}
    isSelected={(row) => row === pair}
    onrow={(row) => (place.author = String(row.author))}
  />
</div>
<div class="sides">
  {#each ['against', 'for'] as side (side)}
    <div class="card">
      <DataTable
        table={{
          ...where(ofPair('comparison'), (row) => row.side === side),
          title: `${side === 'for' ? 'For' : 'Against'} ${author}`,
          note: `In ${file}. Each count is of the variant, out of the chances to choose it.`,
        }}
        {hidden}
        cells={{ variant, in_text, in_known, in_rivals, in_reference }}
        height={20}
        empty="No habit of this text points {side === 'for' ? 'to' : 'away from'} {author}."
        onrow={({ habit }) => (place.habit = String(habit))}
      />
    </div>
  {/each}
</div>
<div class="card">
  <DataTable
    table={ofPair('phrases')}
    {hidden}
    cells={{ phrase, in_text, in_known, in_reference }}
    empty="The text shares none with {author} alone."
  />
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 38rem), 1fr));
    gap: var(--space-4);
  }

  .item {
    font-family: var(--serif);
    font-weight: 600;
  }
</style>
