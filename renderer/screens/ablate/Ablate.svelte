<script lang="ts">
  import ChartView from '../../charts/ChartView.svelte';
  import { model } from '../../model/model.svelte.ts';
  import ModelSettings from '../../model/ModelSettings.svelte';
  import { scheme } from '../../model/scheme.svelte.ts';
  import SchemeSettings from '../../model/SchemeSettings.svelte';
  import OptionFields from '../../parts/OptionFields.svelte';
  import Tabs from '../../parts/Tabs.svelte';
  import Term from '../../parts/Term.svelte';
  import { tableOf, where } from '../../results/tables.ts';
  import StudyScreen from '../../study/StudyScreen.svelte';
  import { lackOfAuthors } from '../../study/texts.ts';
  import { ablation } from './ablation.svelte.ts';
  import AblationTable from './AblationTable.svelte';

  const KINDS = { Families: 'family', 'Single features': 'feature' } as const;
  type Level = keyof typeof KINDS;
  const NOTES: Readonly<Record<string, string>> = {
    removed:
      'In percentage points, with paired 95% intervals. A bar to the left means that the method does worse without it. Where the interval includes zero the bar is grey: the change may be noise.',
    alone: 'With this and nothing else. One that does well alone may not be missed, since features overlap.',
  };
  let level = $state<Level>('Families');
</script>

<StudyScreen
  run={ablation}
  title="Ablate"
  lead="What does each kind of feature add?"
  icon="ablate"
  lack={lackOfAuthors() ?? scheme.lack ?? model.lack}
>
  {#snippet settings()}
    <SchemeSettings />
    <OptionFields schemas={ablation.schemas} names={['depth']} bind:values={ablation.values} />
    <ModelSettings />
  {/snippet}

  {#snippet introduction()}
    An <Term name="Ablation">ablation</Term> tests the method without each family and feature in turn, and with
    each alone. Every change comes with a <Term name="Paired interval">paired interval</Term>, which tells it
    from noise.
  {/snippet}

  {#snippet children({ result })}
    {const table = $derived(tableOf(result, 'ablation'))}
    {#snippet charts(kind: string)}
      {#each result.charts as chart (chart.id)}
        <ChartView {result} {chart} table={where(table, (row) => row.kind === kind)} note={NOTES[chart.id]} />
      {/each}
    {/snippet}
    <div class="card stack">
      {#if table.rows.some(({ kind }) => kind === 'feature')}
        <Tabs label="Level" names={Object.keys(KINDS) as Level[]} bind:current={level}>
          {@render charts(KINDS[level])}
        </Tabs>
      {:else}
        {@render charts('family')}
      {/if}
    </div>
    <div class="card"><AblationTable {table} /></div>
  {/snippet}
</StudyScreen>
