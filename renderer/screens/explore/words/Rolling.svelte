<script lang="ts">
  import type { Row } from '../../../../src/studies/result.ts';
  import { optionsOf } from '../../../api/catalogue.ts';
  import AskSomeoneElse from '../../../case/AskSomeoneElse.svelte';
  import SomeoneElse from '../../../case/SomeoneElse.svelte';
  import { model } from '../../../model/model.svelte.ts';
  import ModelSettings from '../../../model/ModelSettings.svelte';
  import Field from '../../../parts/Field.svelte';
  import OptionFields from '../../../parts/OptionFields.svelte';
  import Answers from '../../../results/Answers.svelte';
  import ResultChart from '../../../results/ResultChart.svelte';
  import { tableOf } from '../../../results/tables.ts';
  import StudyScreen from '../../../study/StudyScreen.svelte';
  import { lackOfAuthors, lackOfQuestioned } from '../../../study/texts.ts';
  import About from '../About.svelte';
  import AuthorTicks from '../AuthorTicks.svelte';
  import { lackOfTicks } from './lack.ts';
  import Passage from './Passage.svelte';
  import { choices, questionedTexts, rolling } from './runs.svelte.ts';

  let chosen = $state.raw<Row>();
  const choose = (row: Row): void => void (chosen = row);
</script>

<StudyScreen
  run={rolling}
  title="Roll along a text"
  lead="Where in a text does the hand change?"
  icon="explore"
  lack={lackOfAuthors() ?? lackOfQuestioned() ?? lackOfTicks(2) ?? model.lack}
>
  {#snippet settings()}
    <Field label="Text">
      <select bind:value={choices.text}>
        {#each questionedTexts() as text (text.id)}<option value={text.id}>{text.name}</option>{/each}
      </select>
    </Field>
    <OptionFields
      schemas={optionsOf('rolling')}
      names={['window', 'step']}
      bind:values={choices.values.rolling}
    />
    <AuthorTicks authors={choices.authors} />
    <SomeoneElse />
    <ModelSettings />
    <About>
      A window of words moves along the text and the candidates are ranked at each step. Neighbouring windows
      share most of their words, so a brief peak means little. A quotation or a new subject can look like
      another hand.
    </About>
  {/snippet}

  {#snippet question()}<AskSomeoneElse />{/snippet}

  {#snippet introduction()}
    Publius will move a window along the questioned text, part the text where the nearest candidate changes,
    and attribute each stretch.
  {/snippet}

  {#snippet children({ result })}
    {const stretches = $derived(tableOf(result, 'stretches'))}
    {const curve = $derived(tableOf(result, 'curve-1'))}
    {const passage = $derived(
      [...stretches.rows, ...curve.rows].find((row) => row === chosen) ?? stretches.rows[0],
    )}
    <div class="card">
      <ResultChart {result} id={curve.id} note="{curve.note} Click one to read it below." onrow={choose} />
    </div>
    <div class="card">
      <Answers
        table={stretches}
        hidden={['file', 'opening', 'nearest_probability']}
        onrow={choose}
        isSelected={(row) => row === passage}
      />
    </div>
    {#each result.colourings ?? [] as { document, text } (document)}
      <div class="card stack"><Passage {text} row={passage} /></div>
    {/each}
  {/snippet}
</StudyScreen>
