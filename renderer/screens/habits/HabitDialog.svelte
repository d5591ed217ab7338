<!-- @component One habit: what each writer chose, and the way to reject it. -->
<script lang="ts">
  import { shown } from '../../../src/core/cell.ts';
  import type { Result, Row } from '../../../src/studies/result.ts';
  import { current } from '../../case/current.svelte.ts';
  import Dialog from '../../parts/Dialog.svelte';
  import Field from '../../parts/Field.svelte';
  import Meter from '../../parts/Meter.svelte';
  import { tableOf, where } from '../../results/tables.ts';
  import DataTable from '../../table/DataTable.svelte';
  import Count from './Count.svelte';
  import { place, type Sought } from './habits.svelte.ts';

  const { result, habit }: { result: Result; habit: string } = $props();
  const [about, counts, consistency, reference] = $derived(
    ['habits', 'counts', 'consistency', 'reference'].map((id) =>
      where(tableOf(result, id), (row) => row.habit === habit),
    ),
  );
  let reason = $state('');

  const close = (): void => void (place.habit = undefined);
  const soughtOf = ({ variant, role, author, question }: Row): Sought => ({
    habit,
    item: String(variant),
    ...(question
      ? { role: 'questioned', question: String(question) }
      : role
        ? { role: 'known', authors: [String(author)] }
        : { role: 'reference' }),
  });

  async function reject(): Promise<void> {
    await current.arrange({ kind: 'reject-habit', habit, reason });
    close();
  }
</script>

{#snippet count(row: Row)}<Count count={row.count} sought={soughtOf({ role: 'known', ...row })} />{/snippet}
{#snippet preferring(row: Row)}<Count count={row.preferring} sought={soughtOf(row)} />{/snippet}
{#snippet using(row: Row)}<Count count={row.using} sought={soughtOf(row)} />{/snippet}
{#snippet share(row: Row)}
  {#if row.share !== null}<Meter share={Number(row.share)} colour={current.colourOf(row.author)}>
      {shown(row.share, 'percent')}
    </Meter>{/if}
{/snippet}

{#if about.rows.length}
  {const [{ kind, origin, marks }] = $derived(about.rows)}
  <Dialog title={habit} wide onclose={close}>
    <p class="muted">
      Kind: {kind}; {origin}. {marks ? `It marks ${marks}.` : 'It tells no two candidates apart.'}
    </p>
    <div class="columns">
      <DataTable table={{ ...counts, note: undefined }} hidden={['habit', 'role']} cells={{ count, share }} />
      <div class="stack">
        <DataTable table={consistency} hidden={['habit']} cells={{ count }} height={6} />
        {#if reference.rows.length}<DataTable
            table={reference}
            hidden={['habit']}
            cells={{ preferring, using }}
          />{/if}
      </div>
    </div>
    <Field
      label="Reason for rejecting it"
      help="A report lists each rejected habit, with your reason and what it would have shown."
    >
      <input bind:value={reason} maxlength="1000" />
    </Field>
    {#snippet actions()}
      <button class="danger" onclick={reject}>Reject this habit</button>
      <button onclick={close}>Done</button>
    {/snippet}
  </Dialog>
{/if}
