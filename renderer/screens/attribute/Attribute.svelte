<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { counted } from '../../../src/core/wording.ts';
  import type { Row } from '../../../src/studies/result.ts';
  import AskSomeoneElse from '../../case/AskSomeoneElse.svelte';
  import SomeoneElse from '../../case/SomeoneElse.svelte';
  import { model } from '../../model/model.svelte.ts';
  import ModelSettings from '../../model/ModelSettings.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Term from '../../parts/Term.svelte';
  import Answers from '../../results/Answers.svelte';
  import { tableOf } from '../../results/tables.ts';
  import { href, route } from '../../shell/route.svelte.ts';
  import StudyScreen from '../../study/StudyScreen.svelte';
  import { textCounts, lackOf, lackOfAuthors } from '../../study/texts.ts';
  import Answer from './Answer.svelte';
  import { attribution, place } from './attribution.svelte.ts';

  const NO_QUESTIONED =
    'Add the text whose author you want to find. To learn how well the known authors can be told apart, go on to Evaluate.';
  const lack = $derived(lackOfAuthors() ?? lackOf('questioned', NO_QUESTIONED) ?? model.lack);
  const { authors, questioned } = $derived(textCounts());

  const group = $derived(attribution.values.texts as string[] | undefined);

  let details = $state.raw<ReturnType<typeof Answer>>();

  async function select({ document }: Row): Promise<void> {
    place.document = String(document);
    await tick();
    details?.reveal();
  }

  // `#/attribute/run` runs at once. The address is then put back, so that going back or reloading does not run again.
  $effect(() => {
    if (route.path[0] !== 'run') return;
    location.replace(href('attribute'));
    untrack(() => lack ?? attribution.run());
  });
</script>

<StudyScreen
  run={attribution}
  title="Attribute"
  lead="Which of the known authors, if any, wrote each questioned text?"
  icon="attribute"
  {lack}
>
  {#snippet settings()}<SomeoneElse /><ModelSettings />{/snippet}
  {#snippet question()}
    <AskSomeoneElse />
    {#if group}
      <Notice kind="info">
        A group of {counted(group.length, 'text')} is taken as one questioned text, on the assumption that it has
        one writer.
        {#snippet action()}<button onclick={() => (attribution.values = {})}>
            Attribute each text instead
          </button>{/snippet}
      </Notice>
    {/if}
  {/snippet}

  {#snippet introduction()}
    Publius will learn the habits of {authors}
    <Term name="Candidate">candidates</Term> from their <Term name="Known text">known texts</Term>, and
    compare
    {counted(group ? 1 : questioned, 'questioned text')} with them. The usual settings need no tuning.
  {/snippet}

  {#snippet children(finding)}
    {const table = $derived(tableOf(finding.result, 'answers'))}
    {const answer = $derived(table.rows.find(({ document }) => document === place.document) ?? table.rows[0])}
    <div class="card">
      <Answers
        {table}
        hidden={['runner_up', 'words', 'validated_accuracy', 'nearest_probability']}
        height={table.rows.length > 12 ? 8 : 12}
        isSelected={(row) => row === answer}
        onrow={select}
      />
    </div>
    {#key answer}<Answer bind:this={details} {finding} {answer} />{/key}
  {/snippet}
</StudyScreen>
