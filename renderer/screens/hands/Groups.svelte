<!-- @component The groups, each of which can be taken on as one questioned text. -->
<script lang="ts">
  import type { Result, Row } from '../../../src/studies/result.ts';
  import { tableOf } from '../../results/tables.ts';
  import { go } from '../../shell/route.svelte.ts';
  import DataTable from '../../table/DataTable.svelte';
  import { attribution } from '../attribute/attribution.svelte.ts';
  import { currentForm } from '../verify/verification.svelte.ts';

  const { result }: { result: Result } = $props();
  const table = $derived(tableOf(result, 'groups'));
  let chosen = $derived<Row>(table.rows[0]);
  const texts = $derived(
    tableOf(result, 'texts').rows.flatMap(({ group, document }) =>
      group === chosen.group ? String(document) : [],
    ),
  );

  function attribute(): void {
    attribution.values = { texts, pool: true };
    go('attribute');
  }

  function verify(): void {
    const form = currentForm();
    form.choices.omitted = form.questioned.map(({ id }) => id).filter((id) => !texts.includes(id));
    form.choices.pool = true;
    form.step = 0;
    go('verify');
  }
</script>

<DataTable {table} height={6} isSelected={(row) => row === chosen} onrow={(row) => (chosen = row)} />
<p class="row">
  <span>Take group {chosen.group} on as one questioned text, assuming that it has one writer:</span>
  <button onclick={attribute}>In Attribute</button>
  <button onclick={verify}>In Verify</button>
</p>

<style>
  p {
    margin-top: var(--space-3);
  }
</style>
