<!-- @component A stored attribution or classification. -->
<script lang="ts">
  import type { Result } from '../../../src/studies/result.ts';
  import Answers from '../../results/Answers.svelte';
  import Headline from '../../results/Headline.svelte';
  import { openText, tableOf } from '../../results/tables.ts';
  import DataTable from '../../table/DataTable.svelte';

  const { result }: { result: Result } = $props();
  const others = $derived(result.tables.filter(({ id, rows }) => id !== 'answers' && rows.length > 0));
</script>

<Headline {result} />
<div class="card"><Answers table={tableOf(result, 'answers')} hidden={['runner_up']} onrow={openText} /></div>
{#each others as table (table.id)}
  <div class="card"><DataTable {table} onrow={openText} /></div>
{/each}
