<script lang="ts">
  import { tick } from 'svelte';
  import type { Row } from '../../../src/studies/result.ts';
  import OptionFields from '../../parts/OptionFields.svelte';
  import ResultChart from '../../results/ResultChart.svelte';
  import { openText, tableOf } from '../../results/tables.ts';
  import StudyScreen from '../../study/StudyScreen.svelte';
  import { lackOf } from '../../study/texts.ts';
  import DataTable from '../../table/DataTable.svelte';
  import About from '../explore/About.svelte';
  import Groups from './Groups.svelte';
  import { linking, place } from './hands.svelte.ts';
  import Pair from './Pair.svelte';

  let details = $state.raw<ReturnType<typeof Pair>>();

  const isChosen = ({ first, second }: Row): boolean =>
    [first, second].every((name) => name === place.first || name === place.second);

  async function choose({ first, second }: Row): Promise<void> {
    Object.assign(place, { first, second });
    await tick();
    details?.reveal();
  }
</script>

<StudyScreen
  run={linking}
  title="Link"
  lead="How many hands wrote these texts, and which go together?"
  icon="hands"
  lack={lackOf('questioned', 'Add the texts whose writers are not known, as questioned texts.')}
>
  {#snippet settings()}
    <OptionFields schemas={linking.schemas} names={['by']} bind:values={linking.values} />
    <About>
      Each text is judged beside the others, so adding one can change the answers. Reference texts of the same
      kind show what is usual, and let Publius test itself on this case. A small pile needs them.
    </About>
  {/snippet}

  {#snippet introduction()}
    Publius will weigh each pair of questioned texts, and form groups from the links. It needs no suspects.
  {/snippet}

  {#snippet children(finding)}
    {const { result } = $derived(finding)}
    {const pairs = $derived(tableOf(result, 'pairs'))}
    {const pair = $derived(pairs.rows.find(isChosen) ?? pairs.rows.at(0))}
    {#if tableOf(result, 'groups').rows.length}<div class="card"><Groups {result} /></div>{/if}
    {#if pair}
      <div class="card">
        <ResultChart
          {result}
          id="matrix"
          note="{tableOf(result, 'matrix').note} Click a cell to see the pair."
          onrow={choose}
        />
      </div>
      <div class="card">
        <DataTable
          table={pairs}
          hidden={['log10_lr']}
          height={6}
          isSelected={(row) => row === pair}
          onrow={choose}
        />
      </div>
      {#key pair}<Pair bind:this={details} {finding} {pair} />{/key}
    {/if}
    {#each ['copies', 'validation'].map((id) => tableOf(result, id)) as table (table.id)}
      {#if table.rows.length}<div class="card"><DataTable {table} height={6} /></div>{/if}
    {/each}
    <div class="card"><DataTable table={tableOf(result, 'texts')} height={6} onrow={openText} /></div>
  {/snippet}
</StudyScreen>
