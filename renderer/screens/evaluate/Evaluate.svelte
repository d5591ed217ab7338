<script lang="ts">
  import { counted } from '../../../src/core/wording.ts';
  import ColumnChoice from '../../model/ColumnChoice.svelte';
  import { model } from '../../model/model.svelte.ts';
  import ModelSettings from '../../model/ModelSettings.svelte';
  import { scheme } from '../../model/scheme.svelte.ts';
  import SchemeSettings from '../../model/SchemeSettings.svelte';
  import OptionFields from '../../parts/OptionFields.svelte';
  import Term from '../../parts/Term.svelte';
  import StudyScreen from '../../study/StudyScreen.svelte';
  import { textCounts, lackOfAuthors } from '../../study/texts.ts';
  import { evaluation } from './evaluation.svelte.ts';
  import EvaluationView from './EvaluationView.svelte';
</script>

<StudyScreen
  run={evaluation}
  title="Evaluate"
  lead="How well does the method tell these authors apart?"
  icon="evaluate"
  lack={lackOfAuthors() ?? scheme.lack ?? model.lack}
>
  {#snippet settings()}
    <SchemeSettings />
    <ColumnChoice schema={evaluation.schemas.across} unset="Nothing" bind:value={evaluation.values.across} />
    <ModelSettings>
      <OptionFields
        schemas={evaluation.schemas}
        names={['openSet', 'beta']}
        bind:values={evaluation.values}
      />
    </ModelSettings>
  {/snippet}

  {#snippet introduction()}
    Publius will attribute texts that it has not learned from but whose authors you know, and count how often
    it is right. There are {counted(textCounts().known, 'text')} of <Term name="Known text">
      known authorship
    </Term>, by
    {textCounts().authors} authors.
  {/snippet}

  {#snippet children({ result, options })}
    <EvaluationView {result} noun={options.preset || options.label ? 'class' : 'author'} />
  {/snippet}
</StudyScreen>
